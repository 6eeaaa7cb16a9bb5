// What buildings cost, and what they give a town.
#pragma once

#include "core/base/rational.h"
#include "core/calculator/steps.h"
#include "games/grepolis/data/buildings.h"

namespace vzorce::grepolis {

struct Resources {
    Amount wood = 0;
    Amount stone = 0;
    Amount silver = 0;

    Resources& operator+=(const Resources& other) {
        wood += other.wood;
        stone += other.stone;
        silver += other.silver;
        return *this;
    }
};

/// The price of one level.
Resources building_cost(ItemId building, Amount level, const Rational& discount_percent = 0,
                        Steps steps = {});

struct BuildingSpeed {
    Amount senate = 0;
    double world_speed = 1;
    double discount_percent = 0;
};

/// The time of one level. The Senate is built at the speed of its own previous level.
Seconds building_time(ItemId building, Amount level, const BuildingSpeed& speed, Steps steps = {});

// These two are for all levels up to `level`.
Amount building_points(ItemId building, Amount level);
Amount building_population(ItemId building, Amount level);

Amount city_points(const Counts& levels);
Amount population_in_buildings(const Counts& levels);

inline constexpr Amount max_land_expansions = 6;

struct FarmBonuses {
    bool plow = false;
    bool aphrodite = false;
    Amount land_expansions = 0;
};

/// The population that the Farm and the Thermal Baths of these levels feed.
Amount population_capacity(const Counts& levels, const FarmBonuses& bonuses, Steps steps = {});

struct WarehouseBonuses {
    bool ceramics = false;
    bool battle_point_villages = false;
};

Amount warehouse_capacity(Amount level, const WarehouseBonuses& bonuses = {}, Steps steps = {});

/// Returns level^exponent, and exactly so where that is a whole number.
double level_power(Amount level, double exponent);

} // namespace vzorce::grepolis
