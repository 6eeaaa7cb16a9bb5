#include "games/ogame/rules/economy/costs.h"

#include "games/ogame/data/items.h"
#include "games/ogame/data/structures.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/economy/growth.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

constexpr Amount ion_discount_percent = 4; ///< For each level

/// Applies `rule` to each resource that the price has, and records a step for each.
template <typename Rule, typename... Arguments>
Resources for_each_part(const Resources& price, Rule rule, Steps steps, Text formula,
                        const Arguments&... arguments) {
    Resources result;
    for (const Resource resource : all_resources) {
        if (price[resource] != 0) {
            result[resource] = steps.record(formula, rule(price[resource]), name_of(resource),
                                            price[resource], arguments...);
        }
    }
    return result;
}

Resources structure_price(const Price& price, Amount level, Steps steps) {
    const Rational factor = exact(price.factor);
    const auto rule = [&](Amount base) {
        const Amount whole = round_down({base, factor, level - 1});
        return price.round_to == 0
                   ? whole
                   : saturating_add(whole, price.round_to / 2) / price.round_to * price.round_to;
    };
    const Text formula = price.round_to == 0 ? "ogame.cost.step.price"_t : "ogame.cost.step.rounded_price"_t;
    return for_each_part(price.base, rule, steps, formula, price.factor, level);
}

Resources lifeform_price(const LifeformItem& item, Amount level, Steps steps) {
    const Rational factor = exact(item.price_factor);
    const auto rule = [&](Amount base) { return round_down({base * level, factor, level - 1}); };
    return for_each_part(item.price, rule, steps, "ogame.cost.step.lifeform_price"_t, item.price_factor,
                         level);
}

Resources discounted(const Resources& price, const Rational& cut, Steps steps) {
    if (cut == 0) {
        return price;
    }
    const Rational paid = std::max<Rational>(1 - cut, 0);
    const auto rule = [&](Amount part) { return part == saturated && paid > 0 ? part : floor(part * paid); };
    return for_each_part(price, rule, steps, "ogame.cost.step.discount"_t, cut);
}

/// The cuts from research and from the planet's buildings add up, within one cap.
Rational lifeform_discount(ItemId item, const Counts& buildings, const Account& account) {
    const bool research = category_of(item) == Category::LifeformResearch;
    Rational cut = share(account.lifeform.cost[item]);
    if (research) {
        cut += BuildingBonuses(buildings)[Effect::LifeformResearchCost];
    } else if (is_rocktal(item)) {
        cut += BuildingBonuses(buildings)[Effect::RocktalBuildingCost];
    }
    if (is_cheapened_with_mines(item)) {
        cut += BuildingBonuses(buildings)[Effect::MineCost];
    }
    return cut == 0 ? cut
                    : percent(capped(100 * cut, research ? Effect::LifeformResearchCost : Effect::Cost));
}

} // namespace

Resources list_price(ItemId item, Amount level, Ruleset ruleset, Steps steps) {
    return is_lifeform(item) ? lifeform_price(lifeform_item(item), level, steps)
                             : structure_price(structure(item).price[ruleset], level, steps);
}

Resources list_price(const Purchase& purchase, Ruleset ruleset) {
    return price_of(purchase, {}, {.universe = {.ruleset = ruleset}});
}

Resources price_of(ItemId item, Amount level, const Counts& buildings, const Player& player, Steps steps) {
    const Resources listed = list_price(item, level, player.universe.ruleset, steps);
    return discounted(listed, lifeform_discount(item, buildings, player.account), steps);
}

Resources price_of(const Purchase& purchase, const Counts& buildings, const Player& player) {
    if (is_unit(purchase.item)) {
        return unit_type(purchase.item).price[player.universe.ruleset] * (purchase.to - purchase.from);
    }
    Resources sum;
    for (Amount level = purchase.from + 1; level <= purchase.to; ++level) {
        sum += price_of(purchase.item, level, buildings, player);
    }
    return sum;
}

Rational closed_form(const Purchase& purchase, Resource resource, Ruleset ruleset, Steps steps) {
    const Price& price = structure(purchase.item).price[ruleset];
    const Rational factor = exact(price.factor);
    const Rational sum =
        price.base[resource] * (power(factor, purchase.to) - power(factor, purchase.from)) / (factor - 1);
    return steps.record("ogame.cost.step.closed_form"_t, sum, name_of(resource), price.base[resource],
                        price.factor, purchase.to, purchase.from);
}

Amount energy_needed(ItemId item, Amount level, Steps steps) {
    if (is_lifeform(item)) {
        const LifeformItem& lifeform = lifeform_item(item);
        if (level == 1 || lifeform.energy == 0) {
            return lifeform.energy;
        }
        const Amount energy = round_down({lifeform.energy * level, exact(lifeform.energy_factor), level});
        return steps.record("ogame.cost.step.lifeform_energy"_t, energy, lifeform.energy,
                            lifeform.energy_factor, level);
    }
    if (is_unit(item) || structure(item).price.current.energy == 0) {
        return 0;
    }
    const Price& price = structure(item).price.current; // The rule sets agree on energy
    return steps.record("ogame.cost.step.energy"_t,
                        round_down({price.energy, exact(price.energy_factor), level - 1}), price.energy,
                        price.energy_factor, level);
}

Amount population_needed(ItemId item, Amount level, Steps steps) {
    const LifeformItem& building = lifeform_item(item);
    if (building.population == 0) {
        return 0;
    }
    const Amount population = round_down({building.population, exact(building.population_factor), level - 1});
    return steps.record("ogame.cost.step.population"_t, population, building.population,
                        building.population_factor, level);
}

bool can_demolish(ItemId item) {
    return is_building(item) && item != id::terraformer && item != id::lunar_base;
}

Amount demolition_level(ItemId item, Amount level) {
    return std::max<Amount>(level - 1, is_lifeform(item) ? 1 : 0);
}

Resources demolition_price(ItemId item, Amount level, const Counts& buildings, const Player& player,
                           Steps steps) {
    const Resources price = price_of(item, demolition_level(item, level), buildings, player, steps);
    const Amount ion = player.account.research[id::ion_technology];
    if (player.universe.classic() || ion == 0) {
        return price;
    }
    const Rational cut = std::min<Rational>(percent(ion_discount_percent * ion), 1);
    return discounted(price, steps.record("ogame.demolition.step.ion"_t, cut, ion), steps);
}

} // namespace vzorce::ogame
