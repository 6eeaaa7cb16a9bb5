// Ships, defence and missiles.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/data/resources.h"
#include "games/ogame/data/ruleset.h"

#include <cstdint>
#include <span>

namespace vzorce::ogame {

enum class Role : std::uint8_t { Civil, Warship, Defence, Missile };

struct UnitType {
    ItemId id;
    Role role;
    ByRuleset<Resources> price;
    Amount structure; ///< Ten times the hull
    double shield;
    double weapon;
    ByRuleset<Amount> cargo = 0;
};

/// A probe's cargo capacity in a universe with probe storage. Under the classic rules a probe has the same
/// capacity, but only for its own fuel.
inline constexpr Amount probe_capacity = 5;

struct Drive {
    ItemId ship;
    ItemId research;
    int from_level;
    Amount speed;
    ByRuleset<Amount> fuel;
    bool in_classic = true;
};

/// The types are sorted by id.
std::span<const UnitType> unit_types();

/// `item` must be a ship, a defence or a missile.
const UnitType& unit_type(ItemId item);

/// The best drive that the research levels unlock for the ship. Null if it cannot fly.
const Drive* drive_of(ItemId ship, const Counts& research, Ruleset ruleset);

bool can_fly(ItemId ship);

} // namespace vzorce::ogame
