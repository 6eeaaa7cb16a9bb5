#pragma once

#include "core/base/rational.h"
#include "core/calculator/items.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/resources.h"

#include <algorithm>
#include <vector>

namespace vzorce::ogame {

inline constexpr Amount max_level = 200;
inline constexpr PerResource<ItemId> mine_of{id::metal_mine, id::crystal_mine, id::deuterium_synthesizer};

constexpr bool is_mine(ItemId item) {
    return item == mine_of.metal || item == mine_of.crystal || item == mine_of.deuterium;
}

/// The settings on the game's resource page, in percent.
struct OutputSettings {
    PerResource<Amount> mines{100, 100, 100};
    Amount solar_plant = 100;
    Amount fusion_reactor = 100;
    Amount satellites = 100;
    Amount crawlers = 100;
};

/// Most settings are at 100 %, which needs no division.
inline Rational setting_share(Amount in_percent) {
    return in_percent == 100 ? 1 : Rational(in_percent, 100);
}

/// Under the classic rules the crawlers, boosters and lifeform levels are left empty, so formulas need not
/// check the rule set.
struct Planet {
    int position = 5;
    int max_temperature = 40;
    Counts buildings{}; ///< Includes the lifeforms' buildings
    Amount satellites = 0;
    Amount crawlers = 0;
    OutputSettings output{};
    PerResource<Amount> booster_percent{};
    Amount energy_booster_percent = 0;
    Counts lifeform_research{};
    Amount species_level = 0;
    Amount open_slots = 0;       ///< For lifeform research
    Amount other_energy_use = 0; ///< Consumed by anything that the player did not list

    [[nodiscard]] Amount mine_level(Resource resource) const { return buildings[mine_of[resource]]; }
};

/// The levels of one item above `from` and up to `to`; for ships and defence, the numbers before and after.
struct Purchase {
    ItemId item;
    Amount from;
    Amount to;

    friend bool operator==(const Purchase&, const Purchase&) = default;
};

/// Stands in a step for a Colony Ship that the player has already.
inline constexpr Purchase owned_colony_ship{id::colony_ship, 1, 1};

/// Further levels of an item join its earlier purchase.
inline void add_purchase(const Purchase& purchase, std::vector<Purchase>& purchases) {
    const auto earlier = std::ranges::find(purchases, purchase.item, &Purchase::item);
    if (earlier == purchases.end()) {
        purchases.push_back(purchase);
    } else {
        earlier->to = purchase.to;
    }
}

/// Changes nothing if the purchase is ordinary research, a defence or a ship that flies.
inline void apply_purchase(const Purchase& purchase, Planet& planet) {
    if (is_building(purchase.item)) {
        planet.buildings.set(purchase.item, purchase.to);
    } else if (category_of(purchase.item) == Category::LifeformResearch) {
        planet.lifeform_research.set(purchase.item, purchase.to);
    } else if (purchase.item == id::solar_satellite) {
        planet.satellites = purchase.to;
    } else if (purchase.item == id::crawler) {
        planet.crawlers = purchase.to;
    }
}

/// Applies research to `research`, and anything else to the planet.
inline void apply_purchase(const Purchase& purchase, Planet& planet, Counts& research) {
    if (category_of(purchase.item) == Category::Research) {
        research.set(purchase.item, purchase.to);
    } else {
        apply_purchase(purchase, planet);
    }
}

} // namespace vzorce::ogame
