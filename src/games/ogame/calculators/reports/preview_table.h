// The parts of the tables that show what was read from a paste.
#pragma once

#include "core/calculator/figures.h"
#include "core/calculator/input.h"
#include "core/calculator/items.h"

#include <optional>
#include <string>
#include <vector>

namespace vzorce::ogame {

Table start_preview(Message title);
/// A heading, which says so if the section is unknown or empty, and a row for each item.
void add_section(Text title, const std::optional<Counts>& items, Table& table);
void add_counts(const Counts& items, Table& table);
void add_not_used(const std::vector<std::string>& texts, Table& table);
Text option_label(const Input& choice, std::size_t option);

} // namespace vzorce::ogame
