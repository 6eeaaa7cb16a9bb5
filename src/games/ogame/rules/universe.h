// A server's settings. Percentages stay as typed, which is cheap to read; `share` makes one exact.
#pragma once

#include "core/base/rational.h"
#include "games/ogame/data/ruleset.h"

namespace vzorce::ogame {

/// share(12.5) is exactly 1/8.
inline Rational share(double in_percent) {
    return in_percent == 0 ? Rational() : percent(exact(in_percent));
}

/// The class bonuses before the lifeform class bonus: see Account::class_share.
struct ClassSettings {
    double collector_production_percent = 25;
    double collector_energy_percent = 10;
    double collector_crawler_percent = 50;
    double collector_speed_percent = 100;
    double collector_cargo_percent = 25;
    double general_speed_percent = 100;
    double general_fuel_percent = 25;
    double general_cargo_percent = 20;
    double discoverer_research_percent = 25;
    double discoverer_phalanx_percent = 20;
    double discoverer_expedition_percent = 50;
};

struct Universe {
    Ruleset ruleset = Ruleset::Current;

    double economy_speed = 1;
    double research_speed = 1; ///< Includes the economy speed, as in the game's server list
    double peaceful_fleet_speed = 1;
    double war_fleet_speed = 1;
    double holding_fleet_speed = 1;

    int galaxies = 9;
    int systems = 499;
    bool circular_galaxies = false;
    bool circular_systems = false;
    bool skips_systems = false; ///< Empty or inactive systems add no distance

    double fuel_factor = 1;
    double hyperspace_cargo_percent = 5; ///< For each level
    bool probe_storage = false;

    double debris_percent = 30;
    double defence_debris_percent = 0;
    bool deuterium_in_debris = false;
    double repair_percent = 70;
    bool rapid_fire = true;

    Amount bonus_fields = 0;
    Amount top_score = 0;
    ClassSettings classes{};

    [[nodiscard]] constexpr bool classic() const { return ruleset == Ruleset::Classic; }
};

} // namespace vzorce::ogame
