// Sends each edit of a page's inputs to where the value lives: in the page, in the account, or in the trial.
#pragma once

#include "core/account/projection.h"
#include "core/calculator/action.h"

namespace vzorce {

/// All that the scenario of a player's own page comes from. The editor changes it in place.
struct PageSources {
    /// Its own `inputs`, any `sweep`, `solve` and `compare`, in `trial` the values that lie over the account,
    /// and in `typed_for` the id of the record that an input was typed for.
    Json& page;
    Json& account;
    Json& selection;
};

/// Where an input's value lives in the account.
struct Home {
    Path path;
    const Subject* subject = nullptr; ///< If set, the path starts with a collection and a record's id
    const Input* seen = nullptr;
};

/// `input` is a path below the scenario's `inputs`. The result is empty if the value is the page's own, and
/// has an empty id if the record does not exist yet.
std::optional<Home> home_of(const Path& input, const Calculator& calculator, const ParsedAccount& account,
                            const Json& selection);

/// Drops those of a page's own inputs that were typed for another record than the selected one, and notes the
/// record of those that stay.
void follow_selection(Json& page, const Calculator& calculator, const ParsedAccount& account,
                      const Json& selection);

/// Makes `parsed` the account's values with the page's trial over them.
void parse_with_trial(const Json& account, const Json& page, ParsedAccount& parsed);

class PageEditor {
public:
    PageEditor(const Calculator& calculator, PageSources sources, ParsedAccount& parsed, Instant now);

    // Paths lie below the scenario's `inputs`, and null leaves a value out.

    /// Changes the value where it lives. One that is being tried stays a trial.
    void edit(const Path& input, const Json& value);
    void set(const Path& input, const Json& value, Intent intent);
    void append(const Path& list, const Json& record);
    void apply(std::span<const Change> changes, Intent intent);
    void apply(std::span<const RecordUpdate> updates);

    /// Adds a record, and selects it.
    void add_record(const Subject& subject, const Json& values);
    /// Selects a record of one of the page's lists for the subjects of `target`.
    void select(RecordIndex record, const Calculator& target);
    /// Must end every run of edits, as any of them may have selected another record.
    void follow_selection();
    /// Makes the subjects that start as another stop following it.
    void keep_own_subjects();
    void keep_trial();
    /// Turns those of the page's own inputs that belong to the account into a trial, or into the account's
    /// values.
    void move_bound_inputs(Intent intent);

    Projection projection();

private:
    const ParsedAccount& parsed();
    std::optional<Home> find_home(const Path& input);
    [[nodiscard]] bool is_tried(const Home& home) const;
    /// Drops what was tried on records that have since been removed.
    void drop_orphaned_trials();
    void apply(const Change& change, Intent intent);
    void select_by_place(const Change& change);

    void copy_derived(const std::string& input, Intent intent);
    /// Stores what has grown on the home's record by now.
    void catch_up(const Home& home);
    void spend(const Path& path, const Input& input, Amount owed);
    void write_to_account(Home home, const Json& value);
    void write_to_trial(Home home, const Json& value);

    const Calculator* calculator_;
    PageSources sources_;
    ParsedAccount* parsed_;
    Instant now_;
};

/// Turns `sources.page`, a page of `source`, into the page of `target` that the action opens. It has the
/// action's changes, the same trial and the same stated time, and nothing else.
void hand_over(const Action& action, const Calculator& source, const Calculator& target, PageSources sources,
               ParsedAccount& parsed, Instant now);

} // namespace vzorce
