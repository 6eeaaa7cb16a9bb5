#include "games/ogame/planners/investment_plan.h"

#include "games/ogame/data/lifeforms.h"
#include "games/ogame/planners/build_order.h"
#include "games/ogame/planners/investment_options.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/fields.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

bool can_be_bought(const InvestmentOption& option) {
    if (option.purchases.empty() || !fits(total(option.price))) {
        return false;
    }
    const Purchase& main_purchase = option.purchases.front();
    return is_unit(main_purchase.item) || main_purchase.to <= max_level;
}

bool includes_research(const InvestmentOption& option) {
    return std::ranges::any_of(option.purchases, [](const Purchase& purchase) {
        return category_of(purchase.item) == Category::Research;
    });
}

bool is_first_of_its_kind(const Purchase& purchase, const Investment& investment) {
    return category_of(purchase.item) == Category::Research
               ? purchase.from == 0
               : purchase.item == id::colony_ship && purchase != owned_colony_ship && investment.planet == 1U;
}

/// Research that has begun and a colony that exists show that their buildings are there, even if they were
/// not entered. So only a first level and the first Colony Ship are checked.
Counts missing_facilities(const Empire& empire, const std::vector<Investment>& investments) {
    Counts highest;
    for (const BusyQueue& queue : empire.queues) {
        for (const Purchase& purchase : queue.purchases) {
            highest.set(purchase.item, std::max(highest[purchase.item], purchase.to));
        }
    }
    for (const Planet& planet : empire.planets) {
        for (const ItemId facility : {id::research_lab, id::shipyard}) {
            highest.set(facility, std::max(highest[facility], planet.buildings[facility]));
        }
    }
    Counts missing;
    for (const Investment& investment : investments) {
        for (const auto& [item, from, to] : investment.purchases) {
            if (investment.pinned) { // It has bought what it requires
                highest.set(item, std::max(highest[item], to));
                continue;
            }

            if (!is_first_of_its_kind({item, from, to}, investment)) {
                continue;
            }
            for (const Requirement& unmet : unmet_requirements(item, highest)) {
                if (is_building(unmet.required_item) && unmet.level > missing[unmet.required_item]) {
                    missing.set(unmet.required_item, unmet.level);
                }
            }
        }
    }
    return missing;
}

/// Caches the price of every option, and recalculates only those that a step affects.
class Planner {
public:
    Planner(Empire empire, const PlanPolicy& plan_policy)
        : evaluator_(std::move(empire.player), plan_policy), research_(evaluator_.player().account.research) {
        for (Planet& planet : empire.planets) {
            PlanetState& colony = planets_.emplace_back(std::move(planet));
            colony.model = ProductionModel(calculate_production(colony.planet, evaluator_.player()),
                                           colony.planet, evaluator_.player());
        }
    }

    /// Applies a level that is being built, and returns what it adds to the income.
    PerResource<double> finish(const Purchase& purchase, std::size_t planet) {
        const PerResource<double> before = income();
        apply(evaluator_.under_way(purchase, planets_[planet].planet, research_), planet);
        return income_since(before);
    }

    /// Call this once before any step is taken.
    void price_options() {
        for (PlanetState& colony : planets_) {
            colony.buildings = evaluator_.buildings(colony.planet, research_);
            price_research(colony);
        }
        price_account_research();
    }

    [[nodiscard]] double hourly() const { return hourly(research_bonus_); }

    [[nodiscard]] double hourly(const ResearchBonus& research_bonus) const {
        double sum = evaluator_.expeditions().hourly_worth(research_bonus);
        for (const PlanetState& colony : planets_) {
            sum += worth(colony.model, research_bonus);
        }
        return sum;
    }

    [[nodiscard]] PerResource<double> income() const {
        PerResource<double> sum = evaluator_.expeditions().hourly(research_bonus_);
        for (const PlanetState& colony : planets_) {
            const PerResource<double> own = colony.model.hourly(research_bonus_);
            sum = each_resource([&](Resource resource) { return sum[resource] + own[resource]; });
        }
        return sum;
    }

