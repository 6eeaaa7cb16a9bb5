// An answer for a chat or a forum, and a table for a spreadsheet. A player's own text stays text in each.
#pragma once

#include "core/calculator/calculator.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace vzorce::app {

enum class Markup : std::uint8_t { Plain, Markdown, BBCode };

/// The title, the results, the warnings, the inputs without the bulk of the profile, the tables of `studies`
/// or else the answer's first, and the link.
std::string write_summary(const Calculator& calculator, const Inputs& inputs, const Answer& answer,
                          std::span<const Table> studies, std::string_view link, Markup markup,
                          Language language);

/// Numbers are bare and durations in seconds. Slovak and Czech spreadsheets expect `;` and a decimal comma.
std::string write_csv(const Table& table, Language language);

} // namespace vzorce::app
