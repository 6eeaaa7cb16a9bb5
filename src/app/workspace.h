// What the player has open: a calculator with their own inputs and profile, or a link that they are visiting.
#pragma once

#include "app/json_edit.h"
#include "app/store.h"
#include "core/action.h"
#include "core/calculator.h"

#include <functional>
#include <string>
#include <vector>

namespace vzorce::app {

/// Whether the calculator takes this input from its game's profile.
bool in_profile(const Calculator& calculator, std::string_view input);

class Workspace {
public:
    Workspace(const Registry& registry, Storage& storage);

    [[nodiscard]] const Registry& registry() const { return *registry_; }
    [[nodiscard]] const Calculator& calculator() const { return *now_.calculator; }
    [[nodiscard]] const Game& game() const { return *registry_->find_game(calculator().game()); }
    [[nodiscard]] const Store& store() const { return store_; }
    Store& store() { return store_; }

    /// All that the open answer depends on, as it was typed.
    [[nodiscard]] Json scenario() const;

    void open(const Calculator& calculator);

    /// `path` starts with "inputs", "sweep", "solve" or "compare". Null removes the value.
    void set(const Path& path, Json value);
    /// As set, but typing on in one field is undone as one edit.
    void type(const Path& path, std::string_view text);
    /// Several at once, undone as one.
    void set_all(std::vector<std::pair<Path, Json>> values);
    void apply(const Action& action);
    /// Back to the example. The profile stays.
    void reset();

    // A visit shows a whole scenario. It can be edited, but it touches nothing that the player has saved.

    Result<void> visit(Json scenario);
    [[nodiscard]] bool visiting() const { return !now_.visit.is_null(); }
    /// Makes the visit the player's own page. Profile fields that differ go into a copy of the profile.
    void keep_visit(std::string_view profile_name);
    /// An entry of the history: the player's own page, or a visit to what it was if it has changed since.
    Result<void> return_to(Json scenario);

    /// The game's active profile. The one that a new player starts with has an empty name.
    [[nodiscard]] std::string profile_name() const;
    [[nodiscard]] std::vector<std::string> profile_names() const;
    [[nodiscard]] Json profile() const;
    void use_profile(const std::string& name);
    /// A name that is taken gets a number.
    void add_profile(std::string_view name, Json values);
    void rename_profile(std::string_view name);
    void remove_profile();

    [[nodiscard]] const Json& saved_scenarios() const { return member(store_.state(), "scenarios"); }
    void save_scenario(std::string_view name, Json scenario);
    void remove_scenario(const std::string& name);

    /// Adds an export's profiles and scenarios beside the player's own, and takes over its pages and
    /// settings.
    Result<void> import_state(std::string_view text);

    /// Saved, but not undone.
    void remember(const Path& path, Json value);

    [[nodiscard]] bool can_undo() const { return !done_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    void undo();
    void redo();

private:
    /// What this tab shows. Other tabs share the saved state, but not this.
    struct Position {
        const Calculator* calculator = nullptr;
        Json visit;
        Json profiles; ///< Each game's active one
    };
    struct Snapshot {
        Json state;
        Position position;
    };
    struct Edit {
        Snapshot before;
        Snapshot after;
    };

    void edit(const std::function<void(Json& state)>& change, std::string subject = {});
    void travel(const Snapshot& from, const Snapshot& to);
    void save(Json state);
    [[nodiscard]] Json own_page(const Json& state) const;

    void write(Json& state, const Path& path, Json value);
    void write_profile(Json& state, const Path& path, Json value);
    void create_profile(Json& state, std::string_view name, Json values);

    void carry_visit_to(const Calculator& target);

    const Registry* registry_;
    Store store_;
    Position now_;
    std::vector<Edit> done_;
    std::vector<Edit> undone_;
    std::string last_subject_;
};

} // namespace vzorce::app
