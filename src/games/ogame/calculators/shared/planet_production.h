// The main planet's production, and the tables that show it.
#pragma once

#include "core/base/error.h"
#include "core/calculator/answer.h"
#include "games/ogame/calculators/shared/planet_reader.h"
#include "games/ogame/rules/economy/production.h"

namespace vzorce::ogame {

/// A row for each source and each bonus, as on the game's resource page.
Table production_table(const Production& production, Ruleset ruleset);

/// An hour, a day and a week of production.
Table periods_table(const PerResource<Rational>& production);

/// The main planet and what it produces.
struct PlanetProduction {
    MainPlanet main_planet;
    Production production;
};

/// If a result is too large, the error names the building level that causes it.
Result<PlanetProduction> read_planet_production(const Inputs& in, Steps steps = {});

} // namespace vzorce::ogame
