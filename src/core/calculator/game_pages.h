// What a game says about its pages beyond the calculators: its menu, its overview, its verdicts and its
// symbols. None of it holds a formula.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/calculator_id.h"

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace vzorce {

/// A small drawing on a square of 20 units. docs/pages.md describes the notation.
struct Symbol {
    std::string_view name;
    std::string_view shapes;
    std::uint32_t colour = 0; ///< 0xRRGGBB. Only a resource has one
};

/// One job of a player's. Its calculators are the tabs of its page.
struct MenuEntry {
    Text title;
    std::string_view symbol;
    std::vector<CalculatorId> tabs;
};

/// A part of the overview. It quotes the answer of the player's own page of a calculator, and leads there.
struct Tile {
    Text title;
    std::string_view symbol;
    CalculatorId calculator;
    bool with_verdict = true;
    std::vector<std::string_view> results{};
    Text table{};            ///< The title of the table whose first rows it shows
    std::size_t columns = 2; ///< Of that table
    Text without_table{};    ///< What it says if the answer has no such table
    Text about{};            ///< What it says without an answer, in place of its page's description
    /// If it names any results, the tile has a row of `results` for each record that the page can be about,
    /// with the highest of these on top. Only such a tile may quote a slow calculator.
    std::vector<std::string_view> ranks_records_by{};
};

/// An answer in a sentence. A page shows its calculator's first one that applies and has all its arguments.
struct Verdict {
    CalculatorId calculator;
    Text text;
    std::vector<std::string_view> arguments{}; ///< The names of results
    bool (*applies)(const Answer&) = nullptr;
    Tone tone = Tone::Plain;
};

struct GamePages {
    std::vector<MenuEntry> menu;
    std::vector<Tile> overview;
    std::vector<Verdict> verdicts;
    std::span<const Symbol> symbols;
    std::optional<CalculatorId> import_page{}; ///< The one that fills the account from the game
    Text import_about{};                       ///< How, in a line

    // These return null if there is none.

    [[nodiscard]] const MenuEntry* entry_with(CalculatorId calculator) const;
    [[nodiscard]] const Symbol* symbol_named(std::string_view name) const;
    /// Goes by the last part of the text's key. A resource's symbol also fits such names as "stock_metal".
    [[nodiscard]] const Symbol* symbol_for(Text text) const;
};

/// For a verdict's condition. It is NaN if the result is not set or no number, so that every comparison
/// fails.
double number_in(const Answer& answer, std::string_view result);

} // namespace vzorce
