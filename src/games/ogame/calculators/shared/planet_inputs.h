// The inputs that describe a planet: the profile's main one, or each of the empire's.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/calculators/shared/forms.h"

#include <string_view>
#include <vector>

namespace vzorce::ogame {
namespace planet_input {

inline constexpr int max_planets = 40;
inline constexpr Amount max_energy = 1'000'000'000;

constexpr auto place_in_system(std::string_view name) {
    return input::whole(name, 1, 15).with_default(5);
}

constexpr auto temperature(std::string_view name) {
    return input::whole(name, -273, 360).with_default(40);
}

constexpr auto output(std::string_view name, Amount max = 100) {
    return input::whole(name, 0, max).with_default(100).in_steps_of(10);
}

constexpr auto booster(std::string_view name) {
    return input::whole(name, 0, 40).in_steps_of(10);
}

inline constexpr auto name = input::line("name");
inline constexpr auto position = place_in_system("position");
inline constexpr auto max_temperature = temperature("max_temperature");
inline constexpr auto planet_diameter = input::whole("planet_diameter", 1000, 100'000).optional();
inline constexpr auto satellites = input::whole("satellites", 0, max_units);
inline constexpr auto crawlers = input::whole("crawlers", 0, max_units);
inline constexpr PerResource<InputOf<Amount>> mine_output_percent{
    output("metal_output_percent"), output("crystal_output_percent"), output("deuterium_output_percent")};
inline constexpr auto solar_output_percent = output("solar_output_percent");
inline constexpr auto fusion_output_percent = output("fusion_output_percent");
inline constexpr auto satellite_output_percent = output("satellite_output_percent");
inline constexpr auto crawler_output_percent = output("crawler_output_percent", 150);
inline constexpr PerResource<InputOf<Amount>> booster_percent{booster("metal_booster_percent"),
                                                              booster("crystal_booster_percent"),
                                                              booster("deuterium_booster_percent")};
inline constexpr auto energy_booster_percent = input::whole("energy_booster_percent", 0, 80).in_steps_of(20);
inline constexpr auto other_energy_use = input::whole("other_energy_use", 0, max_energy);
inline constexpr auto species_level = input::whole("species_level", 0, 100);
inline constexpr auto lifeform_buildings =
    input::counts("lifeform_buildings", lifeform_building_items, max_level);
inline constexpr auto lifeform_research =
    input::counts("lifeform_research", lifeform_research_items, max_level);
inline constexpr auto other_labs = input::decimals("other_labs", 0, max_level);

const Form& planet_form();
inline constexpr auto planets = input::records("planets", planet_form, 0, max_planets);

} // namespace planet_input

/// The main planet's place, satellites and buildings, and then its folded settings.
std::vector<Section> planet_sections(std::initializer_list<ItemId> buildings);
/// The sections for the account's production bonuses.
std::vector<Section> production_sections();
/// The sections for what affects prices and build times on the main planet.
std::vector<Section> construction_sections();
Field planets_field();

} // namespace vzorce::ogame
