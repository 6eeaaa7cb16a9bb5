// The sections that ask about one planet, or about each of the empire's.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/calculators/shared/forms.h"

#include <string_view>
#include <vector>

namespace vzorce::ogame {
namespace planet_input {

const Form& planet_form();
inline constexpr auto planets = input::records("planets", planet_form, 0, max_planets);

} // namespace planet_input

/// The main planet's place, satellites and buildings, and then its folded settings.
std::vector<Section> planet_sections(std::initializer_list<ItemId> buildings);
/// The sections for the account's production bonuses.
std::vector<Section> production_sections();
/// The sections for what affects prices and build times on the main planet.
std::vector<Section> construction_sections();
/// The output settings and boosters.
Section output_section();
/// What is being researched, and for how long yet.
Section research_queue_section();

Field planets_field();
/// Gives `planets` all of the account's.
const AccountPart* all_planets();
/// As make_form, but also accepts all that describes one planet.
Form make_planet_form(std::vector<Section> sections, std::vector<const Input*> also_accepted = {});

} // namespace vzorce::ogame
