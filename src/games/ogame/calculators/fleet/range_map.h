// What the phalanx and the missiles share: a range in systems, within one galaxy.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/ogame/rules/universe.h"

#include <optional>

namespace vzorce::ogame {
namespace reach_output {

inline constexpr Output range{"range", Prominence::Headline};
inline constexpr Output reachable{"reachable", Prominence::Headline};
inline constexpr Output systems_apart{"systems_apart"};
inline constexpr Output level_needed{"level_needed"};

} // namespace reach_output

/// If both `from` and `to` are given, sets whether they are within `range`. A negative range reaches nothing.
/// Returns the systems between them, if they are in the same galaxy.
std::optional<int> set_reach_results(const Inputs& in, const Universe& universe, Amount range, Answer& out);

/// Adds the map around `from`, if that is given, with `to` on it if it is in the same galaxy.
void add_range_map(const Inputs& in, const Universe& universe, Amount range, Answer& out);

} // namespace vzorce::ogame
