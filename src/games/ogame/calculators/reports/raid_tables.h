// The raid list's ranking, and the waves to one of its targets.
#pragma once

#include "core/calculator/figures.h"
#include "core/time/clock.h"
#include "games/ogame/import/raid_list.h"

#include <string>
#include <vector>

namespace vzorce::ogame {

namespace raid_input {
/// The target whose waves are shown, as `key_of` writes it. Without it, that is the best one.
inline constexpr auto shown_target = input::line("shown_target");
} // namespace raid_input

std::string key_of(const Report& report);

/// A click on a row shows its waves.
Table list_targets(const std::vector<Target>& targets, const Target& shown, const RaidOptions& options,
                   const Clock& clock);

/// A row opens the wave's flight, unless the target is defended.
Table list_waves(const Target& target, const Raider& raider, std::span<const Place> fleet_bases);

} // namespace vzorce::ogame
