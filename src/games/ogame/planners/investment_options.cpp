#include "games/ogame/planners/investment_options.h"

#include "games/ogame/planners/build_order.h"
#include "games/ogame/planners/goal_path.h"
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

ResearchBonus plasma_level_bonus() {
    return {
        each_resource([added = plasma_share()](Resource resource) { return to_double(added[resource]); })};
}

} // namespace

/// Builds an option, and keeps a copy of the planet and the research with the purchases so far applied.
class OptionEvaluator::OptionBuilder {
public:
    OptionBuilder(const OptionEvaluator& evaluator, Planet planet, Counts research = {})
        : evaluator_(&evaluator), planet_(std::move(planet)), research_(std::move(research)) {}

    [[nodiscard]] const Planet& planet() const { return planet_; }
    [[nodiscard]] const Counts& research() const { return research_; }

    void buy(const Purchase& purchase) {
        if (purchase.to <= purchase.from) {
            return;
        }
        option_.price += price_of(purchase, planet_.buildings, evaluator_->player_);
        apply_purchase(purchase, planet_, research_);
        add_purchase(purchase, option_.purchases);
    }

    void list(const Purchase& owned) { option_.purchases.push_back(owned); }

    void buy_next_level(ItemId item, const Counts& levels) { buy({item, levels[item], levels[item] + 1}); }

    /// Buys the research that the item requires. For the laboratory, see InvestmentPlan::facilities.
    void buy_research_for(ItemId item) {
        for (const Purchase& purchase : prerequisites_for(item, research_)) {
            if (!is_building(purchase.item)) {
                buy(purchase);
            }
        }
    }

    /// Also buys the research that the first level requires.
    void buy_research(ItemId item, Amount level) {
        const Amount owned = research_[item];
        buy({item, owned, level});
        if (owned == 0) {
            buy_research_for(item);
        }
    }

    /// A planet's first crawlers come with the shipyard and the research that they require.
    void fill_crawlers() {
        const Amount owned = planet_.crawlers;
        buy({id::crawler, owned, useful_crawlers(planet_, evaluator_->player_)});
        if (owned > 0 || planet_.crawlers == 0) {
            return;
        }
        for (const Purchase& purchase : prerequisites_for(id::crawler, planet_.buildings)) {
            if (is_building(purchase.item) && purchase.item != id::research_lab) {
                buy(purchase);
            }
        }
        buy_research_for(id::crawler);
    }

    /// Buys a fleet for each expedition slot that Astrophysics has gained since `before`.
    std::optional<ResearchBonus> fill_expedition_slots(const Counts& before) {
        const ExpeditionModel& expeditions = evaluator_->expeditions_;
        const Amount slots = floor_sqrt(research_[id::astrophysics]) - floor_sqrt(before[id::astrophysics]);
        if (slots == 0 || !expeditions.flies()) {
            return std::nullopt;
        }
        for (const auto& [ship, count] : expeditions.fleet()) {
            buy({ship, 0, saturating_multiply(slots, count)});
        }
        return ResearchBonus{.expedition_slots = static_cast<double>(slots)};
    }

    InvestmentOption finish(std::optional<ResearchBonus> research_bonus = {}) {
        option_.cost = evaluator_->policy_.rate.worth(option_.price);
        option_.research_bonus = research_bonus;
        return std::move(option_);
    }

    /// Buys the energy that the planet now lacks, where the policy allows a way.
    InvestmentOption finish_with_energy(const ProductionTerms& before, PowerPlants& plants,
                                        std::optional<ResearchBonus> research_bonus = {}) {
        return finish_with_model(before, research_bonus, &plants);
    }

