// Writes an answer as text for a chat or a forum, and a table as CSV. The player's own text is escaped.
#pragma once

#include "core/calculator/calculator.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace vzorce::app {

enum class Markup : std::uint8_t { Plain, Markdown, BBCode };

/// Writes the title, results, warnings, inputs, tables and link. The account's inputs in folded sections are
/// left out. The tables are `analysis_tables`, or the answer's first ones if there are none.
std::string write_summary(const Calculator& calculator, const Inputs& inputs, const Answer& answer,
                          std::span<const Table> analysis_tables, std::string_view link, Markup markup,
                          Language language);

/// Numbers are bare and durations in seconds. Slovak and Czech spreadsheets expect `;` and a decimal comma.
std::string write_csv(const Table& table, Language language);

} // namespace vzorce::app
