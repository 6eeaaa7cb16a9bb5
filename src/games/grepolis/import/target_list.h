// Reads a pasted list of players with their points and cities. A line with two readings is reported, not
// guessed at.
#pragma once

#include "games/grepolis/import/target_row.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace vzorce::grepolis {

/// What to make of the 7 in "Agent 7 500 3".
enum class LoneDigits : std::uint8_t { Ask, Points, Name };

struct UnreadLine {
    int number = 0; ///< From 1
    std::string_view text;
    bool ambiguous = false; ///< LoneDigits would settle it
};

struct TargetList {
    std::vector<Target> targets;
    std::vector<UnreadLine> unread;
};

TargetList read_target_list(std::string_view text, LoneDigits lone_digits = LoneDigits::Ask);

} // namespace vzorce::grepolis