    /// A planet has the buildings of one lifeform, and one research in each slot.
    [[nodiscard]] bool has_place_for(ItemId item, std::size_t index) const {
        const Planet& planet = planets_[index].planet;
        if (category_of(item) == Category::LifeformResearch) {
            return planet.lifeform_research[item] > 0 ||
                   is_slot_empty(slot_of(item), planet.lifeform_research);
        }
        if (category_of(item) != Category::LifeformBuilding) {
            return true;
        }
        const auto is_settled_by = [&planet](Lifeform species) {
            return planet.buildings[housing_of(species)] > 0;
        };
        return is_settled_by(lifeform_of(item)) || std::ranges::none_of(all_lifeforms, is_settled_by);
    }

    /// Empty if the level is already reached.
    std::optional<Investment> take_pinned(ItemId item, Amount level, std::size_t planet) {
        InvestmentOption option = evaluator_.reach(item, level, planets_[planet].planet, research_);
        if (!can_be_bought(option)) {
            return std::nullopt;
        }
        const double before = hourly();
        Investment investment = take(std::move(option), planet);
        investment.hourly_gain = hourly() - before;
        investment.pinned = true;
        price_research(planets_[planet]);
        return investment;
    }

    /// Applies and returns the option with the shortest payback time. The first one wins a tie.
    std::optional<Investment> take_best() {
        add_up_planets();
        Choice best;
        for (std::size_t index = 0; index < planets_.size(); ++index) {
            const PlanetState& colony = planets_[index];
            for (const std::vector<InvestmentOption>* options : {&colony.buildings, &colony.research}) {
                for (const InvestmentOption& option : *options) {
                    consider(option, index, colony.model, best);
                }
            }
        }
        consider(plasma_, std::nullopt, {}, best);
        consider(expedition_slot_, std::nullopt, {}, best);
        consider(new_colony_, planets_.size(), {}, best);
        if (best.option == nullptr) {
            return std::nullopt;
        }
        Investment investment = take(*best.option, best.planet);
        investment.hourly_gain = best.gain;
        return investment;
    }

private:
    struct PlanetState {
        explicit PlanetState(Planet settled) : planet(std::move(settled)) {}

        Planet planet;
        ProductionModel model;
        std::vector<InvestmentOption> buildings;
        std::vector<InvestmentOption> research;
    };

    struct Choice {
        const InvestmentOption* option = nullptr;
        std::optional<std::size_t> planet;
        double gain = 0;
    };

    [[nodiscard]] const PlanPolicy& policy() const { return evaluator_.policy(); }

    [[nodiscard]] double worth(const ProductionModel& model, const ResearchBonus& research_bonus) const {
        return policy().rate.worth(model.hourly(research_bonus));
    }

    [[nodiscard]] PerResource<double> income_since(const PerResource<double>& before) const {
        return each_resource(
            [&, after = income()](Resource resource) { return after[resource] - before[resource]; });
    }

    [[nodiscard]] double gain_of(const ResearchBonus& added) const {
        if (added.crawler_multiplier != 0) { // The crawler cap must be checked for each planet
            return hourly(research_bonus_ + added) - hourly_;
        }
        return policy().rate.worth(each_resource([&](Resource resource) {
            return mines_[resource] * added.mines[resource];
        })) + (evaluator_.expeditions().flies()
                   ? evaluator_.expeditions().hourly_worth(research_bonus_ + added) - from_expeditions_
                   : 0);
    }

    [[nodiscard]] bool is_left_out(const Purchase& purchase, std::optional<std::size_t> planet) const {
        return std::ranges::any_of(policy().limits, [&](const OwnLevel& limit) {
            return limit.item == purchase.item && purchase.to > limit.level &&
                   (!limit.planet || limit.planet == planet || category_of(limit.item) == Category::Research);
        });
    }

    void consider(const InvestmentOption& option, std::optional<std::size_t> planet,
                  const ProductionModel& before, Choice& best) const {
        double gain = option.research_bonus ? gain_of(*option.research_bonus) : 0;
        if (option.model) {
            const ResearchBonus research_bonus =
                option.research_bonus ? research_bonus_ + *option.research_bonus : research_bonus_;
            gain += worth(*option.model, research_bonus) - worth(before, research_bonus);
        }
        const bool sooner = best.option == nullptr || option.cost * best.gain < best.option->cost * gain;
        if (gain > 0 && sooner && can_be_bought(option) && !is_left_out(option.purchases.front(), planet)) {
            best = {&option, planet, gain};
        }
    }

