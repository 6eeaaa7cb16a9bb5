// The desktop's files: the saved state, and what the player saves or drops.
#pragma once

#include "app/host.h"

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

namespace vzorce::platform {

/// Reads no further than just past the limit on JSON.
std::optional<std::string> read_file(const std::filesystem::path& path);

/// Whatever happens, the file afterwards holds all of the old text or all of the new.
bool write_atomically(const std::filesystem::path& path, std::string_view text);

/// The path itself, or with the lowest number that makes it a new file.
std::filesystem::path unused_path(const std::filesystem::path& path);

class FileStorage final : public app::Storage {
public:
    explicit FileStorage(std::filesystem::path folder);

    std::optional<std::string> load() override;
    bool save(std::string_view text) override;
    bool keep_aside(std::string_view text) override;

private:
    std::filesystem::path folder_;
};

} // namespace vzorce::platform
