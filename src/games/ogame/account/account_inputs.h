// The inputs that describe the universe and the player. Every calculator accepts all of them.
#pragma once

#include "core/calculator/input.h"
#include "core/calculator/inputs.h"
#include "games/ogame/data/items.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/planet.h"
#include "games/ogame/rules/universe.h"

#include <array>
#include <span>
#include <string_view>

namespace vzorce::ogame {

inline constexpr Amount max_units = 1'000'000'000'000;
inline constexpr int max_galaxies = 99;
inline constexpr int max_systems = 999;

namespace common {

inline constexpr Universe default_universe{};

constexpr auto speed(std::string_view name) {
    return input::decimal(name, 0.1, 10'000).with_default(1);
}

inline constexpr std::array<std::string_view, 2> ruleset_names{"current", "classic"};
inline constexpr auto ruleset = input::choice<Ruleset>("ruleset", ruleset_names);

inline constexpr auto economy_speed = speed("economy_speed");
inline constexpr auto research_speed = speed("research_speed").optional();
inline constexpr auto fleet_speed = speed("fleet_speed");
inline constexpr auto peaceful_fleet_speed = speed("peaceful_fleet_speed").optional();
inline constexpr auto war_fleet_speed = speed("war_fleet_speed").optional();
inline constexpr auto holding_fleet_speed = speed("holding_fleet_speed").optional();
inline constexpr auto galaxies =
    input::whole("galaxies", 1, max_galaxies).with_default(default_universe.galaxies);
inline constexpr auto systems =
    input::whole("systems", 1, max_systems).with_default(default_universe.systems);
inline constexpr auto circular_galaxies = input::flag("circular_galaxies");
inline constexpr auto circular_systems = input::flag("circular_systems");
inline constexpr auto skips_systems = input::flag("skips_systems");
inline constexpr auto fuel_factor = input::decimal("fuel_factor", 0.1, 1).with_default(1).in_steps_of(0.1);
inline constexpr auto hyperspace_cargo_percent = input::decimal("hyperspace_cargo_percent", 0, 100)
                                                     .with_default(default_universe.hyperspace_cargo_percent);
inline constexpr auto probe_storage = input::flag("probe_storage");
inline constexpr auto debris_percent =
    input::decimal("debris_percent", 0, 100).with_default(default_universe.debris_percent).in_steps_of(5);
inline constexpr auto defence_debris_percent =
    input::decimal("defence_debris_percent", 0, 100).in_steps_of(5);
inline constexpr auto deuterium_in_debris = input::flag("deuterium_in_debris");
inline constexpr auto repair_percent =
    input::decimal("repair_percent", 0, 100).with_default(default_universe.repair_percent).in_steps_of(5);
inline constexpr auto rapid_fire = input::flag("rapid_fire").with_default(true);
inline constexpr auto bonus_fields = input::whole("bonus_fields", 0, 1000);
inline constexpr auto top_score = input::whole("top_score");

inline constexpr auto collector_production_percent =
    input::decimal("collector_production_percent", 0, 100)
        .with_default(default_universe.classes.collector_production_percent);
inline constexpr auto collector_energy_percent =
    input::decimal("collector_energy_percent", 0, 100)
        .with_default(default_universe.classes.collector_energy_percent);
inline constexpr auto collector_crawler_percent =
    input::decimal("collector_crawler_percent", 0, 200)
        .with_default(default_universe.classes.collector_crawler_percent);
inline constexpr auto collector_speed_percent =
    input::decimal("collector_speed_percent", 0, 500)
        .with_default(default_universe.classes.collector_speed_percent);
inline constexpr auto collector_cargo_percent =
    input::decimal("collector_cargo_percent", 0, 200)
        .with_default(default_universe.classes.collector_cargo_percent);
inline constexpr auto general_speed_percent =
    input::decimal("general_speed_percent", 0, 500)
        .with_default(default_universe.classes.general_speed_percent);
inline constexpr auto general_fuel_percent = input::decimal("general_fuel_percent", 0, 100)
                                                 .with_default(default_universe.classes.general_fuel_percent);
inline constexpr auto general_cargo_percent =
    input::decimal("general_cargo_percent", 0, 200)
        .with_default(default_universe.classes.general_cargo_percent);
inline constexpr auto discoverer_research_percent =
    input::decimal("discoverer_research_percent", 0, 99)
        .with_default(default_universe.classes.discoverer_research_percent);
inline constexpr auto discoverer_phalanx_percent =
    input::decimal("discoverer_phalanx_percent", 0, 200)
        .with_default(default_universe.classes.discoverer_phalanx_percent);
inline constexpr auto discoverer_expedition_percent =
    input::decimal("discoverer_expedition_percent", 0, 500)
        .with_default(default_universe.classes.discoverer_expedition_percent);

inline constexpr std::array<std::string_view, 4> class_names{"none", "collector", "general", "discoverer"};
inline constexpr std::array<std::string_view, 4> alliance_names{"none", "warriors", "traders", "researchers"};
inline constexpr auto player_class = input::choice<PlayerClass>("class", class_names);
inline constexpr auto alliance_class = input::choice<AllianceClass>("alliance_class", alliance_names);
inline constexpr auto commander = input::flag("commander");
inline constexpr auto admiral = input::flag("admiral");
inline constexpr auto engineer = input::flag("engineer");
inline constexpr auto geologist = input::flag("geologist");
inline constexpr auto technocrat = input::flag("technocrat");

inline constexpr auto research = input::counts("research", research_items, max_level);
inline constexpr auto buildings = input::counts("buildings", building_items, max_level);
inline constexpr auto ships = input::counts("ships", ship_items, max_units);
inline constexpr auto defence = input::counts("defence", defence_items, max_units);

// The maximums of the reductions are the game's caps.
inline constexpr auto lifeform_metal_percent = input::decimal("lifeform_metal_percent", 0, 1000);
inline constexpr auto lifeform_crystal_percent = input::decimal("lifeform_crystal_percent", 0, 1000);
inline constexpr auto lifeform_deuterium_percent = input::decimal("lifeform_deuterium_percent", 0, 1000);
inline constexpr auto lifeform_energy_percent = input::decimal("lifeform_energy_percent", 0, 1000);
inline constexpr auto lifeform_storage_percent = input::decimal("lifeform_storage_percent", 0, 10'000);
inline constexpr auto lifeform_class_percent = input::decimal("lifeform_class_percent", 0, 1000);
inline constexpr auto lifeform_crawler_percent = input::decimal("lifeform_crawler_percent", 0, 1000);
inline constexpr auto lifeform_crawler_energy_percent =
    input::decimal("lifeform_crawler_energy_percent", 0, 50);
inline constexpr auto lifeform_research_time_percent =
    input::decimal("lifeform_research_time_percent", 0, 99);
inline constexpr auto lifeform_phalanx_percent = input::decimal("lifeform_phalanx_percent", 0, 1000);
inline constexpr auto lifeform_expedition_resources_percent =
    input::decimal("lifeform_expedition_resources_percent", 0, 1000);
inline constexpr auto lifeform_expedition_ships_percent =
    input::decimal("lifeform_expedition_ships_percent", 0, 1000);
inline constexpr auto lifeform_expedition_dark_matter_percent =
    input::decimal("lifeform_expedition_dark_matter_percent", 0, 1000);
inline constexpr auto lifeform_expedition_speed_percent =
    input::decimal("lifeform_expedition_speed_percent", 0, 1000);
inline constexpr auto lifeform_weapon_percent = input::percents("lifeform_weapon_percent", unit_items, 2000);
inline constexpr auto lifeform_shield_percent = input::percents("lifeform_shield_percent", unit_items, 2000);
inline constexpr auto lifeform_hull_percent = input::percents("lifeform_hull_percent", unit_items, 2000);
inline constexpr auto lifeform_cargo_percent = input::percents("lifeform_cargo_percent", ship_items, 2000);
inline constexpr auto lifeform_speed_percent = input::percents("lifeform_speed_percent", ship_items, 2000);
inline constexpr auto lifeform_fuel_percent = input::percents("lifeform_fuel_percent", ship_items, 30);
inline constexpr auto lifeform_cost_percent = input::percents("lifeform_cost_percent", all_items, 50);
inline constexpr auto lifeform_time_percent = input::percents("lifeform_time_percent", all_items, 99);

/// Every input above.
std::span<const Input* const> all();

/// Whether the classic rules ignore the input.
bool is_current_only(const Input& input);
/// The class whose bonus the input sets, or None.
PlayerClass class_of(const Input& input);

} // namespace common

template <typename T>
PerResource<T> read_each(const Inputs& in, const PerResource<InputOf<T>>& inputs) {
    return {in[inputs.metal], in[inputs.crystal], in[inputs.deuterium]};
}

/// Caps each bonus at the input's maximum, and leaves the input out if there is none.
void set_within_range(const InputOf<Percents>& input, const Percents& bonuses, Inputs& inputs);

// Inputs that the classic rules lack are read as their defaults.

Universe read_universe(const Inputs& in);
Account read_account(const Inputs& in);
/// Reads from a record, which has no rule set of its own.
Account read_account(const Inputs& in, Ruleset ruleset);

} // namespace vzorce::ogame
