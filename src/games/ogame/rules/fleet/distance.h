// How far apart two places are.
#pragma once

#include "core/calculator/steps.h"
#include "games/ogame/data/place.h"
#include "games/ogame/rules/universe.h"

#include <optional>
#include <span>

namespace vzorce::ogame {

/// The position that expeditions fly to, one beyond the last planet.
inline constexpr int deep_space = 16;

// The places must lie within the universe. On a circular map the shorter way counts.

int systems_between(int from, int to, const Universe& universe);

/// Empty if the galaxies differ, as neither a phalanx nor a missile reaches another galaxy.
std::optional<int> systems_between(Place from, Place to, const Universe& universe);

/// How many of these systems of the origin's galaxy lie on the way, not counting its two ends.
Amount systems_passed(Place from, Place to, std::span<const int> systems, const Universe& universe);

/// `skipped_systems` are the empty or inactive ones on the way, where the universe does not count them.
Amount distance_between(Place from, Place to, const Universe& universe, Amount skipped_systems = 0,
                        Steps steps = {});

} // namespace vzorce::ogame
