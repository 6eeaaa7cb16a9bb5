// A calculator is a declaration: its inputs, its results, and one pure function from the first to the second.
// Forms, links, saved state, sweeps and the reference are all derived from it.
#pragma once

#include "core/calculator/account.h"
#include "core/calculator/answer.h"
#include "core/calculator/calculator_id.h"
#include "core/calculator/dataset.h"
#include "core/calculator/form.h"
#include "core/calculator/game_pages.h"
#include "core/calculator/inputs.h"
#include "core/calculator/job.h"
#include "core/calculator/paste_box.h"

#include <cstdint>
#include <deque>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace vzorce {

/// Its name is the text `<id>.title`, and `<id>.about` says in a line which question it answers.
struct Calculator {
    CalculatorId id;
    Form form;
    std::vector<const AccountPart*> needs{}; ///< What its page takes from the account
    std::vector<const Output*> results;      ///< In the order that the page shows them
    /// Its page's own inputs in the demonstration account, as JSON.
    std::string_view example = "{}";
    void (*answer)(const Inputs& in, Answer& out) = nullptr;
    /// Replaces `answer` for a slow calculator. It must return quickly, and the job must copy the inputs that
    /// it needs.
    Result<std::unique_ptr<AnswerJob>> (*start)(const Inputs& in) = nullptr;
    /// Replaces `answer` while the device has the game's dataset. Workers and `eval` never have it.
    void (*answer_from)(const SharedDataset& dataset, const Inputs& in, Answer& out) = nullptr;
    /// The most answers that one sweep or solve may compute. Lower it if an answer takes milliseconds.
    int max_answers = 1 << 20;
    /// Inputs with which every result only rises or only falls, whatever the other inputs are. A solve for
    /// one of them need not try each value.
    std::vector<const Input*> monotonic_in{};
    const PasteBox* paste_box = nullptr;
    const DatasetFormat* dataset_format = nullptr; ///< Of the game's `dataset_calculator`
    /// On a wide screen, the form takes the page's whole width, below the verdict.
    bool wide = false;

    [[nodiscard]] std::string_view game() const { return id.name.substr(0, id.name.find('.')); }
    /// Whether the input shows and edits a value of the account.
    [[nodiscard]] bool is_bound(std::string_view input) const;
    /// The part whose `place` the input is, or null.
    [[nodiscard]] const AccountPart* part_placed_by(std::string_view input) const;
    /// Returns null if there is no such result.
    [[nodiscard]] const Output* find_result(std::string_view name) const;
};

/// The BBCode around and between the cells of a table's row.
struct RowCodes {
    std::string_view start;
    std::string_view between;
    std::string_view end;
};

struct TableCodes {
    RowCodes head{"[tr][th]", "[/th][th]", "[/th][/tr]"};
    RowCodes row{"[tr][td]", "[/td][td]", "[/td][/tr]"};
};

/// Its name is the text `<id>.title`.
struct Game {
    std::string_view id;
    std::uint32_t accent; ///< 0xRRGGBB, which the page adjusts to each theme
    const AccountSchema* account = nullptr;
    std::deque<Calculator> calculators; ///< Adding a late part leaves the others where they are
    const GamePages* pages = nullptr;
    std::optional<CalculatorId> account_calculator{}; ///< The page that edits the account itself
    /// The calculator that gets a pasted text when the open one has no input for it.
    std::optional<CalculatorId> paste_calculator{};
    std::optional<CalculatorId> dataset_calculator{}; ///< The page that takes the files of a Dataset
    /// The results besides durations that a player wants low: "fuel" of any calculator, or "cost.metal" of
    /// one.
    std::vector<std::string_view> wanted_low{};
    /// Set if the forum inside the game writes tables in its own way.
    std::optional<TableCodes> table_codes{};

    void add(std::vector<Calculator> more);

    /// Whether the natural target for the result is "at most".
    [[nodiscard]] bool wants_low(const Calculator& calculator, const Output& result) const;
};

/// Calculators that the page loads only when one of them is wanted. Its name starts with its game's id.
struct LatePart {
    std::string_view name;
    std::string_view calculators; ///< Their ids, with spaces between them
};

/// The games that a program knows.
struct Registry {
    std::vector<const Game*> games;
    /// The ids of all games in the order of the menu, with those that the page has yet to load.
    std::span<const std::string_view> game_ids{};
    std::span<const LatePart> late_parts{}; ///< Empty in a program that holds all

    /// Null if there is none.
    [[nodiscard]] const Calculator* find(std::string_view id) const;
    [[nodiscard]] const Game* find_game(std::string_view id) const;
    [[nodiscard]] std::vector<const Calculator*> calculators() const;
};

/// Computes the whole answer on this thread.
Answer calculate(const Calculator& calculator, const Inputs& inputs, const SharedDataset& dataset = {});

/// Returns the answer from the slices that the job has merged so far.
Answer report(const AnswerJob& job, const Inputs& inputs);

} // namespace vzorce
