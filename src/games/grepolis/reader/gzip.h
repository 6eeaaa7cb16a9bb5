#pragma once

#include "core/base/error.h"

#include <string>
#include <string_view>

namespace vzorce::grepolis::reader {

inline bool is_gzip(std::string_view file) {
    return file.starts_with("\x1f\x8b");
}

Result<std::string> unpack_gzip(std::string_view file);

} // namespace vzorce::grepolis::reader