    /// Updates the sums over all planets, and the option of a new colony.
    void add_up_planets() {
        hourly_ = hourly();
        from_expeditions_ = evaluator_.expeditions().hourly_worth(research_bonus_);
        mines_ = {};
        Resources levels;
        for (const PlanetState& colony : planets_) {
            for (const Resource resource : all_resources) {
                mines_[resource] += colony.model.mines()[resource];
                levels[resource] += colony.planet.mine_level(resource);
            }
        }
        const auto planets = static_cast<Amount>(planets_.size());
        const Resources average =
            each_resource([&](Resource resource) { return levels[resource] / std::max<Amount>(planets, 1); });
        const std::optional<Planet>& empty_planet = policy().colony;
        if (empty_planet && average != new_colony_levels_) {
            const bool room = !evaluator_.player().universe.classic() || planets < classic_planet_limit;
            new_colony_ =
                room ? evaluator_.colony(*empty_planet, average, planets, research_) : InvestmentOption();
            new_colony_levels_ = average;
        }
    }

    /// The next level of each research that has begun, and each choice for an open slot that is empty.
    void price_research(PlanetState& colony) const {
        colony.research.clear();
        if (!policy().lifeforms) {
            return;
        }
        const Planet& planet = colony.planet;
        const auto offer = [&](ItemId item) {
            if (planet.lifeform_research[item] < max_level &&
                research_bonus_per_level(item, evaluator_.player()) != ResearchBonus()) {
                colony.research.push_back(evaluator_.lifeform_research(item, planet));
            }
        };
        std::ranges::for_each(planet.lifeform_research, offer, &Counts::Entry::id);
        for (int slot = 1; slot <= planet.open_slots; ++slot) {
            if (is_slot_empty(slot, planet.lifeform_research)) {
                for (const Lifeform species : all_lifeforms) {
                    offer(research_in_slot(slot, species));
                }
            }
        }
    }

    void price_account_research() {
        if (policy().plasma && !evaluator_.player().universe.classic()) {
            plasma_ = evaluator_.plasma(research_);
        }
        if (evaluator_.expeditions().flies()) {
            expedition_slot_ = evaluator_.expedition_slot(research_);
        }
    }

    /// Applies the option, and leaves the gain in metal to the caller.
    Investment take(InvestmentOption option, std::optional<std::size_t> planet) {
        const PerResource<double> before = income();
        apply(option, planet);
        if (planet) {
            reprice(planets_[*planet], option);
        }
        if (includes_research(option)) {
            price_account_research();
            reprice_required_research();
        }
        return {.planet = planet,
                .purchases = std::move(option.purchases),
                .price = option.price,
                .cost = option.cost,
                .income_gain = income_since(before)};
    }

    void apply(const InvestmentOption& option, std::optional<std::size_t> planet) {
        research_bonus_ = research_bonus_ + option.research_bonus.value_or(ResearchBonus());
        if (planet == planets_.size()) {
            planets_.emplace_back(policy().colony.value_or(Planet()));
            new_colony_levels_.reset();
        }
        for (const Purchase& purchase : option.purchases) {
            if (category_of(purchase.item) == Category::Research) {
                research_.set(purchase.item, purchase.to);
                new_colony_levels_.reset();
            } else if (planet) {
                apply_purchase(purchase, planets_[*planet].planet);
            }
        }
        if (planet && option.model) {
            planets_[*planet].model = *option.model;
        }
    }

    /// Crawlers on one planet may have listed the research that has now been bought for another.
    void reprice_required_research() {
        for (PlanetState& colony : planets_) {
            if (std::ranges::any_of(colony.buildings, includes_research)) {
                colony.buildings = evaluator_.buildings(colony.planet, research_);
            }
        }
    }

