// The buildings and research of the four lifeforms.
#pragma once

#include "games/ogame/data/ids.h"
#include "games/ogame/data/resources.h"

#include <array>
#include <cstdint>
#include <span>
#include <variant>

namespace vzorce::ogame {

/// In the order of the game's ids.
enum class Lifeform : std::uint8_t { Humans, Rocktal, Mechas, Kaelesh };

inline constexpr std::array all_lifeforms{Lifeform::Humans, Lifeform::Rocktal, Lifeform::Mechas,
                                          Lifeform::Kaelesh};

/// The ids of each lifeform's buildings and research lie in a thousand of their own, from 11101 on.
constexpr Lifeform lifeform_of(ItemId item) {
    return static_cast<Lifeform>(to_int(item) / 1000 - 11);
}

constexpr ItemId housing_of(Lifeform species) {
    return ItemId{11101 + 1000 * static_cast<int>(species)};
}

constexpr ItemId farm_of(Lifeform species) {
    return ItemId{to_int(housing_of(species)) + 1};
}

// A planet's research slots count from 1. Each holds that slot's research of any one species.
inline constexpr int slots_per_tier = 6;
inline constexpr int slot_count = 3 * slots_per_tier;

constexpr ItemId research_in_slot(int slot, Lifeform species) {
    return ItemId{11200 + 1000 * static_cast<int>(species) + slot};
}

constexpr int slot_of(ItemId research) {
    return to_int(research) % 100;
}

constexpr int tier_of(int slot) {
    return 1 + (slot - 1) / slots_per_tier;
}

bool is_slot_empty(int slot, const Counts& lifeform_research);

struct LifeformItem {
    ItemId id;
    Resources price;
    double price_factor;
    Amount base_seconds;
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
    MineCost, ///< See is_cheapened_with_mines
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
    Storage, ///< The stores and their dens
    ExplorationFlightSpeed,
    ExpeditionResources,
    ExpeditionShips,
    ExpeditionDarkMatter,
    ExpeditionFlightSpeed,
    ExpeditionFleetLoss,
};

inline constexpr std::size_t effect_count = static_cast<std::size_t>(Effect::ExpeditionFleetLoss) + 1;

/// A group of items that a bonus is limited to.
enum class ItemGroup : std::uint8_t { None, CivilShips, AllDefence, AllButDeathstar };

struct LifeformBonus {
    ItemId item;
    Effect effect;
    double percent_per_level;
    std::variant<ItemGroup, ItemId> target = ItemGroup::None; ///< The item or the group that it is limited to
};

/// The items are sorted by id.
std::span<const LifeformItem> lifeform_items();

/// `item` must be a lifeform building or research.
const LifeformItem& lifeform_item(ItemId item);

/// Empty for an item whose bonuses no source documents.
std::span<const LifeformBonus> bonuses_of(ItemId item);

bool has_effect(ItemId item, Effect effect);

/// Whether Effect::MineCost applies: to the mines, the power plants, and the Rock'tal's housing and farm.
bool is_cheapened_with_mines(ItemId item);

constexpr bool is_rocktal(ItemId item) {
    return to_int(item) / 1000 == 12;
}

} // namespace vzorce::ogame
