// Finds the titles and labels of a declaration in the catalogue.
#pragma once

#include "core/calculator/calculator.h"

#include <string_view>

namespace vzorce {

// Each of these returns an empty Text if the catalogue lacks the key.

Text title_of_game(std::string_view id);
Text description_of_game(std::string_view id);
Text title_of(const Game& game);
Text title_of(const Calculator& calculator);
Text description_of(const Calculator& calculator);
/// Further words that the search finds it by.
/// A few paragraphs, one to a line, on a calculator's page or a game's overview. The page loads them on
/// demand.
Text help_for(std::string_view page);
Text keywords_of(const Calculator& calculator);

/// A suffix selects a related text: "help", "one", "add" or the name of an option.
Text label_of(const Calculator& calculator, const Input& input, std::string_view suffix = {});
Text label_of(const Calculator& calculator, const Output& output);

/// Returns the input that names a record, which is its first single-line text input, or null.
const Input* name_input(const Form& form);
/// Returns an empty string if the record has no name.
std::string record_name(const Inputs& record);

/// "Planet 3", for a record of one of the calculator's lists. Those of a second kind are numbered apart.
Message numbered_label(const Calculator& calculator, const Input& list, std::span<const Inputs> records,
                       std::size_t index);

/// Translates a path such as "attackers.0.ships.204". A record goes by the name that it has in `inputs`, or
/// else by its number. A path that names no input is returned as it is.
std::string describe_path(const Calculator& calculator, const Inputs& inputs, std::string_view path,
                          Language language);
/// The same for a path into any form of the calculator's game, with every record by its number.
std::string describe_path(const Calculator& calculator, const Form& form, std::string_view path,
                          Language language);

} // namespace vzorce
