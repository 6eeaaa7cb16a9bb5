// Completes the names of towns, players and alliances.
#pragma once

#include "core/calculator/dataset.h"
#include "games/grepolis/world/world.h"

namespace vzorce::grepolis {

// The map's filters.
inline constexpr auto wanted_owner = input::line("owner");
inline constexpr auto wanted_alliance = input::line("alliance");

/// A town may also be typed as its id or its forum code, or found by its owner's name.
std::vector<Suggestion> suggest_names(const World& world, const Input& field, std::string_view typed);

} // namespace vzorce::grepolis
