// Points: one for each thousand resources in what is finished and still owned.
#pragma once

#include "core/base/rational.h"
#include "core/calculator/items.h"
#include "games/ogame/data/ruleset.h"
#include "games/ogame/rules/planet.h"

namespace vzorce::ogame {

/// The result is not rounded.
Rational points_for(const Rational& resources);

/// The resources spent on what a player owns, split into the categories that the rankings use.
struct InvestedResources {
    Rational buildings{};
    Rational research{};
    Rational lifeforms{};
    Rational civil_ships{};
    Rational warships{};
    Rational defence{}; ///< Includes missiles

    // The classic fleet and research rankings count these instead of resources.
    Amount ships = 0;
    Amount research_levels = 0;

    /// Adds all the levels up to `amount`, or that many units, and returns their price in resources.
    Amount add(ItemId item, Amount amount, Ruleset ruleset);
    void add(const Counts& items, Ruleset ruleset);
    void add(const Planet& planet, Ruleset ruleset);

    [[nodiscard]] Rational all() const {
        return buildings + research + lifeforms + civil_ships + warships + defence;
    }
    [[nodiscard]] Rational economy() const { return buildings + defence + civil_ships / 2; }
    [[nodiscard]] Rational military() const { return warships + defence + civil_ships / 2; }
};

} // namespace vzorce::ogame
