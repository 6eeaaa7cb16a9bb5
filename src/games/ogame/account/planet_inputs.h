// The inputs that describe a planet or a moon.
#pragma once

#include "games/ogame/account/account_inputs.h"
#include "games/ogame/data/lifeforms.h"
#include "games/ogame/data/place.h"

namespace vzorce::ogame::planet_input {

inline constexpr int max_planets = 40;
/// A report may add up a lifeform research's levels on all planets.
inline constexpr Amount max_summed_level = max_level * max_planets;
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
/// All that the game showed at the last import.
inline constexpr auto stated_fields = input::whole("stated_fields", 0, 100'000).optional();
/// The player takes the ships away with full holds whenever they leave.
inline constexpr auto saves_fleet = input::flag("saves_fleet");
/// The build order that the player has begun there: each step's item, and then the level or number that it
/// reaches.
inline constexpr auto followed_order = input::decimals("followed_order", 0, max_units);
/// That order counts only while this is still the goal.
inline constexpr auto followed_goal = input::counts("followed_goal", all_items, max_units);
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
    input::counts("lifeform_research", lifeform_research_items, max_summed_level);
inline constexpr auto other_labs = input::decimals("other_labs", 0, max_level);

inline constexpr auto coordinates =
    input::coordinates("coordinates", Place{max_galaxies, max_systems, 15}).optional();
inline constexpr auto moon = input::flag("moon");
/// Stands for one of the player's planets, by its coordinates or its name.
inline constexpr auto reference = input::line("planet");

inline constexpr std::array<std::string_view, 4> lifeform_names{"humans", "rocktal", "mechas", "kaelesh"};
inline constexpr auto lifeform = input::choice<Lifeform>("lifeform", lifeform_names).optional();
/// The research slots that the population has opened.
inline constexpr auto open_slots = input::whole("lifeform_slots", 0, slot_count);
/// The player's level of each Lifeform.
inline constexpr std::array lifeform_levels{
    input::whole("humans_level", 0, 100), input::whole("rocktal_level", 0, 100),
    input::whole("mechas_level", 0, 100), input::whole("kaelesh_level", 0, 100)};

/// All that the economy's rules read about one planet, apart from its `buildings`.
inline constexpr auto economy_inputs = std::to_array<const Input*>(
    {&position, &max_temperature, &satellites, &crawlers, &mine_output_percent.metal,
     &mine_output_percent.crystal, &mine_output_percent.deuterium, &solar_output_percent,
     &fusion_output_percent, &satellite_output_percent, &crawler_output_percent, &booster_percent.metal,
     &booster_percent.crystal, &booster_percent.deuterium, &energy_booster_percent, &other_energy_use,
     &species_level, &lifeform_buildings, &lifeform_research});

} // namespace vzorce::ogame::planet_input
