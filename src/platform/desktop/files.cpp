#include "platform/desktop/files.h"

#include "core/base/limits.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>
#include <system_error>

namespace vzorce::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view state_file = "state.json";

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

Message errno_message() {
    return {"app.verbatim"_t, {std::generic_category().message(errno)}};
}

bool file_exists(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

fs::path numbered(const fs::path& path, int number) {
    const std::string name = path.stem().string() + '-' + std::to_string(number) + path.extension().string();
    return number == 1 ? path : path.parent_path() / name;
}

} // namespace

Result<std::string> read_file(const fs::path& path) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        return fail(errno_message());
    }
    std::string text;
    std::array<char, 16'384> block{};
    while (text.size() <= limits::json_bytes && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    }
    if (std::ferror(file.get()) != 0) {
        return fail(errno_message());
    }
    return text;
}

Result<void> write_atomically(const fs::path& path, std::string_view text) {
    const fs::path temporary = path.string() + '.' + std::to_string(getpid()) + ".tmp";
    const File file(std::fopen(temporary.c_str(), "wb"));
    const bool written = file && std::fwrite(text.data(), 1, text.size(), file.get()) == text.size() &&
                         std::fflush(file.get()) == 0 && fsync(fileno(file.get())) == 0 &&
                         std::rename(temporary.c_str(), path.c_str()) == 0;
    if (!written) {
        std::remove(temporary.c_str());
        return fail({"app.error.file"_t, {path.string()}});
    }
    return {};
}

fs::path unused_path(const fs::path& path) {
    int number = 1;
    while (file_exists(numbered(path, number))) {
        ++number;
    }
    return numbered(path, number);
}

FileStorage::FileStorage(fs::path folder) : folder_(std::move(folder)) {
    std::error_code ignored; // A failure is reported when the state is first saved
    fs::create_directories(folder_, ignored);
}

Result<std::string> FileStorage::load() {
    if (!file_exists(folder_ / state_file)) {
        return std::string();
    }
    return read_file(folder_ / state_file);
}

Result<void> FileStorage::save(std::string_view text) {
    return write_atomically(folder_ / state_file, text);
}

/// Copies the file instead of writing `text`, which is truncated if the file is too large.
Result<void> FileStorage::back_up(std::string_view text) {
    const fs::path first = folder_ / "kept.json";
    for (int number = 1; file_exists(numbered(first, number)); ++number) {
        if (read_file(numbered(first, number)) == text) {
            return {};
        }
    }
    std::error_code error;
    if (!fs::copy_file(folder_ / state_file, unused_path(first), error)) {
        return fail({"app.error.file"_t, {first.string()}});
    }
    return {};
}

} // namespace vzorce::platform
