// The one way from the core to JavaScript. web/page.js has the host object.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace vzorce::platform {

/// Calls the method of the host object, and returns its answer if that is a string.
std::optional<std::string> call_host(const char* method, std::string_view first = {},
                                     std::string_view second = {}, std::span<const double> numbers = {});

} // namespace vzorce::platform
