// Buildings and research, apart from the lifeforms'.
#pragma once

#include "games/ogame/data/resources.h"
#include "games/ogame/data/ruleset.h"

#include <cstdint>
#include <span>

namespace vzorce::ogame {

/// Level 1, and how each further level multiplies it.
struct Price {
    Resources base;
    double factor = 2;
    Amount energy = 0; ///< Has to be there, but is not spent
    double energy_factor = 1;
    Amount nearest = 0; ///< Rounds to the nearest multiple of this; 0 rounds down to a unit
};

enum class Site : std::uint8_t { Planet, Moon, Both };

struct Structure {
    int id;
    ByRuleset<Price> price;
    Site site = Site::Planet;
};

/// In id order.
std::span<const Structure> structures();

/// For the id of a building or a research.
const Structure& structure(int item);

/// Whether it can only be built on a moon. For any item.
bool needs_moon(int item);

} // namespace vzorce::ogame
