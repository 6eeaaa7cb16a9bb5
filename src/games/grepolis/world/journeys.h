// From which of the player's towns a unit gets to each of a world's towns soonest. It compares in floating
// point, which is quick enough for all of them; rules/travel.h gives the time itself.
#pragma once

#include "games/grepolis/rules/travel.h"
#include "games/grepolis/world/world.h"

namespace vzorce::grepolis {

struct Origin {
    Place place;
    SpeedModifiers modifiers;
};

struct Trip {
    std::size_t origin;
    double seconds; ///< Without the setup time, which is the same from all origins
    bool in_time;   ///< This is exact
};

class Journeys {
public:
    Journeys(std::span<const Origin> origins, ItemId unit, std::optional<Seconds> time_limit);

    /// It is empty if the unit gets there from nowhere.
    [[nodiscard]] std::optional<Trip> quickest(const Town& town);
    [[nodiscard]] bool is_in_time(const Town& town);
    /// No trip to the town has fewer seconds. It costs far less than `quickest`.
    [[nodiscard]] double least_seconds(const Town& town) { return cell_of(town).least_seconds; }

private:
    struct Start {
        Place place;
        double seconds_per_pixel;
        double distance_limit;
    };

    /// What holds for all towns of a square of the map.
    struct Cell {
        bool known = false;
        bool all_in_time = false;
        bool any_in_time = false;
        double least_seconds = 0;
        std::vector<std::size_t> origins{}; ///< Those that may be the quickest
    };

    const Cell& cell_of(const Town& town);
    void survey(Cell& cell, Pixel middle) const;

    std::vector<Start> starts_;
    bool walks_;
    std::vector<Cell> cells_;
};

} // namespace vzorce::grepolis
