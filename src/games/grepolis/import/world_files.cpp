#include "games/grepolis/import/world_files.h"

#include "core/base/percent_encoding.h"

#include <algorithm>
#include <cstdlib>
#include <span>

namespace vzorce::grepolis {
namespace {

/// The shape has a letter for each cell: `n` for a number, `o` for one that may be missing, `t` for any text.
/// A spreadsheet may have added empty cells.
bool has_shape(const Cells& cells, std::string_view shape) {
    std::span filled(cells);
    while (!filled.empty() && filled.back().empty()) {
        filled = filled.first(filled.size() - 1);
    }
    return std::ranges::equal(filled, shape, [](const std::string& cell, char kind) {
        if (cell.empty()) {
            return kind == 'o';
        }
        // A leading zero shows a number that was split at its comma.
        const bool is_cut = cell.size() > 1 && cell.front() == '0' && is_digits(cell);
        return kind == 't' || (!is_cut && number_in(cell).has_value());
    });
}

Amount value_of(const std::string& cell) {
    return number_in(cell).value_or(0);
}

std::string decode_name(std::string name) {
    std::ranges::replace(name, '+', ' ');
    return percent_decode(name);
}

} // namespace

std::optional<Target> read_player_row(const Cells& cells) {
    if (!has_shape(cells, "ntonnn")) {
        return std::nullopt;
    }
    const auto points = number_in(cells[3]);
    const Amount rank = value_of(cells[4]);
    const Amount towns = value_of(cells[5]);
    if (!points || rank == 0 || (towns > 0 && !can_have_cities(*points, towns))) {
        return std::nullopt;
    }
    // A ranking's row can have the same shape, as in 7,Ann,,5,500,1 or 7,Ann,,300000,40,7500.
    constexpr Amount least_average = 100;
    const bool is_thousands = *points > 0 && *points < least_points_per_city && cells[4].size() == 3;
    const bool ends_with_average = towns >= least_average && std::abs(*points / rank - towns) <= 1;
    if (is_thousands || ends_with_average) {
        return std::nullopt;
    }
    return Target{decode_name(cells[1]), *points, towns};
}

bool is_other_world_row(const Cells& cells) {
    if (has_shape(cells, "ntnnnn")) {
        // An alliance has its points, towns and members where a player has an alliance, points and a rank.
        const Amount towns = value_of(cells[3]);
        return towns > 0 && value_of(cells[2]) / towns >= least_points_per_city &&
               value_of(cells[4]) <= towns;
    }
    return has_shape(cells, "notnnnn") || has_shape(cells, "nnnooon") || has_shape(cells, "nnnnntt") ||
           has_shape(cells, "nnn");
}

} // namespace vzorce::grepolis
