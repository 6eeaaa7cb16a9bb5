// The open page and undo. Visits are in workspace_visits.cpp, and what has a name in workspace_library.cpp.
#include "app/workspace.h"

#include "core/values.h"

namespace vzorce::app {
namespace {

constexpr std::size_t most_undos = 100;

/// The entries of a map that a change leaves alone, with its own on top.
Json merged_map(Json map, const Json& changes) {
    for (const auto& [key, value] : changes.items()) {
        put(map, Path{key}, value);
    }
    return map;
}

/// A page or a profile is first written down, whole, by its first edit. Undoing that edit must take back only
/// the value that it changed, so `before` gets the example that it stood for.
void spell_out_examples(Json& before, const Json& after, const Registry& registry) {
    const auto spell_out = [&](const Path& owner, const Path& path, std::string_view example) {
        if (at(before, owner).is_null() && !at(after, path).is_null()) {
            put(before, path, parse_own(example));
        }
    };
    for (const Game* game : registry.games) {
        const Path profiles{"profiles", std::string(game->id)};
        spell_out(profiles, profiles / "", game->example_profile);
        for (const Calculator& calculator : game->calculators) {
            const Path page{"pages", std::string(calculator.id)};
            spell_out(page, page / "inputs", calculator.example);
        }
    }
}

} // namespace

bool in_profile(const Calculator& calculator, std::string_view input) {
    const Field* field = calculator.form.find_field(input);
    return field != nullptr && field->profile;
}

Workspace::Workspace(const Registry& registry, Storage& storage) : registry_(&registry), store_(storage) {
    const Json& last = member(store_.state(), "last");
    const Calculator* calculator = registry.find(text_of(member(last, "calculator")));
    now_.calculator = calculator != nullptr ? calculator : registry.calculators().front();
    now_.profiles = member(last, "profiles");
}

Json Workspace::own_page(const Json& state) const {
    Json page = at(state, {"pages", std::string(calculator().id)});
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
    last_subject_.clear();
    store_.pull();
    save(store_.state());
}

void Workspace::write(Json& state, const Path& path, Json value) {
    if (visiting()) {
        put(now_.visit, path, std::move(value));
    } else if (path.size() > 1 && path[0] == "inputs" && in_profile(calculator(), path[1])) {
        write_profile(state, {path.begin() + 1, path.end()}, std::move(value));
    } else {
        Json page = own_page(state);
        put(page, path, std::move(value));
        put(state, Path{"pages", std::string(calculator().id)}, std::move(page));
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
        if (target != nullptr && target != now_.calculator && visiting()) {
            carry_visit_to(*target);
        }
        now_.calculator = target != nullptr ? target : now_.calculator;
        const Json before = action.to_profile ? profile() : member(scenario(), "inputs");
        for (const Change& change : action.changes) {
            const std::string name(change.input->name);
            Json value = write_value(*change.input, change.value);
            if (change.merge) {
                value = merged_map(member(before, name), value);
            }
            if (action.to_profile) {
                write_profile(state, {name}, std::move(value));
            } else {
                write(state, {"inputs", name}, std::move(value));
            }
        }
    });
}

void Workspace::reset() {
    edit([&](Json& state) {
        if (visiting()) {
            carry_visit_to(calculator());
        } else {
            put(state, Path{"pages", std::string(calculator().id)}, nullptr);
        }
    });
}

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

    Snapshot after{store_.state(), now_};
    spell_out_examples(before.state, after.state, *registry_);
    if (!subject.empty() && subject == last_subject_ && done_.back().after.state == before.state) {
        done_.back().after = std::move(after);
    } else {
        if (!done_.empty()) { // Or every edit would hold two copies of every paste
            drop_common(done_.back().before.state, done_.back().after.state);
        }
        done_.push_back({std::move(before), std::move(after)});
    }
    if (done_.size() > most_undos) {
        done_.erase(done_.begin());
    }
    undone_.clear();
    last_subject_ = std::move(subject);
}

/// Takes back only what the edit changed, so that another tab's changes since then stay.
void Workspace::travel(const Snapshot& from, const Snapshot& to) {
    store_.pull();
    now_ = to.position;
    save(merge_changes(from.state, to.state, store_.state()));
    last_subject_.clear();
}

void Workspace::undo() {
    if (can_undo()) {
        const Edit& last = undone_.emplace_back(std::move(done_.back()));
        done_.pop_back();
        travel(last.after, last.before);
    }
}

void Workspace::redo() {
    if (can_redo()) {
        const Edit& next = done_.emplace_back(std::move(undone_.back()));
        undone_.pop_back();
        travel(next.before, next.after);
    }
}

} // namespace vzorce::app
