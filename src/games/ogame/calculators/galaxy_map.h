// What the phalanx and the missiles share: a range in systems, within one galaxy.
#pragma once

#include "core/answer.h"
#include "core/inputs.h"
#include "games/ogame/rules/universe.h"

namespace vzorce::ogame {

/// Adds the map around `from`, if that is given, with `to` on it if it is in the same galaxy.
void add_range_map(const Inputs& in, const Universe& universe, Amount range, Answer& out);

} // namespace vzorce::ogame
