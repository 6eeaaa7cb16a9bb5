// Reads a battle from its inputs, and checks it against the engine's limits.
#pragma once

#include "core/base/error.h"
#include "core/calculator/inputs.h"
#include "games/ogame/battle/battle_setup.h"
#include "games/ogame/battle/simulation.h"

#include <string_view>

namespace vzorce::ogame {

Result<battle::BattleSetup> read_battle_setup(const Inputs& in);
/// Reads the fleet search's battle, whose first attacker comes from the top-level inputs, and any others from
/// `allies`.
Result<battle::BattleSetup> read_search_setup(const Inputs& in);

/// Fails if the battle needs more than the engine's memory limit, and names `input` as the cause.
Result<void> check_memory_limit(const battle::Simulation& simulation, std::string_view input);
/// The most runs that the limit on one scenario's work allows.
Amount max_runs_of(const battle::Simulation& simulation);
Result<void> check_run_limit(const battle::Simulation& simulation, Amount wanted_runs);

} // namespace vzorce::ogame
