// The items' names in 28 languages of the game, from item_names.tsv. docs/pasting.md gives the sources.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace vzorce::ogame::reader {

/// The id of the item with this name in any language. Of two that share one, it is the lower.
std::optional<int> find_item(std::string_view name);

/// Replaces the names that stand between numbers or line ends by the English ones, if enough of them are of
/// one language for that to be no coincidence.
std::string with_english_names(std::string_view text);

} // namespace vzorce::ogame::reader
