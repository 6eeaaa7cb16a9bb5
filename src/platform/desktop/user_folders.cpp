#include "platform/desktop/user_folders.h"

#include "core/base/unicode_text.h"
#include "platform/desktop/environment.h"
#include "platform/desktop/files.h"

namespace vzorce::platform {
namespace {

namespace fs = std::filesystem;

/// Reads what follows the opening quote of "$HOME/name" or "/path", the two forms that user-dirs.dirs allows.
std::string unquote_folder(std::string_view text) {
    constexpr std::string_view home = "$HOME";
    std::string folder;
    if (text.starts_with(home)) {
        folder = environment("HOME");
        text.remove_prefix(home.size());
    }
    for (std::size_t i = 0; i < text.size() && text[i] != '"'; ++i) {
        const bool escaped = text[i] == '\\' && i + 1 < text.size();
        folder += text[escaped ? ++i : i];
    }
    return folder;
}

fs::path configured_download_folder() {
    constexpr std::string_view setting = "XDG_DOWNLOAD_DIR=\"";
    const fs::path moved = environment("XDG_CONFIG_HOME");
    const fs::path config = moved.empty() ? fs::path(environment("HOME")) / ".config" : moved;
    const std::string settings = read_file(config / "user-dirs.dirs").value_or("");
    fs::path folder;
    for (const std::string_view line : split(settings, '\n')) {
        if (trim(line).starts_with(setting)) {
            folder = unquote_folder(trim(line).substr(setting.size()));
        }
    }
    return folder;
}

} // namespace

fs::path download_folder() {
    fs::path home = environment("HOME");
    std::error_code ignored;
    for (const fs::path& folder :
         {fs::path(environment("XDG_DOWNLOAD_DIR")), configured_download_folder(), home / "Downloads"}) {
        if (fs::is_directory(folder, ignored)) {
            return folder;
        }
    }
    return home;
}

} // namespace vzorce::platform
