#include "games/ogame/planners/options.h"

#include "games/ogame/planners/path.h"
#include "games/ogame/rules/costs.h"
#include "games/ogame/rules/crawlers.h"
#include "games/ogame/rules/fields.h"
#include "games/ogame/rules/lifeform_bonuses.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

bool raises_production(int building) {
    return gives(building, Effect::Metal) || gives(building, Effect::Crystal) ||
           gives(building, Effect::Deuterium) || gives(building, Effect::TechnologyBoost);
}

} // namespace

/// Builds an option, and keeps a copy of the planet with the purchases so far applied.
class Appraiser::Draft {
public:
    Draft(const Appraiser& appraiser, Planet planet) : appraiser_(&appraiser), planet_(std::move(planet)) {}

    [[nodiscard]] const Planet& planet() const { return planet_; }

    /// Further levels of an item are merged into its earlier purchase.
    void buy(const Purchase& purchase) {
        if (purchase.to <= purchase.from) {
            return;
        }
        option_.price += price_of(purchase, planet_.buildings, appraiser_->player_);
        install(purchase, planet_);
        const auto earlier = std::ranges::find(option_.purchases, purchase.item, &Purchase::item);
        if (earlier == option_.purchases.end()) {
            option_.purchases.push_back(purchase);
        } else {
            earlier->to = purchase.to;
        }
    }

    void buy_next_level(int item, const Counts& levels) { buy({item, levels[item], levels[item] + 1}); }

    /// Also buys the research that the first level requires. Laboratories are left out, because they are
    /// cheap.
    void buy_research(int item, Amount level, const Counts& research) {
        buy({item, research[item], level});
        for (const Purchase& purchase : path_to(item, std::min<Amount>(level, 1), research)) {
            if (purchase.item != item && !is_building(purchase.item)) {
                buy(purchase);
            }
        }
    }

    void fill_crawlers() {
        buy({id::crawler, planet_.crawlers, useful_crawlers(planet_, appraiser_->player_)});
    }

    Option finish(std::optional<Boost> boost = {}) {
        option_.cost = appraiser_->policy_.rate.worth(option_.price);
        option_.boost = boost;
        return std::move(option_);
    }

    /// Buys the energy that the planet now lacks, where the policy allows a way.
    Option finish_powered(const Works& before, std::optional<Boost> boost = {}) {
        const Player& player = appraiser_->player_;
        const PlanPolicy& policy = appraiser_->policy_;
        Works works{.income = before.income,
                    .mines = before.mines,
                    .bonuses = planet_bonuses(planet_, player),
                    .energy_use = energy_use(planet_, player)};
        works.bonuses.insert(works.bonuses.end(), appraiser_->account_bonuses_.begin(),
                             appraiser_->account_bonuses_.end());
        for (const Resource resource : all_resources) {
            if (std::ranges::count(option_.purchases, mine_of[resource], &Purchase::item) > 0) {
                works.mines[resource] =
                    mine_output(resource, planet_.mine_level(resource), planet_, player.universe);
            }
        }
        if (const auto cover = cheapest_cover(works.energy_use.total, planet_, player, works.bonuses,
                                              policy.energy, policy.rate)) {
            for (const Purchase& purchase : cover->purchases) {
                buy(purchase);
            }
        }
        balance_energy(works, planet_, player);
        option_.yield = Yield(works, planet_, player);
        return finish(boost);
    }

private:
    const Appraiser* appraiser_;
    Planet planet_;
    Option option_;
};

Appraiser::Appraiser(Player player, PlanPolicy policy)
    : player_(std::move(player)), policy_(std::move(policy)), account_bonuses_(account_bonuses(player_)) {}

std::vector<Option> Appraiser::buildings(const Planet& planet) const {
    const Production now = produce(planet, player_);
    const bool crawlers = policy_.crawlers && player_.account.player_class == PlayerClass::Collector;
    const bool full = crawlers && planet.crawlers >= useful_crawlers(planet, player_);
    std::vector<Option> options;
    for (const Resource resource : all_resources) {
        Draft draft(*this, planet);
        draft.buy_next_level(mine_of[resource], planet.buildings);
        if (full && planet.crawlers > 0) {
            draft.fill_crawlers(); // Otherwise each mine level is followed by a step of eight crawlers
        }
        options.push_back(draft.finish_powered(now));
    }
    if (crawlers && !full) {
        Draft draft(*this, planet);
        draft.fill_crawlers();
        options.push_back(draft.finish_powered(now));
    }
    for (const auto& entry : planet.buildings) {
        if (policy_.lifeforms && is_lifeform(entry.id) && raises_production(entry.id)) {
            options.push_back(lifeform_building(entry.id, planet, now));
        }
    }
    if (now.energy_balance() < 0) {
        options.push_back(Draft(*this, planet).finish_powered(now));
    }
    return options;
}

Option Appraiser::lifeform_building(int item, const Planet& planet, const Works& works) const {
    Draft draft(*this, planet);
    draft.buy_next_level(item, planet.buildings);
    if (!gives(item, Effect::TechnologyBoost)) {
        return draft.finish_powered(works);
    }
    return draft.finish_powered(works, research_boost(draft.planet(), player_) +
                                           research_boost(planet, player_) * -1);
}

Option Appraiser::lifeform_research(int item, const Planet& planet) const {
    Draft draft(*this, planet);
    draft.buy_next_level(item, planet.lifeform_research);
    return draft.finish(boost_per_level(item, player_) * to_double(research_multiplier(planet)));
}

Option Appraiser::plasma(const Counts& research) const {
    Draft draft(*this, {});
    draft.buy_research(id::plasma_technology, research[id::plasma_technology] + 1, research);
    const PerResource<Rational> added = plasma_share();
    return draft.finish(Boost{each_resource([&](Resource resource) { return to_double(added[resource]); })});
}

Option Appraiser::colony(Planet bare, const Resources& mine_levels, Amount planets,
                         const Counts& research) const {
    const Production before = produce(bare, player_);
    Draft draft(*this, std::move(bare));
    if (!player_.universe.classic()) {
        draft.buy_research(id::astrophysics, astrophysics_for(planets + 1), research);
    }
    draft.buy({id::colony_ship, 0, 1});
    for (const Resource resource : all_resources) {
        draft.buy({mine_of[resource], 0, mine_levels[resource]});
    }
    return draft.finish_powered(before);
}

} // namespace vzorce::ogame
