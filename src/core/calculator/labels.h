// The texts that a declaration implies.
#pragma once

#include "core/calculator/calculator.h"

#include <string_view>

namespace vzorce {

// Each is empty if the catalogue lacks it.

Text title_of(const Game& game);
Text title_of(const Calculator& calculator);
Text description_of(const Calculator& calculator);

/// With a suffix, a text that belongs to the label: "help", "one", "add" or an option.
Text label_of(const Calculator& calculator, const Input& input, std::string_view suffix = {});
Text label_of(const Calculator& calculator, const Output& output);

/// The words for a path such as "attackers.0.ships.204", or the path itself if it names no input.
std::string describe_path(const Calculator& calculator, std::string_view path, Language language);

} // namespace vzorce
