// The candidates for the next step of an investment plan, each with its price and its effect.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/planners/expedition_model.h"
#include "games/ogame/planners/investment_plan.h"
#include "games/ogame/planners/production_model.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

struct InvestmentOption {
    std::vector<Purchase> purchases{};
    Resources price{};
    double cost = 0;                               ///< In metal
    std::optional<ProductionModel> model{};        ///< The planet's production afterwards, if it changes
    std::optional<ResearchBonus> research_bonus{}; ///< Added on every planet
};

/// Prices options for the player as at the start of the plan. Research that the plan adds later counts as a
/// ResearchBonus.
class OptionEvaluator {
public:
    OptionEvaluator(Player player, PlanPolicy policy);

    [[nodiscard]] const Player& player() const { return player_; }
    [[nodiscard]] const PlanPolicy& policy() const { return policy_; }

    [[nodiscard]] const ExpeditionModel& expeditions() const { return expeditions_; }

    // `research` has the levels that the plan has reached.

    /// The options on one planet: the next level of each mine and of each lifeform building that it has, a
    /// full set of crawlers, and covering an energy shortage. Each includes the energy that it needs.
    [[nodiscard]] std::vector<InvestmentOption> buildings(const Planet& planet, const Counts& research) const;

    /// The next level of a lifeform research.
    [[nodiscard]] InvestmentOption lifeform_research(ItemId item, const Planet& planet) const;

    [[nodiscard]] InvestmentOption plasma(const Counts& research) const;
    /// The Astrophysics for one more expedition at a time, and its fleet.
    [[nodiscard]] InvestmentOption expedition_slot(const Counts& research) const;
    /// A level of any building or research, with all that it requires and the energy that it draws.
    [[nodiscard]] InvestmentOption reach(ItemId item, Amount level, const Planet& planet,
                                         const Counts& research) const;
    /// The effect of a purchase alone, which is paid for already.
    [[nodiscard]] InvestmentOption under_way(const Purchase& purchase, const Planet& planet,
                                             const Counts& research) const;
    /// A new colony for an empire that has `planets` planets.
    [[nodiscard]] InvestmentOption colony(Planet empty_planet, const Resources& mine_levels, Amount planets,
                                          const Counts& research) const;

private:
    class OptionBuilder;

    /// What the builder's purchases add on every planet. `planet` and `research` are as before them.
    [[nodiscard]] ResearchBonus added_bonus(OptionBuilder& builder, const Planet& planet,
                                            const Counts& research) const;
    [[nodiscard]] InvestmentOption lifeform_building(ItemId item, const Planet& planet,
                                                     const ProductionTerms& terms, PowerPlants& plants) const;

    Player player_;
    PlanPolicy policy_;
    std::vector<Bonus> account_bonuses_;
    ExpeditionModel expeditions_;
};

} // namespace vzorce::ogame
