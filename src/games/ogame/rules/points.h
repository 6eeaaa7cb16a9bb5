// Points: one for each thousand resources in what is finished and still owned.
#pragma once

#include "core/base/rational.h"
#include "core/calculator/items.h"
#include "games/ogame/data/ruleset.h"
#include "games/ogame/rules/planet.h"

namespace vzorce::ogame {

/// Unrounded.
Rational points_for(const Rational& resources);

/// The resources in what a player owns, by what the rankings tell apart.
struct Holdings {
    Rational buildings{};
    Rational research{};
    Rational lifeforms{};
    Rational civil_ships{};
    Rational warships{};
    Rational defence{}; ///< With missiles

    // What the classic side rankings count instead.
    Amount ships = 0;
    Amount research_levels = 0;

    /// Adds all the levels up to `amount`, or that many units, and returns the resources in them.
    Amount add(int item, Amount amount, Ruleset ruleset);
    void add(const Counts& items, Ruleset ruleset);
    void add(const Planet& planet, Ruleset ruleset);

    [[nodiscard]] Rational all() const {
        return buildings + research + lifeforms + civil_ships + warships + defence;
    }
    [[nodiscard]] Rational economy() const { return buildings + defence + civil_ships / 2; }
    [[nodiscard]] Rational military() const { return warships + defence + civil_ships / 2; }
};

} // namespace vzorce::ogame