    void reprice(PlanetState& colony, const InvestmentOption& taken) const {
        const bool boosted = std::ranges::any_of(colony.buildings, [](const InvestmentOption& option) {
            return option.research_bonus.has_value();
        });
        if (taken.model || boosted) { // Research affects only the buildings that boost it
            colony.buildings = evaluator_.buildings(colony.planet, research_);
        }
        if (const Purchase& bought = taken.purchases.front();
            bought.from == 0 && category_of(bought.item) == Category::LifeformResearch) {
            price_research(colony); // The slot's other choices are gone
            return;
        }
        for (InvestmentOption& option : colony.research) {
            const ItemId item = option.purchases.front().item;
            if (item == taken.purchases.front().item || (taken.model && taken.research_bonus)) {
                option = evaluator_.lifeform_research(item, colony.planet);
            }
        }
    }

    OptionEvaluator evaluator_;
    Counts research_;
    ResearchBonus research_bonus_;
    std::vector<PlanetState> planets_;
    InvestmentOption plasma_;
    InvestmentOption expedition_slot_;
    InvestmentOption new_colony_;
    std::optional<Resources> new_colony_levels_; ///< The mine levels that new_colony_ was priced for
    double hourly_ = 0;
    double from_expeditions_ = 0;
    PerResource<double> mines_{};
};

} // namespace

Amount level_of(ItemId item, std::size_t planet, const Empire& empire) {
    if (category_of(item) == Category::Research) {
        return empire.player.account.research[item];
    }
    const Planet& site = empire.planets[planet];
    return (is_building(item) ? site.buildings : site.lifeform_research)[item];
}

bool founds_colony(const Investment& step) {
    return std::ranges::count(step.purchases, id::colony_ship, &Purchase::item) > 0;
}

std::array<Investment, 2> split_founding(const Investment& step, Ruleset ruleset) {
    Investment founding{.planet = step.planet};
    Investment building{.planet = step.planet, .income_gain = step.income_gain};
    Resources listed;
    for (const Purchase& purchase : step.purchases) {
        const bool founds =
            purchase.item == id::colony_ship || category_of(purchase.item) == Category::Research;
        (founds ? founding : building).purchases.push_back(purchase);
        listed += founds ? list_price(purchase, ruleset) : Resources();
    }
    founding.price =
        each_resource([&](Resource resource) { return std::min(listed[resource], step.price[resource]); });
    building.price = step.price - founding.price;
    return {std::move(founding), std::move(building)};
}

Investment research_for_founding(const Investment& step, Ruleset ruleset) {
    Investment research;
    for (const Purchase& purchase : step.purchases) {
        if (category_of(purchase.item) == Category::Research) {
            research.purchases.push_back(purchase);
            research.price += list_price(purchase, ruleset);
        }
    }
    return research;
}

std::size_t best_laboratory(std::span<const Planet> planets) {
    const auto laboratory = [](const Planet& planet) { return planet.buildings[id::research_lab]; };
    return static_cast<std::size_t>(std::ranges::max_element(planets, {}, laboratory) - planets.begin());
}

InvestmentPlan plan_investments(const Empire& empire, const PlanPolicy& policy, std::size_t length) {
    Planner planner(empire, policy);
    InvestmentPlan plan{.income_before = planner.income(),
                        .colony_position = policy.colony ? policy.colony->position : 0};
    for (const BusyQueue& queue : empire.queues) {
        for (const Purchase& purchase : queue.purchases) {
            plan.queued_raises.push_back({queue.left, planner.finish(purchase, queue.planet.value_or(0))});
        }
    }
    plan.hourly_before = planner.hourly();
    planner.price_options();

    Resources spent;
    const auto add = [&](std::optional<Investment> next) {
        spent += next ? next->price : Resources();
        if (!next || !fits(total(spent))) {
            return false;
        }
        plan.investments.push_back(std::move(*next));
        return true;
    };
    for (const auto& [item, level, planet] : policy.pinned) {
        const std::optional<std::size_t> only =
            category_of(item) == Category::Research ? best_laboratory(empire.planets) : planet;
        bool has_place = false;
        for (std::size_t index = 0; index < empire.planets.size(); ++index) {
            if (only.value_or(index) == index && planner.has_place_for(item, index)) {
                has_place = true;
                add(planner.take_pinned(item, level, index));
            }
        }
        if (!has_place) {
            plan.misplaced_pins.push_back(item);
        }
    }
    for (std::size_t left = length; left > 0 && add(planner.take_best());) {
        --left;
    }
    plan.facilities = missing_facilities(empire, plan.investments);
    return plan;
}

} // namespace vzorce::ogame
