// Asks for and reads what the yield of expeditions depends on.
#pragma once

#include "games/ogame/account/expedition_inputs.h"
#include "games/ogame/calculators/shared/forms.h"

namespace vzorce::ogame {

/// The player's habits and the odds, folded.
std::vector<Section> expedition_sections();

/// Fails if the outcomes add up to more than 100 %.
Result<ExpeditionSettings> read_expedition_settings(const Inputs& in);

} // namespace vzorce::ogame
