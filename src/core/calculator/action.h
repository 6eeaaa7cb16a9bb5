// What a button or a table row of an answer does: it changes inputs, of this calculator or of another.
#pragma once

#include "core/base/quantity.h"
#include "core/calculator/account.h"
#include "core/calculator/calculator_id.h"
#include "core/calculator/inputs.h"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace vzorce {

/// One record of a list. The index after the last stands for a new record.
struct RecordIndex {
    const Input* list;
    std::size_t index;
};

struct Change {
    template <typename T>
    Change(const InputOf<T>& changed, std::type_identity_t<T> new_value)
        : input(&changed), value(Inputs::to_value(std::move(new_value))) {}
    /// Leaves the input out.
    explicit Change(const Input& left_out) : input(&left_out) {}

    /// Merges into a map instead of replacing it: the other entries stay, except for `cleared_items`.
    [[nodiscard]] Change merged(std::vector<ItemId> cleared_items = {}) const {
        Change copy = *this;
        copy.merge = true;
        copy.cleared = std::move(cleared_items);
        return copy;
    }

    /// Takes the amount, or those of a map, from what the record has by now, and the rest from the other
    /// records. A link's values stay as they are.
    [[nodiscard]] Change spent() const {
        Change copy = *this;
        copy.spend = true;
        return copy;
    }

    /// Of the records at this place, picks the one that ranks highest by this, even if another there is
    /// selected.
    [[nodiscard]] Change ranked_by(std::function<Amount(const Inputs&)> ranking) const {
        Change copy = *this;
        copy.rank = std::move(ranking);
        return copy;
    }

    /// Changes the input of that record.
    [[nodiscard]] Change in(RecordIndex target) const {
        Change copy = *this;
        copy.record = target;
        return copy;
    }

    const Input* input;
    Value value;
    bool merge = false;
    bool spend = false;
    std::function<Amount(const Inputs&)> rank;
    std::vector<ItemId> cleared;
    std::optional<RecordIndex> record;
};

/// Changes and selects the account's record that has the value of `key`, or adds such a record.
struct RecordUpdate {
    const Subject* subject;
    Change key;
    std::vector<Change> changes{};
};

/// What an action's changes mean for the values that come from the account.
enum class Intent : std::uint8_t {
    Try,         ///< They lie over the account, until the player keeps or drops them
    Update,      ///< They change the account, or the link that the player is visiting
    Import,      ///< They are facts about the player, so they change an account even during a visit
    ImportAsNew, ///< They are facts about another player or universe, and start an account of their own
};

/// Where the other page already has the action's value of `key`, it stays as it is, and gains the action's
/// records of `list`.
struct Addition {
    const Input* key;
    const Input* list;
};

struct Action {
    Message label;
    std::vector<Change> changes{};
    /// Another calculator to open. It gets the changes as its whole question. With no changes and no subject,
    /// its page opens as the player left it.
    std::optional<CalculatorId> calculator{};
    Intent intent = Intent::Try;
    /// The records of this page's list that the other page is to be about.
    std::vector<RecordIndex> subjects{};
    std::optional<Addition> addition{};
    std::vector<RecordUpdate> records{};
    std::vector<RecordIndex> removed{}; ///< From the last to the first
    bool shows_first_figure = false;    ///< Scrolls to it afterwards
    std::string account_name{};         ///< For Intent::ImportAsNew
    std::optional<Quantity> copies{};   ///< A text for the clipboard, instead of making changes
    std::string document{};             ///< A link or an export to open instead of making changes
    std::string url{};                  ///< Or an address on the web, for the player's browser
};

} // namespace vzorce
