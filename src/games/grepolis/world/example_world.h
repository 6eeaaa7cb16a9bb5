#pragma once

#include "games/grepolis/world/world.h"

namespace vzorce::grepolis {

/// A small made-up world round the towns of the demonstration account. Its files have no date.
World example_world();

} // namespace vzorce::grepolis
