// The candidates for the next step of an investment plan, each with its price and its effect.
#pragma once

#include "games/ogame/planners/payback.h"
#include "games/ogame/planners/yield.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

struct Option {
    std::vector<Purchase> purchases{};
    Resources price{};
    double cost = 0;              ///< In metal
    std::optional<Yield> yield{}; ///< The planet's production afterwards, if it changes
    std::optional<Boost> boost{}; ///< Added on every planet
};

/// Prices options for the player as at the start of the plan. Research that the plan adds later counts as a
/// ResearchBonus.
class Appraiser {
public:
    Appraiser(Player player, PlanPolicy policy);

    [[nodiscard]] const Player& player() const { return player_; }
    [[nodiscard]] const PlanPolicy& policy() const { return policy_; }

    /// The options on one planet: the next level of each mine and of each lifeform building that it has, a
    /// full set of crawlers, and covering an energy shortage. Each includes the energy that it needs.
    [[nodiscard]] std::vector<Option> buildings(const Planet& planet) const;

    /// The next level of a lifeform research.
    [[nodiscard]] Option lifeform_research(int item, const Planet& planet) const;

    // `research` has the levels that the plan has reached.
    [[nodiscard]] Option plasma(const Counts& research) const;
    /// A new colony for an empire that has `planets` planets.
    [[nodiscard]] Option colony(Planet bare, const Resources& mine_levels, Amount planets,
                                const Counts& research) const;

private:
    class Draft;

    [[nodiscard]] Option lifeform_building(int item, const Planet& planet, const Works& works) const;

    Player player_;
    PlanPolicy policy_;
    std::vector<Bonus> account_bonuses_;
};

} // namespace vzorce::ogame
