#pragma once

#include "core/calculator/calculator.h"

#include <array>
#include <string_view>

namespace vzorce {

/// In the order of the menu. A new player starts in the first.
inline constexpr auto game_ids = std::to_array<std::string_view>({"ogame", "grepolis", "hexstats"});

/// Each has a file in platform/browser/modules/.
inline constexpr auto late_parts = std::to_array<LatePart>({
    {"ogame_planners", "ogame.next ogame.goal ogame.build_order ogame.energy ogame.lifeform_slots"},
    {"ogame_reports", "ogame.paste ogame.raids"},
    {"ogame_fleet",
     "ogame.flight ogame.fleet_save ogame.plunder ogame.espionage ogame.expedition ogame.phalanx ogame.missiles ogame.missile_strike ogame.moonshot ogame.moon ogame.moon_destruction"},
    {"ogame_combat", "ogame.battle ogame.fleet_search ogame.defence_plan ogame.strike"},
    {"grepolis_world", "grepolis.world"},
    {"grepolis_map", "grepolis.map"},
    {"grepolis_targets", "grepolis.targets"},
    {"grepolis_attack", "grepolis.attack grepolis.defence"},
    {"grepolis_timing", "grepolis.travel grepolis.operation grepolis.incoming"},
    {"grepolis_city", "grepolis.city grepolis.building grepolis.recruit grepolis.culture"},
});

} // namespace vzorce
