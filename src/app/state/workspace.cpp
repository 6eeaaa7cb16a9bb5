#include "app/state/workspace.h"

#include "app/state/state_paths.h"
#include "core/calculator/scenario.h"
#include "core/calculator/values.h"

namespace vzorce::app {
namespace {

/// What a change makes of its input's value.
Json changed(Json old, const Change& change) {
    Json value = write_value(*change.input, change.value);
    if (!change.merge) {
        return value;
    }
    for (const int id : change.cleared) {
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
    now_.calculator = calculator != nullptr ? calculator : registry.calculators().front();
    now_.profiles = member(last, "profiles");
}

// The open page.

Json Workspace::own_page(const Json& state) const {
    Json page = at(state, page_of(calculator()));
    if (page.is_null()) {
        page["inputs"] = parse_own(calculator().example);
    }
    return page;
}

Json Workspace::scenario() const {
    if (visiting()) {
        return now_.visit;
    }
    Json scenario = own_page(store_.state());
    scenario["calculator"] = calculator().id;
    const Json shared = profile();
    for (const auto& [name, value] : shared.items()) {
        if (in_profile(calculator(), name)) {
            put(scenario, Path{"inputs", name}, value);
        }
    }
    return scenario;
}

void Workspace::open(const Calculator& calculator) {
    now_.calculator = &calculator;
    now_.visit = nullptr;
    history_.end_subject();
    store_.pull();
    save(store_.state());
}

void Workspace::write(Json& state, const Path& path, Json value) {
    if (visiting()) {
        put(now_.visit, path, std::move(value));
    } else if (path.size() > 1 && path[0] == "inputs" && in_profile(calculator(), path[1])) {
        put(profile_in(state), std::span(path).subspan(1), std::move(value));
    } else {
        Json page = own_page(state);
        put(page, path, std::move(value));
        put(state, page_of(calculator()), std::move(page));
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
        const Calculator* target = registry_->find(action.calculator);
        if (target != nullptr && std::exchange(now_.calculator, target) != target && visiting()) {
            now_.visit = carried_to(*target, now_.visit);
        }
        const Json before = action.to_profile ? profile() : member(scenario(), "inputs");
        for (const Change& change : action.changes) {
            const std::string name(change.input->name);
            Json value = changed(member(before, name), change);
            if (action.to_profile) {
                put(profile_in(state), Path{name}, std::move(value));
            } else {
                write(state, {"inputs", name}, std::move(value));
            }
        }
    });
}

void Workspace::reset() {
    edit([&](Json& state) {
        if (visiting()) {
            now_.visit = carried_to(calculator(), now_.visit);
        } else {
            put(state, page_of(calculator()), nullptr);
        }
    });
}

// Visits.

Result<void> Workspace::visit(Json scenario) {
    return read_calculator(member(scenario, "calculator"), *registry_).map([&](const Calculator* visited) {
        now_.calculator = visited;
        now_.visit = as_visit(*visited, std::move(scenario));
        history_.end_subject();
    });
}

Result<void> Workspace::return_to(Json scenario) {
    return visit(std::move(scenario)).map([this] {
        store_.pull();
        if (same_values(calculator(), now_.visit, own_page(store_.state()), Owner::Page)) {
            open(calculator());
        }
    });
}

void Workspace::keep_visit(std::string_view profile_name) {
    edit([&](Json& state) {
        Json page = std::exchange(now_.visit, nullptr);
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
        put(state, page_of(calculator()), std::move(page));
    });
}

// Profiles and named scenarios.

std::vector<std::string> Workspace::profile_names() const {
    std::vector<std::string> names;
    for (const auto& [name, values] : at(store_.state(), profiles_of(game())).items()) {
        names.push_back(name);
    }
    if (names.empty()) {
        names.emplace_back();
    }
    return names;
}

std::string Workspace::profile_name() const {
    const std::vector<std::string> names = profile_names();
    const auto active = std::ranges::find(names, text_of(member(now_.profiles, game().id)));
    return active != names.end() ? *active : names.front();
}

Path Workspace::profile_path() const {
    return profiles_of(game()) / profile_name();
}

Json Workspace::profile() const {
    return profile_is_example() ? parse_own(game().example_profile) : at(store_.state(), profile_path());
}

Json& Workspace::profile_in(Json& state) const {
    if (at(state, profile_path()).is_null()) {
        put(state, profile_path(), profile());
    }
    return state["profiles"][game().id][profile_name()];
}

void Workspace::activate_profile(const std::string& name) {
    put(now_.profiles, Path{std::string(game().id)}, name);
}

void Workspace::use_profile(const std::string& name) {
    edit([&](Json& /*state*/) { activate_profile(name); });
}

void Workspace::create_profile(Json& state, std::string_view name, Json values) {
    profile_in(state); // Or the example would leave the list
    activate_profile(insert_named(state, profiles_of(game()), name, std::move(values)));
}

void Workspace::add_profile(std::string_view name, Json values) {
    edit([&](Json& state) { create_profile(state, name, std::move(values)); });
}

void Workspace::rename_profile(std::string_view name) {
    edit([&](Json& state) {
        put(state, profile_path(), nullptr);
        activate_profile(insert_named(state, profiles_of(game()), name, profile()));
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
        edit([&](Json& state) { merge_export(state, now_.profiles, exported); });
    });
}

// Saving and undoing.

void Workspace::remember(const Path& path, Json value) {
    store_.pull();
    Json state = store_.state();
    put(state, path, std::move(value));
    store_.write(std::move(state));
}

void Workspace::save(Json state) {
    if (!visiting()) {
        put(state, Path{"last", "calculator"}, calculator().id);
    }
    put(state, Path{"last", "profiles"}, now_.profiles);
    store_.write(std::move(state));
}

void Workspace::edit(const std::function<void(Json& state)>& change, std::string subject) {
    store_.pull();
    Snapshot before{store_.state(), now_};
    Json state = store_.state();
    change(state);
    if (!visiting() || state != before.state) {
        save(std::move(state));
    }
    spell_out_examples(before.state, store_.state(), *registry_);
    history_.record({std::move(before), {store_.state(), now_}}, std::move(subject));
}

/// Takes back only what the edit changed, so that another tab's changes since then stay.
void Workspace::travel(const Snapshot& from, const Snapshot& to) {
    store_.pull();
    now_ = to.position;
    save(merge_changes(from.state, to.state, store_.state()));
}

void Workspace::undo() {
    if (const Edit* last = history_.undo()) {
        travel(last->after, last->before);
    }
}

void Workspace::redo() {
    if (const Edit* next = history_.redo()) {
        travel(next->before, next->after);
    }
}

} // namespace vzorce::app
