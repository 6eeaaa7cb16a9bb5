// The game's menu, overview, verdicts and symbols.
#pragma once

#include "core/calculator/game_pages.h"

namespace vzorce::grepolis {

const GamePages& pages();

// Its parts.
std::vector<Verdict> verdicts();
std::span<const Symbol> symbols();

} // namespace vzorce::grepolis
