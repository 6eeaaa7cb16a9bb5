// Reads a fighter from their inputs.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/hexstats/account/account.h"
#include "games/hexstats/rules/stats.h"

#include <array>
#include <string_view>
#include <vector>

namespace vzorce::hexstats {

inline constexpr auto seconds_since_hit =
    input::decimal("seconds_since_hit", 0, max_stat).optional().in(Unit::Seconds).in_steps_of(0.05);
inline constexpr auto hits_to_survive = input::whole("hits_to_survive", 1, 1'000'000).with_default(1);

// Each of these fails for values that the server's guide leaves undefined.
Result<double> read_unpierced(const Inputs& in, const InputOf<std::vector<double>>& penetration,
                              Steps steps = {});
Result<Offence> read_offence(const Inputs& in, const OffenceInputs& inputs, Steps steps = {});
Result<Defence> read_defence(const Inputs& in, const DefenceInputs& inputs);

/// Fails if the Armor from Protection is more than all of the Armor.
Result<void> check_protection(const Inputs& in);

/// Adds a note for each assumption about this attack that the guide does not cover.
void note_assumptions(const Offence& offence, const Defence& target, Answer& out);

/// For a fight, whose hits need not be fully charged.
void note_early_jumps(const Offence& offence, Answer& out);

inline bool attacks_in_melee(const Inputs& in) {
    return in[attacker.attack] == Attack::Melee;
}

inline bool attacks_at_range(const Inputs& in) {
    return !attacks_in_melee(in);
}

} // namespace vzorce::hexstats
