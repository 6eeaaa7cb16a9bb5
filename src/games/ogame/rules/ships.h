// A ship's speed, thirst and hold, with all that its owner adds to them.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/universe.h"

namespace vzorce::ogame {

/// For a ship that can fly. `mission_bonus` is a further share of the base speed.
Amount speed_of(int ship, const Universe& universe, const Account& account,
                const Rational& mission_bonus = {}, Steps steps = {});

/// The rate that the fuel formula starts from, for a ship that can fly.
Rational fuel_rate_of(int ship, const Universe& universe, const Account& account, Steps steps = {});

/// The resources that one ship carries. A probe carries none, unless the universe has probe storage.
Amount cargo_of(int ship, const Universe& universe, const Account& account, Steps steps = {});
Amount cargo_of(const Counts& ships, const Universe& universe, const Account& account, Steps steps = {});

/// The fuel that one ship carries: its hold before any bonus.
Amount tank_of(int ship, Ruleset ruleset);

} // namespace vzorce::ogame
