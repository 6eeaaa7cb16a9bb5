// Interplanetary missiles: how far and how fast they fly, and what they destroy.
#pragma once

#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/rules/universe.h"

#include <optional>

namespace vzorce::ogame {

/// In systems, within the galaxy.
Amount missile_range(Amount impulse_drive, Steps steps = {});
Amount impulse_drive_for_range(Amount systems, Steps steps = {});

/// Not rounded: the game keeps half seconds.
Rational missile_seconds(Amount systems, const Universe& universe, Steps steps = {});

/// The lowest silo that holds this many and no interceptors.
Amount silo_for_missiles(Amount missiles);

struct MissileDuel {
    Amount weapons = 0; ///< The attacker's technology
    Amount armour = 0;  ///< The defender's
    std::optional<int> first_target{};
};

/// The part of `defence` that is lost for good, with the interceptors that are used up.
Counts missile_losses(const Counts& defence, Amount missiles, const MissileDuel& duel, Steps steps = {});

/// The fewest missiles that get past the interceptors and destroy all the defence. Stored missiles need not
/// fall.
Amount missiles_to_destroy(const Counts& defence, const MissileDuel& duel, Steps steps = {});

} // namespace vzorce::ogame
