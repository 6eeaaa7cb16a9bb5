// Limits on the size of a request. Each is well above real use; docs/scenarios.md lists them.
#pragma once

#include <cstddef>

namespace vzorce::limits {

inline constexpr std::size_t field_bytes = 200;      ///< A typed number or name
inline constexpr std::size_t text_bytes = 4'000'000; ///< The text of an input
inline constexpr std::size_t paste_bytes =
    20'000'000;                                      ///< A paste or a file, of which only the facts are kept
inline constexpr std::size_t link_bytes = 2'000'000; ///< A link
inline constexpr std::size_t json_bytes = 4'000'000; ///< A scenario, an export or saved state
inline constexpr std::size_t entries = 1'000;        ///< The entries of a map or of a list of numbers
inline constexpr std::size_t pins = 4;               ///< Scenarios compared with the open one
inline constexpr int nesting = 16;

} // namespace vzorce::limits
