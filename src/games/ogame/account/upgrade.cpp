#include "games/ogame/account/upgrade.h"

#include "core/account/parsed_account.h"
#include "core/calculator/values.h"
#include "games/ogame/account/schema.h"

namespace vzorce::ogame {

namespace {

/// Moves the lifeforms' levels out of a map that may hold any.
void move_lifeform_levels(Json& from, const InputOf<Counts>& map, Json& body, const Input& target) {
    const Json levels = member(from, map.name);
    for (const Item& item : target.items().items()) {
        if (levels.contains(item.key)) {
            put(body, Path() / target.name / item.key, member(levels, item.key));
            put(from, Path() / map.name / item.key, nullptr);
        }
    }
}

/// Whether the two have a different value for anything that both were given.
bool contradict(const Json& a, const Json& b) {
    if (!a.is_object() || !b.is_object()) {
        return !a.is_null() && !b.is_null() && a != b;
    }
    const auto entries = a.items();
    // NOLINTNEXTLINE(*-use-ranges): a Json is no standard range
    return std::any_of(entries.begin(), entries.end(),
                       [&](const auto& entry) { return contradict(entry.value(), member(b, entry.key())); });
}

Inputs read_body(const Json& body) {
    return read_inputs(account_input::body_form(), body, default_language).inputs;
}

/// The list had the position, the temperature, the mines and the power plants of every planet.
bool is_same_planet(const Json& main, const Json& listed) {
    const Inputs a = read_body(main);
    const Inputs b = read_body(listed);
    const auto same_level = [&](ItemId item) {
        return a[common::buildings][item] == b[common::buildings][item];
    };
    return a[planet_input::position] == b[planet_input::position] &&
           a[planet_input::max_temperature] == b[planet_input::max_temperature] &&
           std::ranges::all_of(std::array{id::metal_mine, id::crystal_mine, id::deuterium_synthesizer,
                                          id::solar_plant, id::fusion_reactor},
                               same_level) &&
           !contradict(write_inputs(a), write_inputs(b));
}

/// Whether it has more than coordinates and a stock, which any planet could have.
bool describes_a_planet(const Json& main) {
    const auto is_given = [&](const Input* input) { return main.contains(input->name); };
    return is_given(&common::buildings) || std::ranges::any_of(planet_input::economy_inputs, is_given);
}

} // namespace

Json upgrade_profile(Json profile) {
    const Json listed = member(profile, "planets");
    Json main = take_values(profile, account_input::body_form().inputs());
    put(main, Path() / planet_input::coordinates.name, member(profile, "from"));
    profile.erase("from");
    move_lifeform_levels(main, common::buildings, main, planet_input::lifeform_buildings);
    move_lifeform_levels(profile, common::research, main, planet_input::lifeform_research);

    Json planets = Json::object();
    std::string main_id;
    for (const Json& planet : listed.is_array() ? listed : Json::array()) {
        const std::string id = next_id(planets);
        planets[id] = planet.is_object() ? planet : Json::object();
        move_lifeform_levels(planets[id], common::buildings, planets[id], planet_input::lifeform_buildings);
        if (main_id.empty() && (!describes_a_planet(main) || is_same_planet(main, planets[id]))) {
            main_id = id;
        }
    }
    if (!main.empty()) {
        main_id = main_id.empty() ? next_id(planets) : main_id;
        Json& planet = planets[main_id];
        const bool had_position = describes_a_planet(main) || describes_a_planet(planet);
        put_all(planet, main);
        // Otherwise the coordinates would change its production.
        if (const Inputs read = read_body(planet);
            had_position && !read.has(planet_input::position) && read.has(planet_input::coordinates)) {
            planet[planet_input::position.name] = read[planet_input::position];
        }
        put(profile, Path() / first_selection_key / subject::planet.name, main_id);
    }
    profile["planets"] = std::move(planets);
    return profile;
}

} // namespace vzorce::ogame
