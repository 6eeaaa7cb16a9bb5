#include "games/ogame/planners/payback.h"

#include "games/ogame/planners/options.h"
#include "games/ogame/rules/fields.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

bool can_be_bought(const Option& option) {
    if (option.purchases.empty() || !fits(total(option.price))) {
        return false;
    }
    const Purchase& leader = option.purchases.front();
    return is_unit(leader.item) || leader.to <= max_level;
}

/// Caches the price of every option, and recalculates only those that a step affects.
class Planner {
public:
    Planner(Empire empire, const PlanPolicy& plan_policy)
        : appraiser_(std::move(empire.player), plan_policy), research_(appraiser_.player().account.research) {
        for (Planet& planet : empire.planets) {
            Colony& colony = colonies_.emplace_back(std::move(planet));
            colony.yield =
                Yield(produce(colony.planet, appraiser_.player()), colony.planet, appraiser_.player());
            colony.buildings = appraiser_.buildings(colony.planet);
            price_research(colony);
        }
        price_plasma();
    }

    [[nodiscard]] double hourly(const Boost& boost) const {
        double sum = 0;
        for (const Colony& colony : colonies_) {
            sum += worth(colony.yield, boost);
        }
        return sum;
    }

    /// Applies and returns the option with the shortest payback time. The first one wins a tie.
    std::optional<Investment> take_best() {
        add_up_planets();
        Choice best;
        for (std::size_t index = 0; index < colonies_.size(); ++index) {
            const Colony& colony = colonies_[index];
            for (const std::vector<Option>* options : {&colony.buildings, &colony.research}) {
                for (const Option& option : *options) {
                    consider(option, index, colony.yield, best);
                }
            }
        }
        consider(plasma_, std::nullopt, {}, best);
        consider(expansion_, colonies_.size(), {}, best);
        if (best.option == nullptr) {
            return std::nullopt;
        }
        Option taken = *best.option;
        apply(taken, best.planet);
        return Investment{best.planet, std::move(taken.purchases), taken.price, taken.cost, best.gain};
    }

private:
    struct Colony {
        explicit Colony(Planet settled) : planet(std::move(settled)) {}

        Planet planet;
        Yield yield;
        std::vector<Option> buildings;
        std::vector<Option> research;
    };

    struct Choice {
        const Option* option = nullptr;
        std::optional<std::size_t> planet;
        double gain = 0;
    };

    [[nodiscard]] const PlanPolicy& policy() const { return appraiser_.policy(); }

    [[nodiscard]] double worth(const Yield& yield, const Boost& boost) const {
        return policy().rate.worth(yield.hourly(boost));
    }

    [[nodiscard]] double gain_of(const Boost& added) const {
        if (added.crawler_strength != 0) { // The crawler cap must be checked for each planet
            return hourly(boost_ + added) - hourly_;
        }
        return policy().rate.worth(
            each_resource([&](Resource resource) { return mines_[resource] * added.mines[resource]; }));
    }

    void consider(const Option& option, std::optional<std::size_t> planet, const Yield& before,
                  Choice& best) const {
        double gain = option.boost ? gain_of(*option.boost) : 0;
        if (option.yield) {
            const Boost boost = option.boost ? boost_ + *option.boost : boost_;
            gain += worth(*option.yield, boost) - worth(before, boost);
        }
        const bool sooner = best.option == nullptr || option.cost * best.gain < best.option->cost * gain;
        if (gain > 0 && sooner && can_be_bought(option)) {
            best = {&option, planet, gain};
        }
    }

    /// Updates the sums over all planets, and the option of a new colony.
    void add_up_planets() {
        hourly_ = hourly(boost_);
        mines_ = {};
        Resources levels;
        for (const Colony& colony : colonies_) {
            for (const Resource resource : all_resources) {
                mines_[resource] += colony.yield.mines()[resource];
                levels[resource] += colony.planet.mine_level(resource);
            }
        }
        const auto planets = static_cast<Amount>(colonies_.size());
        const Resources average =
            each_resource([&](Resource resource) { return levels[resource] / std::max<Amount>(planets, 1); });
        const std::optional<Planet>& bare = policy().colony;
        if (bare && average != expansion_levels_) {
            const bool room = !appraiser_.player().universe.classic() || planets < classic_planet_limit;
            expansion_ = room ? appraiser_.colony(*bare, average, planets, research_) : Option();
            expansion_levels_ = average;
        }
    }

    void price_research(Colony& colony) const {
        if (policy().lifeforms) {
            for (const auto& entry : colony.planet.lifeform_research) {
                colony.research.push_back(appraiser_.lifeform_research(entry.id, colony.planet));
            }
        }
    }

    void price_plasma() {
        if (policy().plasma && !appraiser_.player().universe.classic()) {
            plasma_ = appraiser_.plasma(research_);
        }
    }

    void apply(const Option& option, std::optional<std::size_t> planet) {
        boost_ = boost_ + option.boost.value_or(Boost());
        if (planet == colonies_.size()) {
            colonies_.emplace_back(policy().colony.value_or(Planet()));
            expansion_levels_.reset();
        }
        for (const Purchase& purchase : option.purchases) {
            if (category_of(purchase.item) == Category::Research) {
                research_.set(purchase.item, purchase.to);
                expansion_levels_.reset();
                price_plasma();
            } else if (planet) {
                install(purchase, colonies_[*planet].planet);
            }
        }
        if (planet) {
            reprice(colonies_[*planet], option);
        }
    }

    void reprice(Colony& colony, const Option& taken) const {
        const bool boosted = std::ranges::any_of(
            colony.buildings, [](const Option& option) { return option.boost.has_value(); });
        colony.yield = taken.yield.value_or(colony.yield);
        if (taken.yield || boosted) { // Research affects only the buildings that boost it
            colony.buildings = appraiser_.buildings(colony.planet);
        }
        for (Option& option : colony.research) {
            const int item = option.purchases.front().item;
            if (item == taken.purchases.front().item || (taken.yield && taken.boost)) {
                option = appraiser_.lifeform_research(item, colony.planet);
            }
        }
    }

    Appraiser appraiser_;
    Counts research_;
    Boost boost_;
    std::vector<Colony> colonies_;
    Option plasma_;
    Option expansion_;
    std::optional<Resources> expansion_levels_; ///< The mine levels that new_colony_ was priced for
    double hourly_ = 0;
    PerResource<double> mines_{};
};

} // namespace

Plan plan_investments(Empire empire, const PlanPolicy& policy, std::size_t length) {
    Planner planner(std::move(empire), policy);
    Plan plan{.hourly_before = planner.hourly({})};
    Resources spent;
    while (plan.investments.size() < length) {
        std::optional<Investment> next = planner.take_best();
        spent += next ? next->price : Resources();
        if (!next || !fits(total(spent))) {
            break;
        }
        plan.investments.push_back(std::move(*next));
    }
    return plan;
}

} // namespace vzorce::ogame
