// Reads a pasted list of players with their points and cities. An ambiguous line is reported instead of
// guessed.
#pragma once

#include "games/grepolis/import/target_row.h"

#include <cstdint>
#include <string_view>
#include <vector>

namespace vzorce::grepolis {

/// Decides whether the 7 in "Agent 7 500 3" belongs to the points or to the name.
enum class LoneDigits : std::uint8_t { Ask, Points, Name };

struct UnreadLine {
    int number = 0; ///< Counts from 1
    std::string_view text;
    bool ambiguous = false; ///< A choice of LoneDigits would make it readable
};

struct TargetList {
    std::vector<Target> targets;
    std::vector<UnreadLine> unread;
};

TargetList read_target_list(std::string_view text, LoneDigits lone_digits = LoneDigits::Ask);

} // namespace vzorce::grepolis
