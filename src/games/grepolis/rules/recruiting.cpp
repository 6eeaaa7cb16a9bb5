#include "games/grepolis/rules/recruiting.h"

#include "games/grepolis/rules/bisection.h"

#include <algorithm>
#include <cmath>

namespace vzorce::grepolis {
namespace {

/// What is left after the hero's discount, if it is one of `effects` and covers the unit.
Rational hero_factor(ItemId unit, const std::optional<Hero>& hero,
                     std::initializer_list<HeroEffect> effects) {
    const bool applies =
        hero && std::ranges::count(effects, hero->type->effect) > 0 && hero->bonus().covers(unit);
    return applies ? percent(100 - exact(hero->percent())) : 1;
}

Rational research_factor(bool researched) {
    return percent(researched ? 90 : 100);
}

} // namespace

ArmyCost recruiting_cost(ItemId unit, Amount count, const Recruiting& recruiting) {
    const UnitType& type = unit_type(unit);
    const Rational units = count * research_factor(recruiting.queue_of(unit).cheaper) *
                           hero_factor(unit, recruiting.hero, {HeroEffect::Cost, HeroEffect::CostAndTime});
    return {{ceil(units * type.wood), ceil(units * type.stone), ceil(units * type.silver)},
            ceil(count * type.favour * hero_factor(unit, recruiting.hero, {HeroEffect::Favour}))};
}

Seconds recruiting_time(ItemId unit, const Recruiting& recruiting, Steps steps) {
    constexpr double level_exponent = 1.1;
    const RecruitingQueue& queue = recruiting.queue_of(unit);
    const int base = unit_type(unit).seconds;
    const Rational bonuses = research_factor(queue.quicker) * percent(queue.spell ? 50 : 100) *
                             hero_factor(unit, recruiting.hero, {HeroEffect::Time, HeroEffect::CostAndTime});
    const Rational building = percent(100 - exact(level_power(queue.level - 1, level_exponent)));
    const Seconds time(round(base * building * bonuses / exact(recruiting.world_speed)));
    return steps.record("grepolis.step.recruiting_time"_t, std::max<Seconds>(1s, time), name_of(unit), base,
                        recruiting.world_speed, queue.level, bonuses);
}

Counts full_army(const Counts& mix, Amount population, const Shipping& shipping) {
    const Amount largest = std::ranges::max_element(mix, {}, &Counts::Entry::value)->value;
    const auto army_of = [&](Amount count) {
        Counts army;
        for (const auto& [unit, share] : mix) {
            army.set(unit, unit == id::colony_ship ? share : share * count / largest);
        }
        return shipping.equip(std::move(army));
    };
    const auto is_too_large = [&](Amount count) {
        return total(army_of(count), &UnitType::population) > population;
    };
    return army_of(first_where(0, max_units + 1, is_too_large) - 1);
}

} // namespace vzorce::grepolis
