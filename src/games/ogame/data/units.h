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

/// A probe's hold where the universe has probe storage. The classic hold, as large, takes only the probe's
/// fuel.
inline constexpr Amount probe_hold = 5;

struct Drive {
    int ship;
    int research;
    int from_level;
    Amount speed;
    ByRuleset<Amount> fuel;
    bool in_classic = true;
};

/// In id order.
std::span<const UnitType> unit_types();

/// For the id of a ship, a defence or a missile.
const UnitType& unit_type(int item);

/// The best drive that the research fits to the ship. Null for what cannot fly.
const Drive* drive_of(int ship, const Counts& research, Ruleset ruleset);

bool can_fly(int ship);

} // namespace vzorce::ogame
