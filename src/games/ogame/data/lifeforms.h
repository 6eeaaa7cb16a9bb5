// The buildings and research of the four lifeforms.
#pragma once

#include "games/ogame/data/resources.h"

#include <cstdint>
#include <span>

namespace vzorce::ogame {

struct LifeformItem {
    int id;
    Resources price;
    double price_factor;
    Seconds seconds;
    double time_factor;
    Amount energy = 0;
    double energy_factor = 1;
    Amount population = 0;
    double population_factor = 1;
};

/// Effects that end in Cost, Time, Use or Loss are reductions, and so are Fuel and CrawlerEnergy.
enum class Effect : std::uint8_t {
    Metal,
    Crystal,
    Deuterium,
    Energy,
    EnergyUse,
    CrawlerOutput,
    CrawlerEnergy,
    Collector,
    General,
    Discoverer,
    TechnologyBoost,
    MineCost,
    Cost,
    Time,
    ResearchTime,
    LifeformResearchCost,
    LifeformResearchTime,
    RocktalBuildingCost,
    RocktalBuildingTime,
    Stats, ///< Weapon, shield, hull, cargo and speed
    Speed,
    Cargo,
    Fuel,
    RecallFuelRefund,
    PhalanxRange,
    MoonChance,
    MoonSize,
    SpaceDock,
    DenCapacity,
    ExplorationFlightSpeed,
    ExpeditionResources,
    ExpeditionShips,
    ExpeditionDarkMatter,
    ExpeditionFlightSpeed,
    ExpeditionFleetLoss,
};

inline constexpr std::size_t effect_count = static_cast<std::size_t>(Effect::ExpeditionFleetLoss) + 1;

// Bonus targets that stand for a group of items.
inline constexpr int civil_ships = -1;
inline constexpr int all_defence = -2;
inline constexpr int all_but_deathstar = -3;

struct LifeformBonus {
    int item;
    Effect effect;
    double percent_per_level;
    int target = 0; ///< The item or the group that it is limited to
};

/// The items are sorted by id.
std::span<const LifeformItem> lifeform_items();

/// `item` must be a lifeform building or research.
const LifeformItem& lifeform_item(int item);

/// Empty for an item whose bonuses no source documents.
std::span<const LifeformBonus> bonuses_of(int item);

bool gives(int item, Effect effect);

constexpr bool is_rocktal(int item) {
    return item / 1000 == 12;
}

} // namespace vzorce::ogame
