#include "games/ogame/planners/lifeform_plan.h"

#include "games/ogame/planners/expedition_model.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"
#include "games/ogame/rules/economy/population.h"

#include <algorithm>

namespace vzorce::ogame {

std::vector<SlotChoice> rank_slot_choices(const Planet& planet, Amount level, const Empire& empire,
                                          const PlanPolicy& policy) {
    const Player& player = empire.player;
    const ExpeditionModel expeditions(player, policy.expeditions, policy.rate);
    std::vector<ProductionModel> models;
    models.reserve(empire.planets.size());
    for (const Planet& each : empire.planets) {
        models.emplace_back(calculate_production(each, player), each, player);
    }
    const auto hourly_worth = [&](const ResearchBonus& research) {
        double sum = expeditions.hourly_worth(research);
        for (const ProductionModel& model : models) {
            sum += policy.rate.worth(model.hourly(research));
        }
        return sum;
    };
    const double before = hourly_worth({});
    const double boosted_level = to_double(research_multiplier(planet) * level);

    std::vector<SlotChoice> choices;
    for (int slot = 1; slot <= slot_count; ++slot) {
        const auto first_of_slot = std::ssize(choices);
        for (const Lifeform species : all_lifeforms) {
            const ItemId research = research_in_slot(slot, species);
            const SlotChoice choice{
                research, policy.rate.worth(price_of(Purchase{research, 0, level}, planet.buildings, player)),
                hourly_worth(research_bonus_per_level(research, player) * boosted_level) - before};
            const auto slower = [&](const SlotChoice& other) {
                return choice.hourly_gain * other.cost > other.hourly_gain * choice.cost;
            };
            choices.insert(std::find_if(choices.begin() + first_of_slot, choices.end(), slower), choice);
        }
    }
    return choices;
}

std::optional<HousingPlan> cheapest_housing(Amount people, Lifeform species, const Counts& buildings,
                                            const Player& player, const TradeRate& rate) {
    const ItemId housing = housing_of(species);
    const ItemId farm = farm_of(species);
    std::optional<HousingPlan> best;
    Resources housing_price;
    Counts levels = buildings;
    // More housing than the people need can pay, as each of them then eats less.
    for (; levels[housing] <= max_level && fits(total(housing_price)); levels.add(housing, 1)) {
        levels.set(farm, buildings[farm]);
        Resources price = housing_price;
        while (levels[farm] <= max_level && fits(total(price)) &&
               (!best || rate.worth(price) < rate.worth(best->price))) {
            const Population population = population_of(species, levels, player.universe);
            if (population.people >= people) {
                best = {
                    {{housing, buildings[housing], levels[housing]}, {farm, buildings[farm], levels[farm]}},
                    price};
            }
            if (population.people >= people || population.living_space < people) {
                break;
            }
            levels.add(farm, 1);
            price += price_of(farm, levels[farm], buildings, player);
        }
        housing_price += price_of(housing, levels[housing] + 1, buildings, player);
    }
    if (best) {
        std::erase_if(best->purchases, [](const Purchase& purchase) { return purchase.to == purchase.from; });
    }
    return best;
}

} // namespace vzorce::ogame
