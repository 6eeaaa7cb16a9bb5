// The desktop's files: the saved state, and what the player saves or drops.
#pragma once

#include "app/state/storage.h"
#include "core/base/error.h"
#include "core/base/limits.h"
#include "core/calculator/dataset.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace vzorce::platform {

/// Stops reading just past the limit, so a larger file comes back truncated but still over it.
Result<std::string> read_file(const std::filesystem::path& path, std::size_t limit = limits::paste_bytes);
/// It is empty if it cannot be read.
DroppedFile read_dropped_file(const std::filesystem::path& path);

/// Even after a crash, the file holds either all of the old text or all of the new.
Result<void> write_atomically(const std::filesystem::path& path, std::string_view text);

/// Returns the path, with the lowest number appended that makes it a new file if it already exists.
std::filesystem::path unused_path(const std::filesystem::path& path);

/// Keeps each text in a file of its own, in the subfolder `saved`, and each blob in `blobs`.
class FileStorage final : public app::Storage {
public:
    explicit FileStorage(std::filesystem::path folder);

    Result<std::vector<std::string>> keys() override;
    Result<std::string> load(std::string_view key) override;
    Result<void> save(std::string_view key, std::string_view text) override;
    Result<void> back_up(std::string_view key) override;
    Result<std::string> load_format_1() override;

    [[nodiscard]] Result<std::string> load_blob(std::string_view key) const;
    Result<void> save_blob(std::string_view key, std::string_view bytes);

private:
    [[nodiscard]] std::filesystem::path file_of(std::string_view key) const;
    [[nodiscard]] std::filesystem::path blob_of(std::string_view key) const;

    std::filesystem::path folder_;
};

} // namespace vzorce::platform
