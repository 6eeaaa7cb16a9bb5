// Finds calculators, and items to open them on, by any of their names.
#pragma once

#include "core/calculator/calculator.h"

#include <string_view>
#include <vector>

namespace vzorce::app {

struct Hit {
    const Calculator* calculator;
    const Input* input = nullptr; ///< That takes the item
    const Item* item = nullptr;
};

/// Whether every word of the query is in the text, whatever their case and accents.
bool matches(std::string_view query, std::string_view text);

/// The same, for a text in any language or by an alias.
bool matches(std::string_view query, Text text);

/// Calculators by title, then items, then calculators by what they ask and answer.
std::vector<Hit> search(const Registry& registry, std::string_view query, Language language);

} // namespace vzorce::app
