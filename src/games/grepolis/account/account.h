// A Grepolis account: the world, the player's points, research and advisers, and their towns.
#pragma once

#include "core/base/limits.h"
#include "core/calculator/account.h"
#include "games/grepolis/account/place.h"
#include "games/grepolis/data/units.h"
#include "games/grepolis/rules/city.h"

namespace vzorce::grepolis {

/// As in the game's address: en123.
inline constexpr auto world_name = input::line("world");
inline constexpr auto player_name = input::line("player");
inline constexpr auto attacker_points = input::whole("attacker_points", 1).required();
inline constexpr auto morale_active = input::flag("morale_active").with_default(true);
inline constexpr auto city_floor = input::flag("city_floor").with_default(true);
inline constexpr auto night_percent = input::decimal("night_percent", 0, 1000).with_default(100);
inline constexpr auto luck_range = input::decimal("luck_range_percent", 0, 50).with_default(30);
inline constexpr auto night_start = input::whole("night_start_hour", 0, 23).optional();
inline constexpr auto night_end = input::whole("night_end_hour", 0, 24).optional();
inline constexpr auto battle_point_villages = input::flag("battle_point_villages");
inline constexpr auto older_heroes = input::flag("older_heroes");
inline constexpr auto culture_points = input::whole("culture_points", 0, 100'000'000);
inline constexpr auto world_speed = input::decimal("world_speed", 0.1, 100).with_default(1);
inline constexpr auto unit_speed = input::decimal("unit_speed", 0.1, 100).with_default(1);
inline constexpr auto meteorology = input::flag("meteorology");
inline constexpr auto cartography = input::flag("cartography");
inline constexpr auto set_sail = input::flag("set_sail");
inline constexpr auto lighthouse = input::flag("lighthouse");
inline constexpr auto bunks = input::flag("bunks");
inline constexpr auto attackers = input::counts("attackers", attacking_units, max_units);
inline constexpr auto has_phalanx = input::flag("phalanx");
inline constexpr auto has_ram = input::flag("ram");
inline constexpr auto has_divine_selection = input::flag("divine_selection");
inline constexpr auto has_ceramics = input::flag("ceramics");
inline constexpr auto has_trainer = input::flag("trainer");
inline constexpr auto has_shipwright = input::flag("shipwright");
inline constexpr auto has_conscription = input::flag("conscription");
inline constexpr auto has_plow = input::flag("plow");
inline constexpr auto has_mathematics = input::flag("mathematics");
inline constexpr auto has_strong_wine = input::flag("strong_wine");
inline constexpr auto has_commander = input::flag("commander");
inline constexpr auto has_captain = input::flag("captain");
inline constexpr auto has_high_priestess = input::flag("high_priestess");

/// The town that a command leaves from.
inline constexpr auto command_origin = input::line("town");

// These four come from the town that a page is about.
inline constexpr auto from_name = input::line("from_name");
inline constexpr auto recruits = input::counts("army", recruitable_units, max_units);
inline constexpr Amount max_population = 5000;
/// What the buildings leave.
inline constexpr auto army_population = input::whole("army_population", 0, max_population).optional();
/// What the buildings and the units leave.
inline constexpr auto free_population = input::whole("free_population", 0, max_population).required();

/// Each town researches for itself. The account has these too, for the towns that do not say.
inline constexpr std::array research_inputs{&meteorology,     &has_ceramics,     &has_trainer,
                                            &has_shipwright,  &has_conscription, &has_plow,
                                            &bunks,           &has_phalanx,      &has_mathematics,
                                            &has_ram,         &cartography,      &has_divine_selection,
                                            &has_strong_wine, &set_sail};

Section research_section(Text title);

namespace town {

inline constexpr auto name = input::line("name");
/// The town's number in the game, which its forum code needs.
inline constexpr auto game_id = input::whole("town_id", 1).optional();
inline constexpr PlaceInputs place{"x", "y", "island_type", "slot"};
inline constexpr auto points = input::whole("points", 0, 1'000'000);
inline constexpr auto units = input::counts("units", attacking_units, max_units);

inline constexpr auto buildings = input::counts("buildings", all_buildings, max_building_level);
inline constexpr auto aphrodite = input::flag("aphrodite");
inline constexpr auto land_expansions = input::whole("land_expansions", 0, max_land_expansions);

const Form& form();

/// What a command calls each town: its name if no other has that, or else its forum code or its #number.
std::vector<std::string> references(const std::vector<Inputs>& records);
/// As [town]12[/town]. It is empty if the town has no id.
std::string forum_code(const Inputs& record);
std::string forum_code(Amount id);
/// The town's name, or else its number. `index` counts from 0.
Message describe(const Inputs& record, std::size_t index);
FarmBonuses farm_bonuses(const Inputs& record);

} // namespace town

inline constexpr auto towns = input::records("towns", town::form, 0, limits::entries);

Amount points_of(const std::vector<Inputs>& records);

const AccountSchema& account_schema();
const Subject& town_subject();

namespace part {

/// The world and the player. Their points are those of their towns, unless they type them.
const AccountPart* player();
const AccountPart* common_research();
/// The town that a page is about, with its research, and its units to start an army from.
const AccountPart* home_town();
const AccountPart* all_towns();

} // namespace part

} // namespace vzorce::grepolis
