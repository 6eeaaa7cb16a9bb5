// What a game keeps about a player, and which parts of it a calculator needs. core/account/ turns those parts
// into a scenario's inputs, and edits of the inputs back into the account.
#pragma once

#include "core/base/json_fwd.h"
#include "core/calculator/inputs.h"

#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace vzorce {

/// A value of a record that grows by itself, and the input that notes when it was typed.
struct Growing {
    const Input* value;
    const Input* seen;
};

/// Records with stable ids, such as the planets.
struct Collection {
    const Input* list; ///< The account's input that holds them
    /// The record's name for the player. `number` counts from 1.
    Message (*describe)(const Inputs& record, std::size_t number);
    /// Sets the record's values that follow from others.
    void (*derive)(const Inputs& account, const Inputs& record, Inputs& derived) = nullptr;
    std::span<const Growing> growing{};
    /// For each record, those that have grown by now, with their times. An edit stores them first, so that it
    /// does not change the past.
    std::vector<Inputs> (*catch_up)(const Inputs& account, std::span<const Inputs> records,
                                    Instant now) = nullptr;
    /// Says where a record is. Records of two kinds may share a place, as a planet and its moon do.
    const Input* place = nullptr;
    /// Records that have it set are numbered apart from the others.
    const InputOf<bool>* second_kind = nullptr;
};

/// The role in which a page is about one record, which the player picks: "my planet" or "the opponent".
struct Subject {
    std::string_view name; ///< Subjects of one name share the player's choice
    const Collection* collection;
    Text label;
    Text add_label;
    bool (*accepts)(const Inputs& record) = nullptr; ///< Null for all records
    std::string_view initial = "{}";                 ///< A new record, as JSON
    /// The name of another subject, whose choice holds until the page is changed or handed a question.
    std::string_view starts_as{};
};

/// Ties an input to the value in the account that it shows and edits.
struct Binding {
    Binding(const Input& both)
        : input(&both), stored(&both) {} // NOLINT(*-explicit-*): parts list bare inputs
    Binding(const Input& shown, const Input& kept) : input(&shown), stored(&kept) {}

    /// For a value that grows or counts down. An edit notes its time in `time`, and the part derives the
    /// present value.
    [[nodiscard]] Binding seen_at(const Input& time) const {
        Binding copy = *this;
        copy.seen = &time;
        return copy;
    }

    const Input* input;
    const Input* stored;
    const Input* seen = nullptr;
};

/// What a part's values can follow from.
struct AccountView {
    const Inputs& account; ///< With its records
    const Inputs* record;  ///< The part's subject, or null if there is none
    const Inputs& page;    ///< The page's own inputs
    Instant now;
};

/// An action that sets the input to where a record is picks that record.
struct PlaceInput {
    const Input* input;
    /// Of records that share a place, the highest is picked.
    Amount (*rank)(const Inputs& record);
};

/// A calculator gets each of the part's values that its form accepts, whether or not the form shows it.
struct AccountPart {
    const Subject* subject = nullptr; ///< The bindings lead into its record, or else into the account itself
    std::vector<Binding> bindings{};
    const Input* list =
        nullptr; ///< In place of bindings: this input gets all records that the subject accepts
    /// Sets the inputs that follow from the account. What the player types over one takes its place.
    void (*derive)(const AccountView& view, Inputs& derived) = nullptr;
    /// Derived inputs that describe the record itself. What is typed over one holds for no other record.
    std::vector<const Input*> of_record{};
    /// One of those, if it says where the record is.
    std::optional<PlaceInput> place{};
    /// Says where the page's own inputs disagree with the account. That is no part of the answer, so no link
    /// or post has it.
    std::optional<Message> (*warn)(const AccountView& view) = nullptr;
};

/// A value from the account that the player can copy into a field, such as a named fleet.
struct Offer {
    Message label;
    Value value;
};

struct Offers {
    Text title{};
    std::vector<Offer> offers{};
};

struct AccountSchema {
    Form form; ///< Every value of the account, with an input for each collection
    std::vector<const Collection*> collections;
    std::string_view example; ///< The values of the demonstration account, as JSON
    /// Converts a profile of format 1.
    Json (*upgrade)(Json profile);
    Offers (*offers_for)(const Input& input, const Inputs& account) = nullptr;
};

/// The record's own name, or else a numbered one.
Message name_or_number(const std::string& name, Text numbered, std::size_t number);

/// For upgrading a profile: takes out those of the inputs that it has.
Json take_values(Json& values, std::span<const Input* const> inputs);

} // namespace vzorce
