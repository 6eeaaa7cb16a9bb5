// A battle in the game's terms: the fleets, the universe and the target's resources.
#pragma once

#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/battle/forces.h"
#include "games/ogame/data/resources.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/fleet/flight.h"
#include "games/ogame/rules/fleet/moon.h"

#include <array>
#include <optional>
#include <vector>

namespace vzorce::ogame::battle {

inline constexpr double default_reaper_percent = 25;

struct Fleet {
    Account account{};
    Counts units{};                   ///< Includes stored missiles, which do not fight
    std::optional<Amount> distance{}; ///< The distance that an attacker flies
};

struct BattleSetup {
    Universe universe{};
    std::array<std::vector<Fleet>, 2> fleets{};
    RuleSwitches switches{};
    int throttle = full_throttle;

    Amount missiles = 0; ///< The first attacker fires them before the battle
    std::optional<ItemId> missile_target{};

    Resources lootable{};
    MoonModifiers moon_modifiers{};
    double reaper_percent = default_reaper_percent;
    double harvest_percent = 100;       ///< The part of the debris field that counts as profit
    PerResource<double> worth{1, 1, 1}; ///< The weight of each resource in the profit

    /// Returns a default account if there is no attacker.
    [[nodiscard]] const Account& first_attacker() const;
    [[nodiscard]] double worth_of(const Resources& resources) const;
};

/// The fleet and the unit type that one of the engine's groups comes from.
struct GroupOrigin {
    std::size_t fleet = 0;
    ItemId unit{};
    Amount count = 0; ///< Before the missiles
};

/// The groups of both sides at the start of the battle, after the missile attack.
struct Lineup {
    std::array<std::vector<GroupOrigin>, 2> origins; ///< One for each group
    Forces forces;
    std::size_t missile_target_fleet = 0; ///< The first defender that has defence
    Counts missile_losses;
};

Lineup line_up(const BattleSetup& setup, Steps steps = {});

/// Empty unless the fleet has a distance to fly.
Trip trip_of(const Fleet& fleet, const BattleSetup& setup, Steps steps = {});

/// The cost of the attackers' fuel and missiles.
Resources expenses_of(const BattleSetup& setup);

Resources price_of(const Counts& units, Ruleset ruleset);

} // namespace vzorce::ogame::battle
