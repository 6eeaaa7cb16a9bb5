// The research, classes, officers and bonuses that apply to all of a player's planets.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/data/resources.h"
#include "games/ogame/rules/universe.h"

#include <cstdint>

namespace vzorce::ogame {

// The values of both enums are the game's own class ids.
enum class PlayerClass : std::uint8_t { None, Collector, General, Discoverer };
enum class AllianceClass : std::uint8_t { None, Warriors, Traders, Researchers };

struct Officers {
    bool commander = false;
    bool admiral = false;
    bool engineer = false;
    bool geologist = false;
    bool technocrat = false;

    [[nodiscard]] constexpr bool all() const {
        return commander && admiral && engineer && geologist && technocrat;
    }
};

/// The totals on the game's lifeform bonus page, in percent. A reduction is a positive number.
struct LifeformBonuses {
    PerResource<double> production{};
    double energy = 0;
    double storage = 0;
    double player_class = 0; ///< Strengthens the player's own class
    double crawler = 0;
    double crawler_energy = 0;
    double research_time = 0;
    double phalanx = 0;
    double expedition_resources = 0;
    double expedition_ships = 0;
    double expedition_dark_matter = 0;
    double expedition_speed = 0;

    // By ship or defence.
    Percents weapon{};
    Percents shield{};
    Percents hull{};
    Percents cargo{};
    Percents speed{};
    Percents fuel{};

    // By building or research.
    Percents cost{};
    Percents time{};
};

/// Under the classic rules the class, the alliance class and the lifeform bonuses are left empty, so formulas
/// need not check the rule set.
struct Account {
    Counts research{};
    PlayerClass player_class = PlayerClass::None;
    AllianceClass alliance_class = AllianceClass::None;
    Officers officers{};
    LifeformBonuses lifeform{};

    /// A bonus of the class `owner` as a fraction, increased by the lifeform class bonus. It is 0 for a
    /// player of another class.
    [[nodiscard]] Rational class_share(PlayerClass owner, double in_percent) const {
        return player_class == owner ? share(in_percent) * (1 + share(lifeform.player_class)) : Rational();
    }
};

} // namespace vzorce::ogame
