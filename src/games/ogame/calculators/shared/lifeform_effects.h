// Names what a lifeform building or research does.
#pragma once

#include "core/base/quantity.h"
#include "games/ogame/data/lifeforms.h"

#include <span>

namespace vzorce::ogame {

Message effect_of(const LifeformBonus& bonus);

/// Several effects, separated by commas.
Quantity describe_effects(std::span<const LifeformBonus> bonuses);

} // namespace vzorce::ogame
