// How large a request may be. Each limit lies well above real use; docs/scenarios.md lists them.
#pragma once

#include <cstddef>

namespace vzorce::limits {

inline constexpr std::size_t field_bytes = 200;      ///< A typed number or name
inline constexpr std::size_t text_bytes = 500'000;   ///< A paste
inline constexpr std::size_t link_bytes = 2'000'000; ///< Holds the largest paste, escaped
inline constexpr std::size_t json_bytes = 4'000'000; ///< A scenario, an export or saved state
inline constexpr std::size_t entries = 1'000;        ///< Of a map or a list of numbers
inline constexpr std::size_t pins = 4;               ///< Scenarios compared with the open one
inline constexpr int nesting = 16;

} // namespace vzorce::limits
