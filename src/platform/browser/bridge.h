// The one way from the core to JavaScript. web/page.js has the host object.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <string_view>

namespace vzorce::platform {

/// What need not be UTF-8.
struct Bytes {
    std::string_view bytes;
};

namespace bridge {

/// Each adds an argument to the next call: a number, a string, a Float64Array or a Uint8Array.
void pass(double number);
void pass(std::string_view text);
void pass(std::span<const double> numbers);
void pass(Bytes bytes);

std::optional<std::string> call(const char* method);

} // namespace bridge

/// Calls the method of the host object, and returns its answer if that is a string.
template <typename... Arguments>
std::optional<std::string> call_host(const char* method, const Arguments&... arguments) {
    (bridge::pass(arguments), ...);
    return bridge::call(method);
}

} // namespace vzorce::platform
