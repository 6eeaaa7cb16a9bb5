// What the player has open: a calculator with their own inputs and profile, or a link that they are visiting.
#pragma once

#include "app/state/history.h"
#include "app/state/json_edit.h"
#include "app/state/store.h"
#include "app/state/visit.h"
#include "core/calculator/action.h"
#include "core/calculator/calculator.h"

#include <functional>
#include <string>
#include <vector>

namespace vzorce::app {

class Workspace {
public:
    Workspace(const Registry& registry, Storage& storage);

    [[nodiscard]] const Registry& registry() const { return *registry_; }
    [[nodiscard]] const Calculator& calculator() const { return *tab_.calculator; }
    [[nodiscard]] const Game& game() const { return *registry_->find_game(calculator().game()); }
    [[nodiscard]] const Store& store() const { return store_; }
    Store& store() { return store_; }

    /// Everything that the open answer depends on, as it was typed.
    [[nodiscard]] Json scenario() const;

    void open(const Calculator& calculator);

    /// `path` starts with "inputs", "sweep", "solve" or "compare". Null removes the value.
    void set(const Path& path, Json value);
    /// Like set, but consecutive calls for one field are undone as one edit.
    void type(const Path& path, std::string_view text);
    /// Sets several values as one edit.
    void set_all(std::vector<std::pair<Path, Json>> values);
    void apply(const Action& action);
    /// Resets the page to its example. The profile does not change.
    void reset();

    // A visit shows a whole scenario. Editing it does not change anything that the player has saved.

    Result<void> visit(Json scenario);
    [[nodiscard]] bool visiting() const { return !tab_.visit.is_null(); }
    /// Makes the visit the player's own page. Profile fields that differ go into a copy of the profile.
    void keep_visit(std::string_view profile_name);
    /// Opens a browser history entry: as the player's own page if that still has the same values, or else as
    /// a visit.
    Result<void> return_to(Json scenario);

    /// The game's active profile. The one that a new player starts with has an empty name.
    [[nodiscard]] std::string profile_name() const;
    [[nodiscard]] std::vector<std::string> profile_names() const;
    [[nodiscard]] Json profile() const;
    /// True until the player changes a value in the profile.
    [[nodiscard]] bool profile_is_example() const { return at(store_.state(), profile_path()).is_null(); }
    void use_profile(const std::string& name);
    /// Appends a number to the name if it is taken.
    void add_profile(std::string_view name, Json values);
    void rename_profile(std::string_view name);
    void remove_profile();

    [[nodiscard]] const Json& saved_scenarios() const { return member(store_.state(), "scenarios"); }
    void save_scenario(std::string_view name, const Json& scenario);
    void remove_scenario(const std::string& name);

    /// See merge_export.
    Result<void> import_state(std::string_view text);

    /// Saves a value without recording an edit in the history.
    void set_without_undo(const Path& path, Json value);

    [[nodiscard]] bool can_undo() const { return history_.can_undo(); }
    [[nodiscard]] bool can_redo() const { return history_.can_redo(); }
    void undo();
    void redo();

private:
    /// Every change that can be undone goes through here.
    void edit(const std::function<void(Json& state)>& change, std::string merge_key = {});
    void restore(const Snapshot& from, const Snapshot& to);
    void save(Json state);
    [[nodiscard]] Json saved_page(const Json& state) const;
    [[nodiscard]] Path profile_path() const;

    // The steps of an edit.

    void write(Json& state, const Path& path, Json value);
    /// Returns the active profile inside `state`, after copying the example there if it was not saved yet.
    Json& writable_profile(Json& state) const; // NOLINT(*-nodiscard)
    void activate_profile(const std::string& name);
    void create_profile(Json& state, std::string_view name, Json values);

    const Registry* registry_;
    Store store_;
    TabState tab_;
    History history_;
};

} // namespace vzorce::app
