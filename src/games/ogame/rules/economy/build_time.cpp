#include "games/ogame/rules/economy/build_time.h"

#include "games/ogame/data/requirements.h"
#include "games/ogame/data/structures.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/growth.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"

#include <algorithm>
#include <functional>

namespace vzorce::ogame {
namespace {

// The metal and crystal that one hour of construction or research uses at base speed.
constexpr Amount factory_resources_per_hour = 2500;
constexpr Amount laboratory_resources_per_hour = 1000;

constexpr Amount technocrat_cut_percent = 25;

Amount metal_and_crystal(const Resources& price) {
    return saturating_add(price.metal, price.crystal);
}

Seconds whole_seconds(const Rational& seconds) {
    return Seconds(std::max<Amount>(1, floor(seconds)));
}

/// The divisor of the build time from the Nanite Factory and the Robotics Factory or Shipyard.
Rational factory_speed(ItemId factory, const Counts& buildings, const Universe& universe, Steps steps) {
    const Amount level = buildings[factory];
    const Amount nanites = buildings[id::nanite_factory];
    const Text formula =
        factory == id::shipyard ? "ogame.cost.step.shipyard"_t : "ogame.cost.step.robotics"_t;
    return steps.record(formula, (1 + level) * power(2, nanites) * exact(universe.economy_speed), level,
                        nanites, universe.economy_speed);
}

/// The fraction of the time that remains after the lifeforms' reductions.
Rational lifeform_time_factor(ItemId item, const Counts& buildings, const Account& account, Steps steps) {
    Rational cut = exact(account.lifeform.time[item]);
    if (category_of(item) == Category::Research) {
        cut += exact(account.lifeform.research_time);
    } else if (category_of(item) == Category::LifeformResearch) {
        cut += 100 * BuildingBonuses(buildings)[Effect::LifeformResearchTime];
    } else if (is_rocktal(item)) {
        cut += 100 * BuildingBonuses(buildings)[Effect::RocktalBuildingTime];
    }
    cut = percent(capped(cut, Effect::Time));
    return cut == 0 ? 1 : steps.record("ogame.cost.step.time_cut"_t, 1 - cut, cut);
}

Rational early_level_speed(ItemId item, Amount level, Ruleset ruleset, Steps steps) {
    const Rational speed = 4 - Rational(level, 2);
    if (ruleset == Ruleset::Classic || speed <= 1 || item == id::nanite_factory || needs_moon(item)) {
        return 1;
    }
    return steps.record("ogame.cost.step.early_level"_t, speed, level);
}

Seconds factory_time(Amount work, const Rational& speed, Steps steps) {
    const Seconds seconds =
        whole_seconds(Rational(work) * seconds_per_hour / (factory_resources_per_hour * speed));
    return steps.record("ogame.cost.step.factory_time"_t, seconds, work, speed);
}

Seconds building_time(ItemId item, Amount level, const Counts& buildings, const Player& player, Steps steps) {
    const Universe& universe = player.universe;
    const Rational factories = factory_speed(id::robotics_factory, buildings, universe, steps);
    const Rational early = early_level_speed(item, level, universe.ruleset, steps);
    const Rational left = lifeform_time_factor(item, buildings, player.account, steps);
    const Rational speed = early == 1 && left == 1
                               ? factories
                               : steps.record("ogame.cost.step.building_speed"_t, factories * early / left,
                                              factories, early, left);
    return factory_time(metal_and_crystal(list_price(item, level, universe.ruleset)), speed, steps);
}

Amount lab_required_by(ItemId research) {
    const auto requirements = requirements_of(research);
    return std::ranges::find(requirements, id::research_lab, &Requirement::required_item)->level;
}

Seconds research_time(ItemId item, Amount level, const Counts& buildings, const Player& player, Steps steps) {
    const Universe& universe = player.universe;
    const Account& account = player.account;
    const Amount work = metal_and_crystal(list_price(item, level, universe.ruleset));
    const Amount labs = effective_lab_level(item, buildings, player, steps);
    const Rational technocrat = account.officers.technocrat ? 1 - percent(technocrat_cut_percent) : 1;
    const Rational discoverer = std::max<Rational>(
        0, 1 - account.class_share(PlayerClass::Discoverer, universe.classes.discoverer_research_percent));
    const Rational lifeforms = lifeform_time_factor(item, buildings, account, steps);
    const Rational left = technocrat * discoverer * lifeforms;
    if (left != 1) {
        steps.record("ogame.cost.step.research_share"_t, left, technocrat, discoverer, lifeforms);
    }
    const Rational resources_per_hour =
        laboratory_resources_per_hour * (1 + labs) * exact(universe.research_speed);
    return steps.record("ogame.cost.step.research_time"_t,
                        whole_seconds(left * work * seconds_per_hour / resources_per_hour), work, labs,
                        universe.research_speed, left);
}

Seconds lifeform_time(ItemId item, Amount level, const Counts& buildings, const Player& player, Steps steps) {
    const LifeformItem& lifeform = lifeform_item(item);
    const Rational speed = is_building(item)
                               ? factory_speed(id::robotics_factory, buildings, player.universe, steps)
                               : exact(player.universe.economy_speed);
    const Rational left = lifeform_time_factor(item, buildings, player.account, steps);
    const Seconds seconds{
        round_down({level * lifeform.base_seconds * left / speed, exact(lifeform.time_factor), level})};
    return steps.record("ogame.cost.step.lifeform_time"_t, std::max(1s, seconds), level,
                        lifeform.base_seconds, lifeform.time_factor, left, speed);
}

} // namespace

Amount effective_lab_level(ItemId research, const Counts& buildings, const Player& player, Steps steps) {
    const Amount local = buildings[id::research_lab];
    const Amount network = player.account.research[id::research_network];
    if (network == 0 || player.other_labs.empty()) {
        return local;
    }
    const Amount required = lab_required_by(research);
    std::vector<Amount> labs = player.other_labs;
    std::ranges::sort(labs, std::greater());
    labs.resize(std::min(labs.size(), static_cast<std::size_t>(network)));
    Amount joined = 0;
    for (const Amount lab : labs) {
        joined += lab >= required ? lab : 0;
    }
    return steps.record("ogame.cost.step.network"_t, local + joined, local, joined);
}

Seconds build_time_of(ItemId item, Amount level, const Counts& buildings, const Player& player, Steps steps) {
    if (is_lifeform(item)) {
        return lifeform_time(item, level, buildings, player, steps);
    }
    if (is_unit(item)) {
        const Rational speed = factory_speed(id::shipyard, buildings, player.universe, steps);
        return factory_time(metal_and_crystal(unit_type(item).price[player.universe.ruleset]), speed, steps);
    }
    return is_building(item) ? building_time(item, level, buildings, player, steps)
                             : research_time(item, level, buildings, player, steps);
}

Seconds build_time_of(const Purchase& purchase, Counts buildings, const Player& player) {
    if (is_unit(purchase.item)) {
        return saturating_multiply(build_time_of(purchase.item, 1, buildings, player),
                                   purchase.to - purchase.from);
    }
    Seconds sum = 0s;
    for (Amount level = purchase.from + 1; level <= purchase.to; ++level) {
        sum = saturating_add(sum, build_time_of(purchase.item, level, buildings, player));
        if (is_factory(purchase.item)) {
            buildings.add(purchase.item, 1);
        }
    }
    return sum;
}

} // namespace vzorce::ogame
