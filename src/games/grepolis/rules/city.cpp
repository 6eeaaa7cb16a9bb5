#include "games/grepolis/rules/city.h"

#include "core/base/math.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace vzorce::grepolis {
namespace {

/// What the Farm and the Warehouse hold at levels 1 to 9 beyond their formulas.
using EarlyExtras = std::array<Amount, 9>;
constexpr EarlyExtras farm_extras{100, 83, 65, 47, 30, 17, 8, 3, 1};
constexpr EarlyExtras warehouse_extras{700, 600, 480, 360, 245, 150, 75, 25, 5};

Amount extra_at(Amount level, const EarlyExtras& extras) {
    return level >= 1 && level <= std::ssize(extras) ? extras[static_cast<std::size_t>(level - 1)] : 0;
}

double value_at(Amount level, Curve curve) {
    return curve.base * level_power(level, curve.exponent);
}

Amount sum_over(const Counts& levels, Amount (*value)(ItemId building, Amount level)) {
    Amount sum = 0;
    for (const auto& [building, level] : levels) {
        sum += value(building, level);
    }
    return sum;
}

} // namespace

double level_power(Amount level, double exponent) {
    constexpr double rounding_error = 1e-13;
    const double value = portable::pow(static_cast<double>(level), exponent);
    const double whole = std::round(value);
    return std::abs(value - whole) <= rounding_error * value ? whole : value;
}

Resources building_cost(ItemId building, Amount level, const Rational& discount_percent, Steps steps) {
    const auto price = [&](Text resource, Curve curve) {
        const Amount listed = std::llround(value_at(level, curve));
        return steps.record("grepolis.step.building_cost"_t, floor(listed * percent(100 - discount_percent)),
                            resource, curve.base, level, curve.exponent, discount_percent);
    };
    const BuildingType& type = building_type(building);
    return {price("grepolis.out.wood"_t, type.wood), price("grepolis.out.stone"_t, type.stone),
            price("grepolis.out.silver"_t, type.silver)};
}

Seconds building_time(ItemId building, Amount level, const BuildingSpeed& speed, Steps steps) {
    constexpr double senate_exponent = 1.25;
    const Curve curve = building_type(building).seconds;
    const Amount senate =
        std::min(building == id::senate ? level - 1 : speed.senate, building_type(id::senate).max_level);
    const double seconds = value_at(level, curve) * (100 - level_power(senate, senate_exponent)) *
                           (100 - speed.discount_percent) / (100 * 100 * speed.world_speed);
    return steps.record("grepolis.step.building_time"_t, Seconds(std::llround(seconds)), curve.base, level,
                        curve.exponent, senate, speed.discount_percent, speed.world_speed);
}

Amount building_points(ItemId building, Amount level) {
    const BuildingType& type = building_type(building);
    return level > 0 ? round(type.points * power(exact(type.points_factor), level)) : 0;
}

Amount building_population(ItemId building, Amount level) {
    return level > 0 ? static_cast<Amount>(std::ceil(value_at(level, building_type(building).population)))
                     : 0;
}

Amount city_points(const Counts& levels) {
    return sum_over(levels, building_points);
}

Amount population_in_buildings(const Counts& levels) {
    return sum_over(levels, building_population);
}

Amount population_capacity(const Counts& levels, const FarmBonuses& bonuses, Steps steps) {
    constexpr Curve farm_curve{14, 1.455};
    constexpr Amount per_level_with_aphrodite = 5;
    constexpr Amount with_plow = 200;
    constexpr Amount per_expansion = 50;
    const Amount level = levels[id::farm];
    const Amount extra = extra_at(level, farm_extras);
    const Amount farm = steps.record("grepolis.step.farm"_t,
                                     static_cast<Amount>(value_at(level, farm_curve)) + extra, level, extra);
    const Amount from_goddess = bonuses.aphrodite ? per_level_with_aphrodite * level : 0;
    const Rational baths = percent(levels[id::thermal_baths] > 0 ? 110 : 100);
    const Amount from_plow = bonuses.plow ? with_plow : 0;
    return steps.record("grepolis.step.capacity"_t,
                        round((farm + from_goddess) * baths) + from_plow +
                            per_expansion * bonuses.land_expansions,
                        farm, from_goddess, baths, from_plow, bonuses.land_expansions);
}

Amount warehouse_capacity(Amount level, const WarehouseBonuses& bonuses, Steps steps) {
    constexpr Curve warehouse_curve{200, 1.35399};
    constexpr Amount with_ceramics = 2500;
    Amount capacity = static_cast<Amount>(value_at(level, warehouse_curve)) + 100 * level;
    if (level == building_type(id::warehouse).max_level) {
        capacity = 100 * round(Rational(capacity, 100));
    }
    const Amount extra = (bonuses.ceramics ? with_ceramics : 0) +
                         (bonuses.battle_point_villages ? extra_at(level, warehouse_extras) : 0);
    return steps.record("grepolis.step.warehouse"_t, capacity + extra, level, extra);
}

} // namespace vzorce::grepolis
