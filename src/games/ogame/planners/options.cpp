#include "games/ogame/planners/options.h"

#include "games/ogame/planners/path.h"
#include "games/ogame/rules/costs.h"
#include "games/ogame/rules/crawlers.h"
#include "games/ogame/rules/fields.h"
#include "games/ogame/rules/lifeform_bonuses.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

/// An option in the making, with its planet as the purchases so far leave it.
class Draft {
public:
    Draft(Planet planet, const Player& player, const PlanPolicy& policy)
        : planet_(std::move(planet)), player_(&player), policy_(&policy) {}

    [[nodiscard]] const Planet& planet() const { return planet_; }

    void buy(const Purchase& purchase) {
        if (purchase.to > purchase.from) {
            option_.price += price_of(purchase, planet_.buildings, *player_);
            option_.purchases.push_back(purchase);
            install(purchase, planet_);
        }
    }

    void buy_next_level(int item, const Counts& levels) { buy({item, levels[item], levels[item] + 1}); }

    /// With the research that its first level needs. Laboratories are taken for granted, as they are cheap.
    void buy_research(int item, Amount level, const Counts& research) {
        buy({item, research[item], level});
        if (research[item] == 0 && level > 0) {
            for (const Purchase& purchase : path_to(item, 1, research)) {
                if (purchase.item != item && !is_building(purchase.item)) {
                    buy_level_of_run(purchase);
                }
            }
        }
    }

    void fill_crawlers() { buy({id::crawler, planet_.crawlers, useful_crawlers(planet_, *player_)}); }

    Option finish(std::optional<Boost> boost = {}) && {
        option_.cost = policy_->rate.worth(option_.price);
        option_.boost = boost;
        return std::move(option_);
    }

    /// Buys the energy that the planet now lacks, where the policy allows a way.
    Option finish_powered(std::optional<Boost> boost = {}) && {
        const Amount used = energy_use(planet_, *player_).total;
        const std::vector<Bonus> bonuses = all_bonuses(planet_, *player_);
        if (const auto cover =
                cheapest_cover(used, planet_, *player_, bonuses, policy_->energy, policy_->rate)) {
            for (const Purchase& purchase : cover->purchases) {
                buy(purchase);
            }
        }
        option_.yield = Yield(planet_, *player_);
        return std::move(*this).finish(boost);
    }

private:
    /// Joins the level to an earlier purchase of its item.
    void buy_level_of_run(const Purchase& level) {
        const auto run = std::ranges::find(option_.purchases, level.item, &Purchase::item);
        if (run == option_.purchases.end()) {
            buy(level);
        } else {
            option_.price += price_of(level, planet_.buildings, *player_);
            run->to = level.to;
        }
    }

    Planet planet_;
    const Player* player_;
    const PlanPolicy* policy_;
    Option option_;
};

bool builds_crawlers(const Player& player, const PlanPolicy& policy) {
    return policy.crawlers && player.account.player_class == PlayerClass::Collector;
}

void add_lifeform_buildings(const Planet& planet, const Player& player, const PlanPolicy& policy,
                            std::vector<Option>& options) {
    for (const auto& entry : planet.buildings) {
        const int item = entry.id;
        const bool boosts = gives(item, Effect::TechnologyBoost);
        if (boosts || std::ranges::any_of(all_resources, [item](Resource resource) {
                return gives(item, production_effect[resource]);
            })) {
            Draft draft(planet, player, policy);
            draft.buy_next_level(item, planet.buildings);
            const std::optional<Boost> boost = boosts ? std::optional(research_boost(draft.planet(), player) +
                                                                      research_boost(planet, player) * -1)
                                                      : std::nullopt;
            options.push_back(std::move(draft).finish_powered(boost));
        }
    }
}

} // namespace

std::vector<Option> building_options(const Planet& planet, const Player& player, const PlanPolicy& policy) {
    std::vector<Option> options;
    const bool crawlers = builds_crawlers(player, policy);
    const bool full = crawlers && planet.crawlers >= useful_crawlers(planet, player);
    for (const Resource resource : all_resources) {
        Draft draft(planet, player, policy);
        draft.buy_next_level(mine_of[resource], planet.buildings);
        if (full && planet.crawlers > 0) {
            draft.fill_crawlers(); // Or else eight crawlers would follow each mine as a step of their own
        }
        options.push_back(std::move(draft).finish_powered());
    }
    if (crawlers && !full) {
        Draft draft(planet, player, policy);
        draft.fill_crawlers();
        options.push_back(std::move(draft).finish_powered());
    }
    if (policy.lifeforms) {
        add_lifeform_buildings(planet, player, policy, options);
    }
    if (produce(planet, player).energy_balance() < 0) {
        options.push_back(Draft(planet, player, policy).finish_powered());
    }
    return options;
}

Option lifeform_research_option(int item, const Planet& planet, const Player& player,
                                const PlanPolicy& policy) {
    Draft draft(planet, player, policy);
    draft.buy_next_level(item, planet.lifeform_research);
    return std::move(draft).finish(boost_per_level(item, player) * to_double(research_multiplier(planet)));
}

Option plasma_option(const Counts& research, const Player& player, const PlanPolicy& policy) {
    Draft draft({}, player, policy);
    draft.buy_research(id::plasma_technology, research[id::plasma_technology] + 1, research);
    const PerResource<Rational> added = plasma_share();
    return std::move(draft).finish(
        Boost{each_resource([&](Resource resource) { return to_double(added[resource]); })});
}

Option colony_option(Planet colony, const Resources& mine_levels, Amount planets, const Counts& research,
                     const Player& player, const PlanPolicy& policy) {
    Draft draft(std::move(colony), player, policy);
    draft.buy({id::colony_ship, 0, 1});
    if (!player.universe.classic()) {
        draft.buy_research(id::astrophysics, astrophysics_for(planets + 1), research);
    }
    for (const Resource resource : all_resources) {
        draft.buy({mine_of[resource], 0, mine_levels[resource]});
    }
    return std::move(draft).finish_powered();
}

} // namespace vzorce::ogame
