// Which next stat point, enchantment level or potion helps most in a duel.
#pragma once

#include "core/calculator/figures.h"
#include "games/hexstats/calculators/duel_form.h"

#include <optional>

namespace vzorce::hexstats {

Section upgrade_section();

/// Ranks the upgrades by the chance to win, and then by the gain. It is empty if nothing helps.
std::optional<Table> upgrade_table(const Inputs& in, const Duel& duel);

} // namespace vzorce::hexstats
