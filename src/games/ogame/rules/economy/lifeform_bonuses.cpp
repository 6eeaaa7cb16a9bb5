#include "games/ogame/rules/economy/lifeform_bonuses.h"

#include <algorithm>
#include <cmath>
#include <variant>

namespace vzorce::ogame {
namespace {

constexpr Amount basis_points_per_percent = 100;

/// The total that an effect adds to. Null if the effect has no bearing on the economy.
double* total_of(Effect effect, PlayerClass player_class, LifeformBonuses& totals) {
    switch (effect) {
    case Effect::Metal: return &totals.production.metal;
    case Effect::Crystal: return &totals.production.crystal;
    case Effect::Deuterium: return &totals.production.deuterium;
    case Effect::Energy: return &totals.energy;
    case Effect::CrawlerOutput: return &totals.crawler;
    case Effect::CrawlerEnergy: return &totals.crawler_energy;
    case Effect::ResearchTime: return &totals.research_time;
    case Effect::Collector: return player_class == PlayerClass::Collector ? &totals.player_class : nullptr;
    case Effect::Discoverer: return player_class == PlayerClass::Discoverer ? &totals.player_class : nullptr;
    default: return nullptr;
    }
}

void add_bonus_to_totals(const LifeformBonus& bonus, const Rational& gain, LifeformBonuses& given,
                         Account& account) {
    const auto raised = [&](double total) { return to_double(capped(exact(total) + gain, bonus.effect)); };
    if (bonus.effect == Effect::Cost || bonus.effect == Effect::Time) {
        const auto cuts = bonus.effect == Effect::Cost ? &LifeformBonuses::cost : &LifeformBonuses::time;
        const ItemId target = std::get<ItemId>(bonus.target);
        if ((given.*cuts)[target] == 0) {
            (account.lifeform.*cuts).set(target, raised((account.lifeform.*cuts)[target]));
        }
    } else if (double* total = total_of(bonus.effect, account.player_class, account.lifeform);
               total != nullptr && *total_of(bonus.effect, account.player_class, given) == 0) {
        *total = raised(*total);
    }
}

} // namespace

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
    LifeformBonuses given = account.lifeform;
    for (const Planet& planet : planets) {
        const Rational multiplier = research_multiplier(planet);
        for (const auto& [item, level] : planet.lifeform_research) {
            for (const LifeformBonus& bonus : bonuses_of(item)) {
                add_bonus_to_totals(bonus, bonus_percent(bonus, level, multiplier), given, account);
            }
        }
    }
}

Amount experience_for(Amount species_level, Steps steps) {
    return steps.record("ogame.lifeform.step.experience"_t, 450 * species_level * (species_level + 1),
                        species_level);
}

} // namespace vzorce::ogame
