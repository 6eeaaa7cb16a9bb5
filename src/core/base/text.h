#pragma once

#include <cstddef>
#include <string_view>

namespace vzorce {

/// The key of a text. Write it as "a.whole.key"_t, in one piece: a test finds the keys in use by that suffix.
struct Text {
    std::string_view key;

    [[nodiscard]] constexpr bool empty() const { return key.empty(); }
    friend constexpr bool operator==(Text, Text) = default;
};

constexpr Text operator""_t(const char* key, std::size_t size) {
    return {{key, size}};
}

} // namespace vzorce
