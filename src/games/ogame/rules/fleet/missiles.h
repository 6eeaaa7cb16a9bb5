// Interplanetary missiles: how far and how fast they fly, and what they destroy.
#pragma once

#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/rules/universe.h"

#include <optional>

namespace vzorce::ogame {

/// The range in systems, within one galaxy.
Amount missile_range(Amount impulse_drive, Steps steps = {});
Amount impulse_drive_for_range(Amount systems, Steps steps = {});

/// The result is not rounded, because the game keeps half seconds.
Rational missile_seconds(Amount systems, const Universe& universe, Steps steps = {});

/// The lowest silo level that holds this many missiles of one kind, and none of the other.
Amount silo_for_missiles(ItemId missile, Amount count);

/// The interplanetary missiles that a silo of this level can build and hold.
Amount room_for_missiles(Amount silo);

/// How many more anti-ballistic missiles fit into a silo beside the missiles among `stored`.
Amount room_for_interceptors(Amount silo, const Counts& stored);

struct MissileAttack {
    Amount weapons = 0; ///< The attacker's technology
    Amount armour = 0;  ///< The defender's technology
    std::optional<ItemId> first_target{};
};

/// The units of `defence` that are destroyed, including the anti-ballistic missiles that are used up.
Counts missile_losses(const Counts& defence, Amount missiles, const MissileAttack& attack, Steps steps = {});

/// The fewest missiles that get past the anti-ballistic missiles and destroy all the defence, apart from
/// stored missiles.
Amount missiles_to_destroy(const Counts& defence, const MissileAttack& attack, Steps steps = {});

} // namespace vzorce::ogame
