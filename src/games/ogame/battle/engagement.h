// A battle in the game's terms: the fleets, the universe and the target's resources.
#pragma once

#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/battle/forces.h"
#include "games/ogame/data/resources.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/flight.h"
#include "games/ogame/rules/moon.h"

#include <array>
#include <optional>
#include <vector>

namespace vzorce::ogame::battle {

inline constexpr double usual_reaper_percent = 25;

struct Fleet {
    Account account{};
    Counts units{};                   ///< Includes stored missiles, which do not fight
    std::optional<Amount> distance{}; ///< The distance that an attacker flies
};

struct Engagement {
    Universe universe{};
    std::array<std::vector<Fleet>, 2> fleets{};
    Switches switches{};
    int throttle = full_throttle;

    Amount missiles = 0; ///< The first attacker fires them before the battle
    std::optional<int> missile_target{};

    Resources lootable{};
    MoonSite moon_site{};
    double reaper_percent = usual_reaper_percent;
    double harvest_percent = 100;       ///< The part of the debris field that counts as profit
    PerResource<double> worth{1, 1, 1}; ///< The weight of each resource in the profit

    /// Returns a default account if there is no attacker.
    [[nodiscard]] const Account& leader() const;
    [[nodiscard]] double worth_of(const Resources& resources) const;
};

/// The fleet and the unit type that one of the engine's groups comes from.
struct Post {
    std::size_t fleet = 0;
    int unit = 0;
    Amount count = 0; ///< Before the missiles
};

/// The groups of both sides at the start of the battle, after the missile attack.
struct Lineup {
    std::array<std::vector<Post>, 2> posts; ///< One for each group
    Forces forces;
    std::size_t struck_fleet = 0; ///< The first defender that has defence
    Counts missile_losses;
};

Lineup line_up(const Engagement& engagement, Steps steps = {});

/// Empty unless the fleet has a distance to fly.
Trip trip_of(const Fleet& fleet, const Engagement& engagement, Steps steps = {});

/// The cost of the attackers' fuel and missiles.
Resources expenses_of(const Engagement& engagement);

Resources price_of(const Counts& units, Ruleset ruleset);

} // namespace vzorce::ogame::battle
