// Reads the main planet and the empire from their inputs, and writes planets back to them.
#pragma once

#include "core/base/error.h"
#include "core/calculator/answer.h"
#include "games/ogame/calculators/shared/planet_inputs.h"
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

/// Writes the planet's place and levels into a record of `planets`.
void write_planet(const Planet& planet, Inputs& record);

/// The changes that copy a planet of the empire to the main planet. Buildings that the empire's grid does not
/// show keep their levels.
std::vector<Change> as_main_planet(const Inputs& in, std::size_t index);

/// The name that the player gave the planet, or else its number.
Quantity planet_name(const Inputs& in, std::size_t index);

} // namespace vzorce::ogame
