#include "app/state/workspace.h"

#include "app/state/state_paths.h"
#include "core/calculator/scenario.h"
#include "core/calculator/values.h"

namespace vzorce::app {
namespace {

/// Returns the input's value after the change.
Json apply_change(Json old, const Change& change) {
    Json value = write_value(*change.input, change.value);
    if (!change.merge) {
        return value;
    }
    for (const ItemId id : change.cleared) {
        put(old, Path{change.input->items().find(id)->key}, nullptr);
    }
    for (const auto& [key, entry] : value.items()) {
        put(old, Path{key}, entry);
    }
    return old;
}

} // namespace

Workspace::Workspace(const Registry& registry, Storage& storage) : registry_(&registry), store_(storage) {
    const Json& last = member(store_.state(), "last");
    const Calculator* calculator = registry.find(text_of(member(last, "calculator")));
    tab_.calculator = calculator != nullptr ? calculator : registry.calculators().front();
    tab_.profiles = member(last, "profiles");
}

// The open page.

Json Workspace::saved_page(const Json& state) const {
    Json page = at(state, page_path(calculator()));
    if (page.is_null()) {
        page["inputs"] = parse_trusted(calculator().example);
    }
    return page;
}

Json Workspace::scenario() const {
    if (visiting()) {
        return tab_.visit;
    }
    Json scenario = saved_page(store_.state());
    scenario["calculator"] = calculator().id.name;
    const Json shared = profile();
    for (const auto& [name, value] : shared.items()) {
        if (in_profile(calculator(), name)) {
            put(scenario, Path{"inputs", name}, value);
        }
    }
    return scenario;
}

void Workspace::open(const Calculator& calculator) {
    tab_.calculator = &calculator;
    tab_.visit = nullptr;
    history_.stop_merging();
    store_.reload();
    save(store_.state());
}

void Workspace::write(Json& state, const Path& path, Json value) {
    if (visiting()) {
        put(tab_.visit, path, std::move(value));
    } else if (path.size() > 1 && path[0] == "inputs" && in_profile(calculator(), path[1])) {
        put(writable_profile(state), std::span(path).subspan(1), std::move(value));
    } else {
        Json page = saved_page(state);
        put(page, path, std::move(value));
        put(state, page_path(calculator()), std::move(page));
    }
}

void Workspace::set(const Path& path, Json value) {
    edit([&](Json& state) { write(state, path, std::move(value)); });
}

void Workspace::type(const Path& path, std::string_view text) {
    edit([&](Json& state) { write(state, path, text); }, dotted(path));
}

void Workspace::set_all(std::vector<std::pair<Path, Json>> values) {
    edit([&](Json& state) {
        for (auto& [path, value] : values) {
            write(state, path, std::move(value));
        }
    });
}

void Workspace::apply(const Action& action) {
    edit([&](Json& state) {
        const Calculator* target = action.calculator ? registry_->find(action.calculator->name) : nullptr;
        if (target != nullptr && std::exchange(tab_.calculator, target) != target && visiting()) {
            tab_.visit = example_with_profile_of(*target, tab_.visit);
        }
        const Json before = action.to_profile ? profile() : member(scenario(), "inputs");
        for (const Change& change : action.changes) {
            const std::string name(change.input->name);
            Json value = apply_change(member(before, name), change);
            if (action.to_profile) {
                put(writable_profile(state), Path{name}, std::move(value));
            } else {
                write(state, {"inputs", name}, std::move(value));
            }
        }
    });
}

void Workspace::reset() {
    edit([&](Json& state) {
        if (visiting()) {
            tab_.visit = example_with_profile_of(calculator(), tab_.visit);
        } else {
            put(state, page_path(calculator()), nullptr);
        }
    });
}

// Visits.

Result<void> Workspace::visit(Json scenario) {
    return read_calculator(member(scenario, "calculator"), *registry_).map([&](const Calculator* visited) {
        tab_.calculator = visited;
        tab_.visit = as_visit(*visited, std::move(scenario));
        history_.stop_merging();
    });
}

Result<void> Workspace::return_to(Json scenario) {
    return visit(std::move(scenario)).map([this] {
        store_.reload();
        if (same_values(calculator(), tab_.visit, saved_page(store_.state()), Owner::Page)) {
            open(calculator());
        }
    });
}

void Workspace::keep_visit(std::string_view profile_name) {
    edit([&](Json& state) {
        Json page = std::exchange(tab_.visit, nullptr);
        const bool same_profile = same_values(calculator(), page, scenario(), Owner::Profile);
        Json values = profile();
        for (const Input* input : calculator().form.inputs()) {
            const Path path = Path{"inputs"} / input->name;
            if (in_profile(calculator(), input->name)) {
                put(values, Path{path.back()}, at(page, path));
                put(page, path, nullptr);
            }
        }
        if (!same_profile) {
            create_profile(state, profile_name, std::move(values));
        }
        page.erase("calculator");
        put(state, page_path(calculator()), std::move(page));
    });
}

// Profiles and named scenarios.

std::vector<std::string> Workspace::profile_names() const {
    std::vector<std::string> names;
    for (const auto& [name, values] : at(store_.state(), profiles_path(game())).items()) {
        names.push_back(name);
    }
    if (names.empty()) {
        names.emplace_back();
    }
    return names;
}

std::string Workspace::profile_name() const {
    const std::vector<std::string> names = profile_names();
    const auto active = std::ranges::find(names, text_of(member(tab_.profiles, game().id)));
    return active != names.end() ? *active : names.front();
}

Path Workspace::profile_path() const {
    return profiles_path(game()) / profile_name();
}

Json Workspace::profile() const {
    return profile_is_example() ? parse_trusted(game().example_profile) : at(store_.state(), profile_path());
}

Json& Workspace::writable_profile(Json& state) const {
    if (at(state, profile_path()).is_null()) {
        put(state, profile_path(), profile());
    }
    return state["profiles"][game().id][profile_name()];
}

void Workspace::activate_profile(const std::string& name) {
    put(tab_.profiles, Path{std::string(game().id)}, name);
}

void Workspace::use_profile(const std::string& name) {
    edit([&](Json& /*state*/) { activate_profile(name); });
}

void Workspace::create_profile(Json& state, std::string_view name, Json values) {
    writable_profile(
        state); // Save the example profile first: it is listed unsaved only while there is no other
    activate_profile(insert_named(state, profiles_path(game()), name, std::move(values)));
}

void Workspace::add_profile(std::string_view name, Json values) {
    edit([&](Json& state) { create_profile(state, name, std::move(values)); });
}

void Workspace::rename_profile(std::string_view name) {
    edit([&](Json& state) {
        put(state, profile_path(), nullptr);
        activate_profile(insert_named(state, profiles_path(game()), name, profile()));
    });
}

void Workspace::remove_profile() {
    edit([&](Json& state) { put(state, profile_path(), nullptr); });
}

void Workspace::save_scenario(std::string_view name, const Json& scenario) {
    edit([&](Json& state) { insert_named_once(state, {"scenarios"}, name, scenario); });
}

void Workspace::remove_scenario(const std::string& name) {
    edit([&](Json& state) { put(state, Path{"scenarios", name}, nullptr); });
}

Result<void> Workspace::import_state(std::string_view text) {
    return read_state(text).map([this](const Json& exported) {
        edit([&](Json& state) { merge_export(state, tab_.profiles, exported); });
    });
}

// Saving and undoing.

void Workspace::set_without_undo(const Path& path, Json value) {
    store_.reload();
    Json state = store_.state();
    put(state, path, std::move(value));
    store_.write(std::move(state));
}

void Workspace::save(Json state) {
    if (!visiting()) {
        put(state, Path{"last", "calculator"}, calculator().id.name);
    }
    put(state, Path{"last", "profiles"}, tab_.profiles);
    store_.write(std::move(state));
}

void Workspace::edit(const std::function<void(Json& state)>& change, std::string merge_key) {
    store_.reload();
    Snapshot before{store_.state(), tab_};
    Json state = store_.state();
    change(state);
    if (!visiting() || state != before.state) {
        save(std::move(state));
    }
    fill_in_examples(before.state, store_.state(), *registry_);
    history_.record({std::move(before), {store_.state(), tab_}}, std::move(merge_key));
}

/// Applies only the difference between the snapshots, so that later changes by other tabs are kept.
void Workspace::restore(const Snapshot& from, const Snapshot& to) {
    store_.reload();
    tab_ = to.tab;
    save(merge_changes(from.state, to.state, store_.state()));
}

void Workspace::undo() {
    if (const Edit* last = history_.undo()) {
        restore(last->after, last->before);
    }
}

void Workspace::redo() {
    if (const Edit* next = history_.redo()) {
        restore(next->before, next->after);
    }
}

} // namespace vzorce::app
