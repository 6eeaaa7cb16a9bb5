// A unit's weapon, shield and hull, including its owner's bonuses.
#pragma once

#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/data/ruleset.h"
#include "games/ogame/rules/account.h"

namespace vzorce::ogame {

struct Strength {
    Amount weapon = 0;
    Amount shield = 0;
    Amount hull = 0;

    friend bool operator==(const Strength&, const Strength&) = default;
};

/// The level of a combat technology, including the levels that a General and the Warriors add.
Amount combat_level(ItemId technology, const Account& account);

Strength strength_of(ItemId unit, Ruleset ruleset, const Account& account, Steps steps = {});

} // namespace vzorce::ogame
