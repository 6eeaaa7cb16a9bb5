// The things that compete for a place in a plan, each with its price and its effect.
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
    std::optional<Yield> yield{}; ///< Of its planet afterwards, if that changes
    std::optional<Boost> boost{}; ///< For the whole empire
};

/// Prices options for the player as the plan found them: what research adds later is a Boost.
class Appraiser {
public:
    Appraiser(Player player, PlanPolicy policy);

    [[nodiscard]] const Player& player() const { return player_; }
    [[nodiscard]] const PlanPolicy& policy() const { return policy_; }

    /// The next level of each mine and of each lifeform building that the planet has begun, a full set of
    /// crawlers, and an end to a shortage. Each comes with the energy that it needs.
    [[nodiscard]] std::vector<Option> buildings(const Planet& planet) const;

    /// Its next level.
    [[nodiscard]] Option lifeform_research(int item, const Planet& planet) const;

    // `research` has the levels that the plan has reached.
    [[nodiscard]] Option plasma(const Counts& research) const;
    /// One planet more than `planets`.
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
