#include "games/ogame/planners/investment_options.h"

#include "games/ogame/planners/build_order.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/crawlers.h"
#include "games/ogame/rules/economy/fields.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

bool raises_production(ItemId building) {
    return has_effect(building, Effect::Metal) || has_effect(building, Effect::Crystal) ||
           has_effect(building, Effect::Deuterium) || has_effect(building, Effect::TechnologyBoost);
}

} // namespace

/// Builds an option, and keeps a copy of the planet with the purchases so far applied.
class OptionEvaluator::OptionBuilder {
public:
    OptionBuilder(const OptionEvaluator& evaluator, Planet planet)
        : evaluator_(&evaluator), planet_(std::move(planet)) {}

    [[nodiscard]] const Planet& planet() const { return planet_; }

    /// Further levels of an item are merged into its earlier purchase.
    void buy(const Purchase& purchase) {
        if (purchase.to <= purchase.from) {
            return;
        }
        option_.price += price_of(purchase, planet_.buildings, evaluator_->player_);
        apply_purchase(purchase, planet_);
        const auto earlier = std::ranges::find(option_.purchases, purchase.item, &Purchase::item);
        if (earlier == option_.purchases.end()) {
            option_.purchases.push_back(purchase);
        } else {
            earlier->to = purchase.to;
        }
    }

    void buy_next_level(ItemId item, const Counts& levels) { buy({item, levels[item], levels[item] + 1}); }

    /// Also buys the research that the first level requires. Laboratories are left out, because they are
    /// cheap.
    void buy_research(ItemId item, Amount level, const Counts& research) {
        buy({item, research[item], level});
        for (const Purchase& purchase : build_order_for(item, std::min<Amount>(level, 1), research)) {
            if (purchase.item != item && !is_building(purchase.item)) {
                buy(purchase);
            }
        }
    }

    void fill_crawlers() {
        buy({id::crawler, planet_.crawlers, useful_crawlers(planet_, evaluator_->player_)});
    }

    InvestmentOption finish(std::optional<ResearchBonus> research_bonus = {}) {
        option_.cost = evaluator_->policy_.rate.worth(option_.price);
        option_.research_bonus = research_bonus;
        return std::move(option_);
    }

    /// Buys the energy that the planet now lacks, where the policy allows a way.
    InvestmentOption finish_with_energy(const ProductionTerms& before,
                                        std::optional<ResearchBonus> research_bonus = {}) {
        const Player& player = evaluator_->player_;
        const PlanPolicy& policy = evaluator_->policy_;
        ProductionTerms terms{.income = before.income,
                              .mines = before.mines,
                              .bonuses = planet_bonuses(planet_, player),
                              .energy_use = energy_use(planet_, player)};
        terms.bonuses.insert(terms.bonuses.end(), evaluator_->account_bonuses_.begin(),
                             evaluator_->account_bonuses_.end());
        for (const Resource resource : all_resources) {
            if (std::ranges::count(option_.purchases, mine_of[resource], &Purchase::item) > 0) {
                terms.mines[resource] =
                    mine_output(resource, planet_.mine_level(resource), planet_, player.universe);
            }
        }
        if (const auto energy_plan = cheapest_energy_plan(terms.energy_use.total, planet_, player,
                                                          terms.bonuses, policy.energy, policy.rate)) {
            for (const Purchase& purchase : energy_plan->purchases) {
                buy(purchase);
            }
        }
        balance_energy(terms, planet_, player);
        option_.model = ProductionModel(terms, planet_, player);
        return finish(research_bonus);
    }

private:
    const OptionEvaluator* evaluator_;
    Planet planet_;
    InvestmentOption option_;
};

OptionEvaluator::OptionEvaluator(Player player, PlanPolicy policy)
    : player_(std::move(player)), policy_(std::move(policy)), account_bonuses_(account_bonuses(player_)) {}

std::vector<InvestmentOption> OptionEvaluator::buildings(const Planet& planet) const {
    const Production now = calculate_production(planet, player_);
    const bool crawlers = policy_.crawlers && player_.account.player_class == PlayerClass::Collector;
    const bool full = crawlers && planet.crawlers >= useful_crawlers(planet, player_);
    std::vector<InvestmentOption> options;
    for (const Resource resource : all_resources) {
        OptionBuilder builder(*this, planet);
        builder.buy_next_level(mine_of[resource], planet.buildings);
        if (full && planet.crawlers > 0) {
            builder.fill_crawlers(); // Otherwise each mine level is followed by a step of eight crawlers
        }
        options.push_back(builder.finish_with_energy(now));
    }
    if (crawlers && !full) {
        OptionBuilder builder(*this, planet);
        builder.fill_crawlers();
        options.push_back(builder.finish_with_energy(now));
    }
    for (const auto& entry : planet.buildings) {
        if (policy_.lifeforms && is_lifeform(entry.id) && raises_production(entry.id)) {
            options.push_back(lifeform_building(entry.id, planet, now));
        }
    }
    if (now.energy_balance() < 0) {
        options.push_back(OptionBuilder(*this, planet).finish_with_energy(now));
    }
    return options;
}

InvestmentOption OptionEvaluator::lifeform_building(ItemId item, const Planet& planet,
                                                    const ProductionTerms& terms) const {
    OptionBuilder builder(*this, planet);
    builder.buy_next_level(item, planet.buildings);
    if (!has_effect(item, Effect::TechnologyBoost)) {
        return builder.finish_with_energy(terms);
    }
    return builder.finish_with_energy(terms, planet_research_bonus(builder.planet(), player_) +
                                                 planet_research_bonus(planet, player_) * -1);
}

InvestmentOption OptionEvaluator::lifeform_research(ItemId item, const Planet& planet) const {
    OptionBuilder builder(*this, planet);
    builder.buy_next_level(item, planet.lifeform_research);
    return builder.finish(research_bonus_per_level(item, player_) * to_double(research_multiplier(planet)));
}

InvestmentOption OptionEvaluator::plasma(const Counts& research) const {
    OptionBuilder builder(*this, {});
    builder.buy_research(id::plasma_technology, research[id::plasma_technology] + 1, research);
    const PerResource<Rational> added = plasma_share();
    return builder.finish(
        ResearchBonus{each_resource([&](Resource resource) { return to_double(added[resource]); })});
}

InvestmentOption OptionEvaluator::colony(Planet empty_planet, const Resources& mine_levels, Amount planets,
                                         const Counts& research) const {
    const Production before = calculate_production(empty_planet, player_);
    OptionBuilder builder(*this, std::move(empty_planet));
    if (!player_.universe.classic()) {
        builder.buy_research(id::astrophysics, astrophysics_for(planets + 1), research);
    }
    builder.buy({id::colony_ship, 0, 1});
    for (const Resource resource : all_resources) {
        builder.buy({mine_of[resource], 0, mine_levels[resource]});
    }
    return builder.finish_with_energy(before);
}

} // namespace vzorce::ogame
