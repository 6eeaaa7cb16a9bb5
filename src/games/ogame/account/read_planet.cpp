#include "games/ogame/account/read_planet.h"

#include "core/base/unicode_text.h"
#include "core/locale/format.h"
#include "core/locale/number_parsing.h"

namespace vzorce::ogame {

void add_levels(const Counts& levels, Category category, Counts& to) {
    for (const auto& [item, level] : levels) {
        if (category_of(item) == category) {
            to.set(item, level);
        }
    }
}

Counts levels_in(Category category, const Counts& levels) {
    Counts chosen;
    add_levels(levels, category, chosen);
    return chosen;
}

std::optional<Lifeform> lifeform_on(const Inputs& body) {
    const Counts& buildings = body[planet_input::lifeform_buildings];
    if (body.has(planet_input::lifeform) || buildings.empty()) {
        return body.find(planet_input::lifeform);
    }
    return lifeform_of(buildings.begin()->id);
}

std::string reference_to(const Inputs& planet) {
    const auto place = planet.find(planet_input::coordinates);
    return place ? format_coordinates(static_cast<Coordinates>(*place)) : planet[planet_input::name];
}

bool refers_to(std::string_view reference, const Inputs& planet) {
    const Result<Coordinates> place = read_coordinates(reference);
    return (place && planet.find(planet_input::coordinates) == coordinates_cast<Place>(*place)) ||
           fold(reference) == fold(planet[planet_input::name]);
}

Planet read_planet(const Inputs& in, Ruleset ruleset) {
    using namespace planet_input;
    Planet planet{
        .position = static_cast<int>(in[position]),
        .max_temperature = static_cast<int>(in[max_temperature]),
        .buildings = in[common::buildings],
        .satellites = in[satellites],
        .output = {.mines = read_each(in, mine_output_percent),
                   .solar_plant = in[solar_output_percent],
                   .fusion_reactor = in[fusion_output_percent],
                   .satellites = in[satellite_output_percent],
                   .crawlers = in[crawler_output_percent]},
    };
    if (ruleset == Ruleset::Classic) {
        planet.buildings = levels_in(Category::Building, planet.buildings);
        planet.buildings.set(id::space_dock, 0);
        return planet;
    }
    add_levels(in[lifeform_buildings], Category::LifeformBuilding, planet.buildings);
    planet.crawlers = in[crawlers];
    planet.booster_percent = read_each(in, booster_percent);
    planet.energy_booster_percent = in[energy_booster_percent];
    planet.lifeform_research = in[lifeform_research];
    planet.species_level = in[species_level];
    planet.open_slots = in[open_slots];
    planet.other_energy_use = in[other_energy_use];
    return planet;
}

} // namespace vzorce::ogame
