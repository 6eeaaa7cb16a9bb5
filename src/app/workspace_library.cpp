// What the player keeps under a name: profiles and scenarios.
#include "app/workspace.h"
#include "core/words.h"

namespace vzorce::app {
namespace {

/// The name, with a number if `taken` has it for something other than `value`.
std::string free_name(const Json& taken, std::string_view name, const Json& value = {}) {
    const std::string wanted = excerpt(trim(name));
    std::string candidate = wanted;
    for (int number = 2; taken.contains(candidate) && member(taken, candidate) != value; ++number) {
        candidate = trim(wanted + ' ' + std::to_string(number));
    }
    return candidate;
}

/// Returns the name that it got.
std::string add_named(Json& state, const Path& shelf, std::string_view name, const Json& value) {
    std::string given = free_name(at(state, shelf), name, value);
    put(state, shelf / given, value);
    return given;
}

Path profiles_of(const Game& game) {
    return {"profiles", std::string(game.id)};
}

} // namespace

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

Json Workspace::profile() const {
    const Json& saved = at(store_.state(), profiles_of(game()) / profile_name());
    return saved.is_null() ? parse_own(game().example_profile) : saved;
}

// NOLINTNEXTLINE(*-make-member-function-const): it is a step of an edit, though it changes only `state`
void Workspace::write_profile(Json& state, const Path& path, Json value) {
    const Path place = profiles_of(game()) / profile_name();
    Json values = at(state, place).is_null() ? profile() : at(state, place);
    put(values, path, std::move(value));
    put(state, place, std::move(values));
}

void Workspace::use_profile(const std::string& name) {
    edit([&](Json& /*state*/) { put(now_.profiles, Path{std::string(game().id)}, name); });
}

void Workspace::create_profile(Json& state, std::string_view name, Json values) {
    // The profile in use may be the example still, which has to be written down to stay in the list.
    put(state, profiles_of(game()) / profile_name(), profile());
    const std::string given = free_name(at(state, profiles_of(game())), name);
    put(state, profiles_of(game()) / given, std::move(values));
    put(now_.profiles, Path{std::string(game().id)}, given);
}

void Workspace::add_profile(std::string_view name, Json values) {
    edit([&](Json& state) { create_profile(state, name, std::move(values)); });
}

void Workspace::rename_profile(std::string_view name) {
    edit([&](Json& state) {
        const Json values = profile();
        put(state, profiles_of(game()) / profile_name(), nullptr);
        const std::string given = free_name(at(state, profiles_of(game())), name);
        put(state, profiles_of(game()) / given, values);
        put(now_.profiles, Path{std::string(game().id)}, given);
    });
}

void Workspace::remove_profile() {
    edit([&](Json& state) { put(state, profiles_of(game()) / profile_name(), nullptr); });
}

void Workspace::save_scenario(std::string_view name, Json scenario) {
    edit([&](Json& state) { add_named(state, {"scenarios"}, name, scenario); });
}

void Workspace::remove_scenario(const std::string& name) {
    edit([&](Json& state) { put(state, Path{"scenarios", name}, nullptr); });
}

Result<void> Workspace::import_state(std::string_view text) {
    return read_state(text).map([this](const Json& imported) {
        edit([&](Json& state) {
            for (const auto& [game_id, profiles] : member(imported, "profiles").items()) {
                const std::string_view active = text_of(at(imported, {"last", "profiles", game_id}));
                for (const auto& [name, values] : profiles.items()) {
                    const std::string given = add_named(state, {"profiles", game_id}, name, values);
                    if (name == active) {
                        put(now_.profiles, Path{game_id}, given);
                    }
                }
            }
            for (const auto& [name, scenario] : member(imported, "scenarios").items()) {
                add_named(state, {"scenarios"}, name, scenario);
            }
            for (const char* shelf : {"pages", "settings"}) {
                for (const auto& [key, value] : member(imported, shelf).items()) {
                    put(state, Path{shelf, key}, value);
                }
            }
        });
    });
}

} // namespace vzorce::app
