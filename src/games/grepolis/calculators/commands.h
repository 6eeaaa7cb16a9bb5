// The commands of an operation: which town sends what, and how long it takes.
#pragma once

#include "games/grepolis/calculators/route.h"

namespace vzorce::grepolis {

const Form& command_form();

inline constexpr int max_commands = 100;
inline constexpr auto command_list = input::records("commands", command_form, 0, max_commands);
inline constexpr auto arrival_gap = input::duration("gap_seconds", 0s, 24h);

/// The list starts with a command for each town that has a place and units.
const AccountPart* commands_of_towns();

struct Command {
    const Inputs* origin = nullptr; ///< The record in `towns`. Null for another player's town
    Quantity name{};                ///< Of the town
    Counts army{};
    std::optional<ItemId> slowest{};
    Seconds travel{};
    bool estimated = false; ///< The travel time follows from the islands alone
    Seconds delay{};        ///< From the operation's arrival to this one's
    bool support = false;
};

/// Adds the steps, and warns of missing transports and units.
Result<std::vector<Command>> read_commands(const Inputs& in, Answer& out);

} // namespace vzorce::grepolis
