#pragma once

#include <array>
#include <string_view>

namespace vzorce {

/// In the order of the menu. A new player starts in the first.
inline constexpr auto game_ids = std::to_array<std::string_view>({"ogame", "grepolis", "hexstats"});

} // namespace vzorce
