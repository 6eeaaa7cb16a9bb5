// Writes the BBCode of the forum inside the game.
#pragma once

#include "core/calculator/calculator.h"

#include <span>
#include <string>

namespace vzorce::grepolis::forum {

inline constexpr TableCodes table_codes{{"[**]", "[||]", "[/**]"}, {"[*]", "[|]", "[/*]"}};

/// A player's own text, in which nothing can open a tag.
std::string text(std::string_view typed);
std::string player_link(std::string_view name);

/// The strings among the cells must be BBCode already.
Quantity table(const Table& figure);

/// The parts in a row, each still to be translated.
Quantity joined(std::span<const Quantity> parts);

} // namespace vzorce::grepolis::forum
