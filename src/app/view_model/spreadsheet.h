// Writes a table for a spreadsheet. Numbers are bare, with the language's decimal mark, and durations are in
// seconds. No text of a player's can become a formula.
#pragma once

#include "core/calculator/figures.h"
#include "core/locale/language.h"

#include <string>

namespace vzorce::app {

/// For a file. Slovak and Czech spreadsheets expect `;` between the cells.
std::string write_csv(const Table& table, Language language);

/// For the clipboard, where spreadsheets split only at tabs.
std::string write_tsv(const Table& table, Language language);

} // namespace vzorce::app
