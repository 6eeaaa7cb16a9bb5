// Buildings and research, apart from the lifeforms'.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/data/resources.h"
#include "games/ogame/data/ruleset.h"

#include <cstdint>
#include <span>

namespace vzorce::ogame {

/// The price of level 1, and the factor by which each further level multiplies it.
struct Price {
    Resources base;
    double factor = 2;
    Amount energy = 0; ///< Must be available, but is not consumed
    double energy_factor = 1;
    Amount round_to = 0; ///< Rounds to the nearest multiple of this; 0 rounds down to a unit
};

enum class Site : std::uint8_t { Planet, Moon, Both };

struct Structure {
    ItemId id;
    ByRuleset<Price> price;
    Site site = Site::Planet;
};

/// The structures are sorted by id.
std::span<const Structure> structures();

/// `item` must be a building or a research, and not a lifeform's.
const Structure& structure(ItemId item);

/// Whether the item can only be built on a moon. It accepts any item.
bool needs_moon(ItemId item);
/// Whether the item is a building that cannot stand on a moon. It accepts any item.
bool needs_planet(ItemId item);

/// Whether it is on the game's page of resource buildings.
constexpr bool is_supply_building(ItemId building) {
    return building <= id::fusion_reactor ||
           (building >= id::metal_storage && building <= id::deuterium_tank);
}

} // namespace vzorce::ogame
