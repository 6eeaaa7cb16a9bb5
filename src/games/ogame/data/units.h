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
    int id;
    Role role;
    ByRuleset<Resources> price;
    Amount structure; ///< Ten times the hull
    double shield;
    double weapon;
    ByRuleset<Amount> cargo = 0;
};

/// A probe's cargo capacity in a universe with probe storage. Under the classic rules a probe has the same
/// capacity, but only for its own fuel.
inline constexpr Amount probe_hold = 5;

struct Drive {
    int ship;
    int research;
    int from_level;
    Amount speed;
    ByRuleset<Amount> fuel;
    bool in_classic = true;
};

/// The types are sorted by id.
std::span<const UnitType> unit_types();

/// `item` must be a ship, a defence or a missile.
const UnitType& unit_type(int item);

/// The best drive that the research levels unlock for the ship. Null if it cannot fly.
const Drive* drive_of(int ship, const Counts& research, Ruleset ruleset);

bool can_fly(int ship);

} // namespace vzorce::ogame
