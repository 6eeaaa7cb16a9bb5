#pragma once

#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/rules/planet.h"

namespace vzorce::ogame {

/// Copies the levels of one category.
void add_levels(const Counts& levels, Category category, Counts& to);
Counts levels_in(Category category, const Counts& levels);

/// The one that the player chose, or else the one whose buildings stand there.
std::optional<Lifeform> lifeform_on(const Inputs& body);

/// A planet_input::reference to the planet. It is empty if the planet has neither coordinates nor a name.
std::string reference_to(const Inputs& planet);
bool refers_to(std::string_view reference, const Inputs& planet);

/// Reads the inputs of one planet, or of a record of planets.
Planet read_planet(const Inputs& in, Ruleset ruleset);

} // namespace vzorce::ogame
