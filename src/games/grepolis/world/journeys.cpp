#include "games/grepolis/world/journeys.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace vzorce::grepolis {
namespace {

constexpr double endless = std::numeric_limits<double>::infinity();
constexpr int fields_per_cell = 16;
constexpr int cells_across = fields_per_ocean * oceans_across / fields_per_cell + 1;
/// How far a trip's distance can differ from that between its first island and the middle of its last cell:
/// half the cell's diagonal, the shift of odd columns, and the slots.
constexpr double cell_slack = (0.71 * fields_per_cell + 0.5) * pixels_per_field + max_estimate_error;

double straight_line(Pixel from, Pixel to) {
    const Amount across = to.x - from.x;
    const Amount down = to.y - from.y;
    return std::sqrt(static_cast<double>(across * across + down * down));
}

/// As distance_between. A double holds the root of any such square closely enough to round it down.
double quick_distance(const Place& from, const Town& to) {
    if (!from.offset || to.island_type == 0) {
        return straight_line(pixel_of(from.island), pixel_of(to.island()));
    }
    return std::floor(straight_line(pixel_of(from.island, *from.offset), pixel_of(to.island(), to.offset)));
}

} // namespace

Journeys::Journeys(std::span<const Origin> origins, ItemId unit, std::optional<Seconds> time_limit)
    : walks_(!can_reach(unit, Destination::OtherIsland)), cells_(std::size_t{cells_across} * cells_across) {
    for (const auto& [place, modifiers] : origins) {
        starts_.push_back({place, to_double(seconds_per_pixel(unit, modifiers)),
                           time_limit ? to_double(distance_limit(unit, *time_limit, modifiers)) : endless});
    }
}

void Journeys::survey(Cell& cell, Pixel middle) const {
    cell = {.known = true, .least_seconds = endless};
    double most_seconds = endless;
    std::vector<double> least_of_each;
    least_of_each.reserve(starts_.size());
    for (const Start& start : starts_) {
        const double distance = straight_line(pixel_of(start.place.island), middle);
        const double nearest = std::max(0.0, distance - cell_slack);
        const bool may_arrive = !walks_ || nearest == 0;
        least_of_each.push_back(may_arrive ? nearest * start.seconds_per_pixel : endless);
        cell.least_seconds = std::min(cell.least_seconds, least_of_each.back());
        cell.any_in_time = cell.any_in_time || (may_arrive && nearest < start.distance_limit);
        if (!walks_) {
            most_seconds = std::min(most_seconds, (distance + cell_slack) * start.seconds_per_pixel);
            cell.all_in_time = cell.all_in_time || distance + cell_slack < start.distance_limit;
        }
    }
    for (std::size_t origin = 0; origin < starts_.size(); ++origin) {
        if (least_of_each[origin] < most_seconds) {
            cell.origins.push_back(origin);
        }
    }
}

const Journeys::Cell& Journeys::cell_of(const Town& town) {
    const int column = town.x / fields_per_cell;
    const int row = town.y / fields_per_cell;
    Cell& cell = cells_[column * cells_across + row];
    if (!cell.known) {
        survey(cell, pixel_of({column * fields_per_cell + fields_per_cell / 2,
                               row * fields_per_cell + fields_per_cell / 2}));
    }
    return cell;
}

std::optional<Trip> Journeys::quickest(const Town& town) {
    std::optional<Trip> best;
    for (const std::size_t origin : cell_of(town).origins) {
        const Start& start = starts_[origin];
        if (walks_ && start.place.island != town.island()) {
            continue;
        }
        const double distance = quick_distance(start.place, town);
        if (const double seconds = distance * start.seconds_per_pixel; !best || seconds < best->seconds) {
            best = {origin, seconds, distance < start.distance_limit};
        }
    }
    return best;
}

bool Journeys::is_in_time(const Town& town) {
    const Cell& cell = cell_of(town);
    if (cell.all_in_time || !cell.any_in_time) {
        return cell.all_in_time;
    }
    const std::optional<Trip> trip = quickest(town);
    return trip && trip->in_time;
}

} // namespace vzorce::grepolis