    /// Without `plants` it buys no energy.
    InvestmentOption finish_with_model(const ProductionTerms& before,
                                       std::optional<ResearchBonus> research_bonus, PowerPlants* plants) {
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
        if (const auto energy_plan =
                plants == nullptr
                    ? std::nullopt
                    : cheapest_energy_plan(terms.energy_use.total, planet_, player, terms.bonuses,
                                           policy.energy, policy.rate, *plants)) {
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
    Counts research_;
    InvestmentOption option_;
};

OptionEvaluator::OptionEvaluator(Player player, PlanPolicy policy)
    : player_(std::move(player)),
      policy_(std::move(policy)),
      account_bonuses_(account_bonuses(player_)),
      expeditions_(player_, policy_.expeditions, policy_.rate) {}

std::vector<InvestmentOption> OptionEvaluator::buildings(const Planet& planet, const Counts& research) const {
    const Production now = calculate_production(planet, player_);
    const bool crawlers = policy_.crawlers && player_.account.player_class == PlayerClass::Collector;
    const bool full = crawlers && planet.crawlers >= useful_crawlers(planet, player_);
    PowerPlants plants(planet, player_);
    std::vector<InvestmentOption> options;
    for (const Resource resource : all_resources) {
        OptionBuilder builder(*this, planet);
        builder.buy_next_level(mine_of[resource], planet.buildings);
        if (full && planet.crawlers > 0) {
            builder.fill_crawlers(); // Otherwise each mine level is followed by a step of eight crawlers
        }
        options.push_back(builder.finish_with_energy(now, plants));
    }
    if (crawlers && !full) {
        OptionBuilder builder(*this, planet, research);
        builder.fill_crawlers();
        options.push_back(builder.finish_with_energy(now, plants));
    }
    for (const auto& entry : planet.buildings) {
        if (policy_.lifeforms && is_lifeform(entry.id) && raises_production(entry.id)) {
            options.push_back(lifeform_building(entry.id, planet, now, plants));
        }
    }
    if (now.energy_balance() < 0) {
        options.push_back(OptionBuilder(*this, planet).finish_with_energy(now, plants));
    }
    return options;
}

InvestmentOption OptionEvaluator::lifeform_building(ItemId item, const Planet& planet,
                                                    const ProductionTerms& terms, PowerPlants& plants) const {
    OptionBuilder builder(*this, planet);
    builder.buy_next_level(item, planet.buildings);
    if (!has_effect(item, Effect::TechnologyBoost)) {
        return builder.finish_with_energy(terms, plants);
    }
    return builder.finish_with_energy(terms, plants,
                                      planet_research_bonus(builder.planet(), player_) +
                                          planet_research_bonus(planet, player_) * -1);
}

InvestmentOption OptionEvaluator::lifeform_research(ItemId item, const Planet& planet) const {
    OptionBuilder builder(*this, planet);
    builder.buy_next_level(item, planet.lifeform_research);
    return builder.finish(research_bonus_per_level(item, player_) * to_double(research_multiplier(planet)));
}

InvestmentOption OptionEvaluator::plasma(const Counts& research) const {
    OptionBuilder builder(*this, {}, research);
    builder.buy_research(id::plasma_technology, research[id::plasma_technology] + 1);
    return builder.finish(plasma_level_bonus());
}

InvestmentOption OptionEvaluator::expedition_slot(const Counts& research) const {
    OptionBuilder builder(*this, {}, research);
    const Amount slots = floor_sqrt(research[id::astrophysics]) + 1;
    builder.buy_research(id::astrophysics, slots * slots);
    return builder.finish(builder.fill_expedition_slots(research));
}

InvestmentOption OptionEvaluator::reach(ItemId item, Amount level, const Planet& planet,
                                        const Counts& research) const {
    Player player = player_;
    player.account.research = research;
    const Amount owned = levels_of(planet, player.account)[item];
    if (owned >= level) {
        return {};
    }
    OptionBuilder builder(*this, planet, research);
    builder.buy({item, owned, level});
    // Whoever has a level has what it requires, unless that is energy, which grows with the level.
    if (owned == 0 || (!is_lifeform(item) && energy_needed(item, level) > 0)) {
        for (const Purchase& purchase :
             path_to_goal(item, level, planet, player, policy_.energy, policy_.rate).purchases) {
            if (purchase.item != item) {
                builder.buy(purchase);
            }
        }
    }
    const ResearchBonus added = added_bonus(builder, planet, research);
    const Production before = calculate_production(planet, player_);
    const bool draws_more = energy_use(builder.planet(), player_).total > before.energy_use.total;
    PowerPlants plants(builder.planet(), player_);
    return builder.finish_with_model(before, added, draws_more ? &plants : nullptr);
}

InvestmentOption OptionEvaluator::under_way(const Purchase& purchase, const Planet& planet,
                                            const Counts& research) const {
    OptionBuilder builder(*this, planet, research);
    builder.buy(purchase);
    const ResearchBonus added = added_bonus(builder, planet, research);
    return builder.finish_with_model(calculate_production(planet, player_), added, nullptr);
}

ResearchBonus OptionEvaluator::added_bonus(OptionBuilder& builder, const Planet& planet,
                                           const Counts& research) const {
    const Amount plasma = player_.universe.classic()
                              ? 0
                              : builder.research()[id::plasma_technology] - research[id::plasma_technology];
    return builder.fill_expedition_slots(research).value_or(ResearchBonus()) +
           planet_research_bonus(builder.planet(), player_) + planet_research_bonus(planet, player_) * -1 +
           plasma_level_bonus() * static_cast<double>(plasma);
}

InvestmentOption OptionEvaluator::colony(Planet empty_planet, const Resources& mine_levels, Amount planets,
                                         const Counts& research) const {
    const Production before = calculate_production(empty_planet, player_);
    const Amount astrophysics =
        std::max(astrophysics_for(planets + 1), astrophysics_for_position(empty_planet.position));
    OptionBuilder builder(*this, std::move(empty_planet), research);
    if (!player_.universe.classic()) {
        builder.buy_research(id::astrophysics, astrophysics);
    }
    if (planets < policy().planets_with_ships) {
        builder.list(owned_colony_ship);
    } else {
        builder.buy({id::colony_ship, 0, 1});
        if (planets == 1) { // Whoever has a colony has built the ship before
            builder.buy_research_for(id::colony_ship);
        }
    }
    for (const Resource resource : all_resources) {
        builder.buy({mine_of[resource], 0, mine_levels[resource]});
    }
    const std::optional<ResearchBonus> slots = builder.fill_expedition_slots(research);
    PowerPlants plants(builder.planet(), player_);
    return builder.finish_with_energy(before, plants, slots);
}

} // namespace vzorce::ogame
