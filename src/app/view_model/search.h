// Searches the calculators, and the items that they accept, by any of their names.
#pragma once

#include "core/calculator/calculator.h"

#include <string_view>
#include <vector>

namespace vzorce::app {

struct SearchHit {
    const Calculator* calculator;
    const Input* input = nullptr; ///< The input that accepts the item
    const Item* item = nullptr;
};

/// Whether every word of the query is in the text, whatever their case and accents.
bool matches(std::string_view query, std::string_view text);

/// Whether the query matches any translation or alias of the text.
bool matches(std::string_view query, Text text);

/// Returns the matches in titles first, then those in item names and keywords, whole words ahead of parts,
/// then those in descriptions. If there are none, it returns the calculators with a matching field.
std::vector<SearchHit> search(const Registry& registry, std::string_view query, Language language);

} // namespace vzorce::app
