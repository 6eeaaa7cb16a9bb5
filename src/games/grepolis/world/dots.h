// A world's towns as the dots of a map, which counts in fields.
#pragma once

#include "core/calculator/figures.h"
#include "games/grepolis/world/target_search.h"

namespace vzorce::grepolis {

/// The first kinds of every legend. A Colouring's classes follow, and then all other towns.
enum CommonKind : std::uint8_t { OwnTown, AlliedTown, GhostTown, CommonKinds };

/// Sorts the other players' towns into classes: by the first test that they pass, or else by their alliance.
struct Colouring {
    std::vector<MoraleTest> tests;
    std::vector<std::int32_t> alliances;
};

struct Dots {
    /// One for each town, and then the player's own once more, so that they lie on top.
    std::vector<MapDot> dots;
    std::vector<const Town*> own;
    bool has_others = false; ///< Some town is in no class
};

Point point_of(Island island, Offset offset);
/// An island whose type is not known is drawn as the first type, so that each of its towns can be pointed at.
Point point_of(const Town& town);

Dots place_dots(const World& world, const TargetFilter& filter, const Findings& findings,
                const Colouring& colouring);

} // namespace vzorce::grepolis
