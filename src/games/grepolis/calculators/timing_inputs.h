// What the pages that time commands share.
#pragma once

#include "core/calculator/clock_inputs.h"
#include "games/grepolis/account/account.h"

namespace vzorce::grepolis {

inline constexpr auto arrival_time = input::line("arrival").of_event();
/// Players report 10 seconds, but the game does not say.
inline constexpr auto random_shift = input::duration("shift_seconds", 0s, 600s).with_default(10s);

Section clock_section();

/// It is empty if the player left it out.
Result<std::optional<ClockTime>> read_arrival(const Inputs& in, const Clock& clock);

/// Moves an error of a record's input to its path in the list.
Error in_record(const Input& list, std::size_t index, Error error);

} // namespace vzorce::grepolis
