#include "app/state/state_paths.h"

#include "core/base/unicode_text.h"

namespace vzorce::app {
namespace {

/// Returns the name, with a number appended if `taken` already uses it for a different value.
std::string unique_name(const Json& taken, std::string_view name, const Json& value) {
    const std::string wanted = excerpt(trim(name));
    std::string candidate = wanted;
    for (int number = 2; taken.contains(candidate) && member(taken, candidate) != value; ++number) {
        candidate = trim(wanted + ' ' + std::to_string(number));
    }
    return candidate;
}

} // namespace

Path page_path(const Calculator& calculator) {
    return Path{"pages"} / calculator.id.name;
}

Path profiles_path(const Game& game) {
    return Path{"profiles"} / game.id;
}

std::string insert_named(Json& state, const Path& collection, std::string_view name, Json value) {
    std::string given = unique_name(at(state, collection), name, nullptr);
    put(state, collection / given, std::move(value));
    return given;
}

std::string insert_named_once(Json& state, const Path& collection, std::string_view name, const Json& value) {
    std::string given = unique_name(at(state, collection), name, value);
    put(state, collection / given, value);
    return given;
}

void merge_export(Json& state, Json& active_profiles, const Json& exported) {
    for (const auto& [game_id, profiles] : member(exported, "profiles").items()) {
        const std::string_view active = text_of(at(exported, {"last", "profiles", game_id}));
        for (const auto& [name, values] : profiles.items()) {
            const std::string given = insert_named_once(state, {"profiles", game_id}, name, values);
            if (name == active) {
                put(active_profiles, Path{game_id}, given);
            }
        }
    }
    for (const auto& [name, scenario] : member(exported, "scenarios").items()) {
        insert_named_once(state, {"scenarios"}, name, scenario);
    }
    for (const char* collection : {"pages", "settings"}) {
        for (const auto& [key, value] : member(exported, collection).items()) {
            put(state, Path{collection, key}, value);
        }
    }
}

void fill_in_examples(Json& before, const Json& after, const Registry& registry) {
    const auto fill_in = [&](const Path& owner, const Path& path, std::string_view example) {
        if (at(before, owner).is_null() && !at(after, path).is_null()) {
            put(before, path, parse_trusted(example));
        }
    };
    for (const Game* game : registry.games) {
        fill_in(profiles_path(*game), profiles_path(*game) / "", game->example_profile);
        for (const Calculator& calculator : game->calculators) {
            fill_in(page_path(calculator), page_path(calculator) / "inputs", calculator.example);
        }
    }
}

} // namespace vzorce::app
