#include "games/ogame/rules/economy/lifeform_bonuses.h"

#include "games/ogame/data/items.h"
#include "games/ogame/data/units.h"

#include <algorithm>
#include <cmath>
#include <variant>

namespace vzorce::ogame {
namespace {

constexpr Amount basis_points_per_percent = 100;

/// The total that an effect adds to. Null if the effect has no single total.
double* total_of(Effect effect, PlayerClass player_class, LifeformBonuses& totals) {
    switch (effect) {
    case Effect::Metal: return &totals.production.metal;
    case Effect::Crystal: return &totals.production.crystal;
    case Effect::Deuterium: return &totals.production.deuterium;
    case Effect::Energy: return &totals.energy;
    case Effect::Storage: return &totals.storage;
    case Effect::CrawlerOutput: return &totals.crawler;
    case Effect::CrawlerEnergy: return &totals.crawler_energy;
    case Effect::ResearchTime: return &totals.research_time;
    case Effect::Collector: return player_class == PlayerClass::Collector ? &totals.player_class : nullptr;
    case Effect::Discoverer: return player_class == PlayerClass::Discoverer ? &totals.player_class : nullptr;
    case Effect::General: return player_class == PlayerClass::General ? &totals.player_class : nullptr;
    case Effect::PhalanxRange: return &totals.phalanx;
    case Effect::ExpeditionResources: return &totals.expedition_resources;
    case Effect::ExpeditionShips: return &totals.expedition_ships;
    case Effect::ExpeditionDarkMatter: return &totals.expedition_dark_matter;
    case Effect::ExpeditionFlightSpeed: return &totals.expedition_speed;
    default: return nullptr;
    }
}

using ByItem = Percents LifeformBonuses::*;

/// The totals by item that an effect adds to for this item.
std::vector<ByItem> maps_of(Effect effect, ItemId item) {
    using Totals = LifeformBonuses;
    switch (effect) {
    case Effect::Cost: return {&Totals::cost};
    case Effect::Time: return {&Totals::time};
    case Effect::Speed: return {&Totals::speed};
    case Effect::Cargo: return {&Totals::cargo};
    case Effect::Fuel: return {&Totals::fuel};
    case Effect::Stats:
        if (category_of(item) != Category::Ship) {
            return {&Totals::weapon, &Totals::shield, &Totals::hull};
        }
        return {&Totals::weapon, &Totals::shield, &Totals::hull, &Totals::cargo, &Totals::speed};
    default: return {};
    }
}

std::vector<ItemId> targets_of(const LifeformBonus& bonus) {
    if (const ItemId* item = std::get_if<ItemId>(&bonus.target)) {
        return {*item};
    }
    const auto group = std::get<ItemGroup>(bonus.target);
    std::vector<ItemId> items;
    for (const Item& unit :
         (group == ItemGroup::AllDefence ? defence_items() : flying_ship_items()).items()) {
        const bool left_out = is_missile(unit.id) ||
                              (group == ItemGroup::CivilShips && unit_type(unit.id).role != Role::Civil) ||
                              (group == ItemGroup::AllButDeathstar && unit.id == id::deathstar);
        if (!left_out) {
            items.push_back(unit.id);
        }
    }
    return items;
}

void add_bonus_to_totals(const LifeformBonus& bonus, const Rational& gain, LifeformBonuses& given,
                         Account& account) {
    const auto raised = [&](double total) { return to_double(capped(exact(total) + gain, bonus.effect)); };
    if (double* total = total_of(bonus.effect, account.player_class, account.lifeform)) {
        *total = *total_of(bonus.effect, account.player_class, given) == 0 ? raised(*total) : *total;
        return;
    }
    for (const ItemId target : targets_of(bonus)) {
        for (const ByItem map : maps_of(bonus.effect, target)) {
            if ((given.*map)[target] == 0) {
                (account.lifeform.*map).set(target, raised((account.lifeform.*map)[target]));
            }
        }
    }
}

} // namespace

bool is_counted(Effect effect) {
    switch (effect) {
    case Effect::RecallFuelRefund:
    case Effect::SpaceDock:
    case Effect::ExplorationFlightSpeed:
    case Effect::ExpeditionFleetLoss: return false;
    default: return true;
    }
}

std::optional<Amount> cap_of(Effect effect) {
    switch (effect) {
    case Effect::LifeformResearchCost: return 25;
    case Effect::Fuel: return 30;
    case Effect::EnergyUse: return 40;
    case Effect::Cost:
    case Effect::MineCost:
    case Effect::RocktalBuildingCost:
    case Effect::CrawlerEnergy:
    case Effect::ExpeditionFleetLoss: return 50;
    case Effect::Time:
    case Effect::ResearchTime:
    case Effect::LifeformResearchTime:
    case Effect::RocktalBuildingTime: return 99;
    case Effect::TechnologyBoost: return 100;
    default: return std::nullopt;
    }
}

Rational capped(const Rational& total_percent, Effect effect) {
    const std::optional<Amount> cap = cap_of(effect);
    return cap && total_percent > *cap ? *cap : total_percent;
}

BuildingBonuses::BuildingBonuses(const Counts& buildings) {
    for (const auto& [item, level] : buildings) {
        if (!is_lifeform(item)) {
            continue;
        }
        for (const LifeformBonus& bonus : bonuses_of(item)) {
            const Amount per_level = std::llround(bonus.percent_per_level * basis_points_per_percent);
            basis_points_[static_cast<std::size_t>(bonus.effect)] += per_level * level;
        }
    }
}

Rational BuildingBonuses::operator[](Effect effect) const {
    const Amount total = basis_points_[static_cast<std::size_t>(effect)];
    return total == 0 ? 0 : percent(capped({total, basis_points_per_percent}, effect));
}

Rational research_multiplier(const Planet& planet, Steps steps) {
    const Rational boost = BuildingBonuses(planet.buildings)[Effect::TechnologyBoost];
    return steps.record("ogame.lifeform.step.multiplier"_t, 1 + Rational(planet.species_level, 1000) + boost,
                        planet.species_level, boost);
}

Rational bonus_percent(const LifeformBonus& bonus, Amount level, const Rational& multiplier, Steps steps) {
    const Rational plain = exact(bonus.percent_per_level) * level;
    if (category_of(bonus.item) == Category::LifeformBuilding) {
        return steps.record_in(Unit::Percent, "ogame.lifeform.step.building"_t, plain,
                               bonus.percent_per_level, level);
    }
    return steps.record_in(Unit::Percent, "ogame.lifeform.step.research"_t, plain * multiplier,
                           bonus.percent_per_level, level, multiplier);
}

void add_lifeform_research_totals(std::span<const Planet> planets, Account& account) {
    // A bonus grows in step with its level, so the planets' levels are added up first.
    ItemMap<Rational> boosted_levels;
    for (const Planet& planet : planets) {
        const Rational multiplier = planet.lifeform_research.empty() ? 1 : research_multiplier(planet);
        for (const auto& [item, level] : planet.lifeform_research) {
            boosted_levels.add(item, multiplier * level);
        }
    }
    LifeformBonuses given = account.lifeform;
    for (const auto& [item, levels] : boosted_levels) {
        for (const LifeformBonus& bonus : bonuses_of(item)) {
            add_bonus_to_totals(bonus, bonus_percent(bonus, 1, levels), given, account);
        }
    }
}

Amount experience_for(Amount species_level, Steps steps) {
    return steps.record("ogame.lifeform.step.experience"_t, 450 * species_level * (species_level + 1),
                        species_level);
}

} // namespace vzorce::ogame
