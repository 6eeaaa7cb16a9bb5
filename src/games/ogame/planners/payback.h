// What to build next: again and again, whatever in the whole empire pays for itself soonest.
#pragma once

#include "games/ogame/planners/cover.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

struct Empire {
    Player player;
    std::vector<Planet> planets;
};

struct PlanPolicy {
    TradeRate rate{};
    EnergyPolicy energy{.energy_technology = false};
    bool plasma = true;
    bool crawlers = true;
    bool lifeforms = true;
    /// A bare planet, if new colonies compete. Each is built up to the empire's average mines.
    std::optional<Planet> colony{};
};

struct Investment {
    /// Empty for research of the account. One past the last planet so far for a new colony.
    std::optional<std::size_t> planet;
    /// What it is about, and then what that needs.
    std::vector<Purchase> purchases;
    Resources price;
    // In metal.
    double cost = 0;
    double hourly_gain = 0;

    [[nodiscard]] double payback_hours() const { return cost / hourly_gain; }
};

struct Plan {
    double hourly_before = 0; ///< The empire's production, in metal
    std::vector<Investment> investments{};
};

/// Shorter than `length` only if nothing more pays, or the prices outgrow an answer.
Plan plan_investments(Empire empire, const PlanPolicy& policy, std::size_t length);

} // namespace vzorce::ogame
