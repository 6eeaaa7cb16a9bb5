#pragma once

#include <filesystem>

namespace vzorce::platform {

/// The folder that the desktop names for downloads, in whatever language. Without one it is ~/Downloads, and
/// then the home folder.
std::filesystem::path download_folder();

} // namespace vzorce::platform
