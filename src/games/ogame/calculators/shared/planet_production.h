// The main planet's production, and the tables that show it.
#pragma once

#include "core/base/error.h"
#include "core/calculator/answer.h"
#include "games/ogame/calculators/shared/home.h"
#include "games/ogame/rules/production.h"

namespace vzorce::ogame {

/// A row for each source and each bonus, as on the game's resource page.
Table production_table(const Production& production, Ruleset ruleset);

/// An hour, a day and a week of production.
Table periods_table(const PerResource<Rational>& production);

/// The main planet and what it produces.
struct Survey {
    Home home;
    Production production;
};

/// If a result is too large, the error names the building level that causes it.
Result<Survey> survey_home(const Inputs& in, Steps steps = {});

} // namespace vzorce::ogame
