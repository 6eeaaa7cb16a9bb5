#include "platform/desktop/files.h"

#include "core/base/limits.h"
#include "core/base/percent_encoding.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <limits>
#include <memory>
#include <system_error>

namespace vzorce::platform {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view format_1_file = "state.json";
constexpr std::string_view documents_folder = "saved";
constexpr std::string_view blobs_folder = "blobs";

struct FileCloser {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, FileCloser>;

Message errno_message() {
    return {"core.verbatim"_t, {std::generic_category().message(errno)}};
}

bool file_exists(const fs::path& path) {
    std::error_code ignored;
    return fs::exists(path, ignored);
}

fs::path numbered(const fs::path& path, int number) {
    const std::string name = path.stem().string() + '-' + std::to_string(number) + path.extension().string();
    return number == 1 ? path : path.parent_path() / name;
}

/// An empty text removes the file.
Result<void> write_or_remove(const fs::path& path, std::string_view text) {
    if (!text.empty()) {
        return write_atomically(path, text);
    }
    std::error_code error;
    fs::remove(path, error);
    return error ? fail("app.error.storage"_t) : Result<void>();
}

} // namespace

Result<std::string> read_file(const fs::path& path, std::size_t limit) {
    const File file(std::fopen(path.c_str(), "rb"));
    if (!file) {
        return fail(errno_message());
    }
    std::string text;
    std::array<char, 16'384> block{};
    while (text.size() <= limit && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        text.append(block.data(), std::fread(block.data(), 1, block.size(), file.get()));
    }
    if (std::ferror(file.get()) != 0) {
        return fail(errno_message());
    }
    return text;
}

DroppedFile read_dropped_file(const fs::path& path) {
    struct stat status{};
    stat(path.c_str(), &status);
    return {path.filename().string(), read_file(path).value_or(""), Instant(Seconds(status.st_mtime))};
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
    fs::create_directories(folder_ / documents_folder, ignored);
    fs::create_directories(folder_ / blobs_folder, ignored);
}

/// A key may come from an imported file, so it is escaped and cannot lead out of the folder.
fs::path FileStorage::file_of(std::string_view key) const {
    return folder_ / documents_folder / (percent_encode(key, "._") + ".json");
}

Result<std::vector<std::string>> FileStorage::keys() {
    std::error_code error;
    std::vector<std::string> found;
    for (const fs::directory_entry& entry : fs::directory_iterator(folder_ / documents_folder, error)) {
        if (entry.path().extension() == ".json") {
            found.push_back(percent_decode(entry.path().stem().string()));
        }
    }
    if (error) {
        return fail("app.error.storage"_t);
    }
    return found;
}

Result<std::string> FileStorage::load(std::string_view key) {
    return file_exists(file_of(key)) ? read_file(file_of(key)) : std::string();
}

Result<void> FileStorage::save(std::string_view key, std::string_view text) {
    return write_or_remove(file_of(key), text);
}

fs::path FileStorage::blob_of(std::string_view key) const {
    return folder_ / blobs_folder / percent_encode(key, "_");
}

Result<std::string> FileStorage::load_blob(std::string_view key) const {
    return file_exists(blob_of(key)) ? read_file(blob_of(key), std::numeric_limits<std::size_t>::max())
                                     : std::string();
}

Result<void> FileStorage::save_blob(std::string_view key, std::string_view bytes) {
    return write_or_remove(blob_of(key), bytes);
}

Result<void> FileStorage::back_up(std::string_view key) {
    const fs::path first = folder_ / "kept.json";
    const std::string text = load(key).value_or("");
    for (int number = 1; file_exists(numbered(first, number)); ++number) {
        if (read_file(numbered(first, number)) == text) {
            return {};
        }
    }
    // It copies the file, as `text` is cut short if the file is too large.
    std::error_code error;
    return fs::copy_file(file_of(key), unused_path(first), error) ? Result<void>()
                                                                  : fail("app.error.storage"_t);
}

Result<std::string> FileStorage::load_format_1() {
    return file_exists(folder_ / format_1_file) ? read_file(folder_ / format_1_file) : std::string();
}

} // namespace vzorce::platform
