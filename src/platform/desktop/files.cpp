#include "platform/desktop/files.h"

#include "core/base/limits.h"

#include <unistd.h>

#include <array>
#include <cstdio>
#include <memory>

namespace vzorce::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view state_file = "state.json";

struct Close {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, Close>;

bool is_there(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

fs::path numbered(const fs::path& path, int number) {
    const std::string name = path.stem().string() + '-' + std::to_string(number) + path.extension().string();
    return number == 1 ? path : path.parent_path() / name;
}

} // namespace

std::optional<std::string> read_file(const fs::path& path) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        return std::nullopt;
    }
    std::string text;
    std::array<char, 16'384> block{};
    while (text.size() <= limits::json_bytes && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    }
    return std::ferror(file.get()) == 0 ? std::optional(text) : std::nullopt;
}

bool write_atomically(const fs::path& path, std::string_view text) {
    const fs::path draft = path.string() + '.' + std::to_string(getpid()) + ".tmp";
    const File file(std::fopen(draft.c_str(), "wb"));
    const bool written = file && std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
                         std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
                         std::rename(draft.c_str(), path.c_str()) == 0;
    if (!written) {
        std::remove(draft.c_str());
    }
    return written;
}

fs::path unused_path(const fs::path& path) {
    int number = 1;
    while (is_there(numbered(path, number))) {
        ++number;
    }
    return numbered(path, number);
}

FileStorage::FileStorage(fs::path folder) : folder_(std::move(folder)) {
    std::error_code ignored; // Saving will fail, and say so
    fs::create_directories(folder_, ignored);
}

std::optional<std::string> FileStorage::load() {
    return is_there(folder_ / state_file) ? read_file(folder_ / state_file) : std::string();
}

bool FileStorage::save(std::string_view text) {
    return write_atomically(folder_ / state_file, text);
}

/// Copies the file, as `text` is only the start of one that is too large.
bool FileStorage::keep_aside(std::string_view text) {
    const fs::path first = folder_ / "kept.json";
    for (int number = 1; is_there(numbered(first, number)); ++number) {
        if (read_file(numbered(first, number)) == text) {
            return true;
        }
    }
    std::error_code error;
    return fs::copy_file(folder_ / state_file, unused_path(first), error);
}

} // namespace vzorce::platform
