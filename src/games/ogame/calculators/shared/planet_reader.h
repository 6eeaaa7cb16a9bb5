// Reads the main planet and the empire from their inputs, and makes the changes that build on them.
#pragma once

#include "core/base/error.h"
#include "core/calculator/answer.h"
#include "games/ogame/account/read_planet.h"
#include "games/ogame/calculators/shared/planet_forms.h"
#include "games/ogame/planners/investment_plan.h"

#include <vector>

namespace vzorce::ogame {

struct MainPlanet {
    Planet planet;
    Player player;
};

/// The inputs `ships` and `research` may also give the planet's satellites, crawlers and lifeform research.
Result<MainPlanet> read_main_planet(const Inputs& in);
Result<Empire> read_empire(const Inputs& in);

/// The changes that mark the purchases as built: on that record of `planets`, or else on the page's planet.
std::vector<Change> changes_for(std::span<const Purchase> purchases, std::optional<RecordIndex> planet = {});

/// The name that the player gave the planet, with its coordinates if it shares that, or else its number.
Quantity planet_name(const Inputs& in, std::size_t index);

} // namespace vzorce::ogame
