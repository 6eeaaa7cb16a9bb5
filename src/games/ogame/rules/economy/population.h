// How many of a lifeform live on a planet, and what they eat.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/data/lifeforms.h"
#include "games/ogame/rules/universe.h"

#include <optional>

namespace vzorce::ogame {

struct Population {
    Amount living_space = 0;
    Amount food_needed = 0; ///< An hour, with the living space full
    Amount food_made = 0;
    Amount people = 0; ///< What it grows to: the living space, or as many as the food feeds
};

Population population_of(Lifeform species, const Counts& buildings, const Universe& universe,
                         Steps steps = {});

/// The people of the slot's tier that it needs. Empty where no source gives the number.
std::optional<Amount> people_for_slot(int slot);

} // namespace vzorce::ogame
