// Reads a pasted list of players with their points and cities. An ambiguous line is reported instead of
// guessed.
#pragma once

#include "games/grepolis/import/target_row.h"

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::grepolis {

/// Decides whether the 7 in "Agent 7 500 3" belongs to the points or to the name.
enum class LoneDigits : std::uint8_t { Ask, Points, Name };

enum class LineProblem : std::uint8_t {
    Layout,
    Ambiguous, ///< A choice of LoneDigits would make it readable
    Cities,
    Encoding
};

struct UnreadLine {
    int number = 0; ///< Counts from 1
    std::string text;
    LineProblem problem = LineProblem::Layout;
};

struct TargetList {
    std::vector<Target> targets;
    std::vector<UnreadLine> unread;
    int without_cities = 0; ///< Players who were left out because they have no city to attack
    bool not_utf8 = false;
    bool other_world_file = false; ///< It is one of a world's files, but not players.txt, so nothing was read
};

TargetList read_target_list(std::string_view text, LoneDigits lone_digits = LoneDigits::Ask);

} // namespace vzorce::grepolis
