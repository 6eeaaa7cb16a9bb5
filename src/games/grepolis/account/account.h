// A Grepolis account: the world, the player's points, research and advisers, and their towns.
#pragma once

#include "core/calculator/account.h"
#include "games/grepolis/data/units.h"

namespace vzorce::grepolis {

inline constexpr auto attacker_points = input::whole("attacker_points", 1).required();
inline constexpr auto morale_active = input::flag("morale_active").with_default(true);
inline constexpr auto city_floor = input::flag("city_floor").with_default(true);
inline constexpr auto night_percent = input::decimal("night_percent", 0, 1000).with_default(100);
inline constexpr auto luck_range = input::decimal("luck_range_percent", 0, 50).with_default(30);
inline constexpr Amount max_coordinate = 999;
inline constexpr auto from_x = input::whole("from_x", 0, max_coordinate).optional();
inline constexpr auto from_y = input::whole("from_y", 0, max_coordinate).optional();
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
inline constexpr auto has_commander = input::flag("commander");
inline constexpr auto has_captain = input::flag("captain");
inline constexpr auto has_high_priestess = input::flag("high_priestess");

/// Each town researches for itself. The account has these too, for the towns that do not say.
inline constexpr std::array research_inputs{
    &meteorology, &bunks, &has_phalanx, &has_ram, &cartography, &has_divine_selection, &set_sail};

Section research_section(Text title);

namespace town {

inline constexpr auto name = input::line("name");
inline constexpr auto x = input::whole("x", 0, max_coordinate).optional();
inline constexpr auto y = input::whole("y", 0, max_coordinate).optional();
inline constexpr auto points = input::whole("points", 0, 1'000'000);
inline constexpr auto units = input::counts("units", attacking_units, max_units);

const Form& form();

} // namespace town

inline constexpr auto towns = input::records("towns", town::form, 0, 500);

Amount points_of(const std::vector<Inputs>& records);

const AccountSchema& account_schema();

namespace part {

/// The world and the player. Their points are those of their towns, unless they type them.
const AccountPart* player();
const AccountPart* common_research();
/// The town that an army leaves from, with its research, and its units to start `attackers` from.
const AccountPart* home_town();
const AccountPart* all_towns();

} // namespace part

} // namespace vzorce::grepolis
