// The clock times of a flight.
#pragma once

#include "core/base/duration.h"
#include "core/calculator/answer.h"
#include "core/time/clock.h"

#include <optional>

namespace vzorce::ogame {

/// A clock, and the departure that other times count from.
struct FlightClock {
    Clock clock;
    std::optional<ClockTime> departure; ///< Empty if neither it nor the present is given

    /// The seconds from the departure to a typed time; empty if that is blank.
    [[nodiscard]] Result<std::optional<Seconds>> read(const Inputs& in,
                                                      const InputOf<std::string>& time) const;

    // These format the time `elapsed` after the departure, which must be known.
    [[nodiscard]] Message format(Seconds elapsed) const { return clock.format(*departure + elapsed); }
    [[nodiscard]] Message format_briefly(Seconds elapsed) const {
        return clock.format_briefly(*departure + elapsed, *departure);
    }

    /// Adds a note with the time zone. Warns if the zone is uncertain, or if the clocks change within
    /// `elapsed`.
    void explain(Seconds elapsed, Answer& out) const;
};

/// Reads the clock's inputs and `departure`. A blank departure means now.
Result<FlightClock> read_flight_clock(const Inputs& in);

} // namespace vzorce::ogame
