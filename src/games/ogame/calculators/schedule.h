// The clock times of a flight.
#pragma once

#include "core/answer.h"
#include "core/clock.h"

#include <optional>

namespace vzorce::ogame {

/// A clock, and the departure that other times count from.
struct Schedule {
    Clock clock;
    std::optional<Moment> departure; ///< Empty if neither it nor the present is given

    /// The seconds from the departure to a typed time; empty if that is blank.
    [[nodiscard]] Result<std::optional<Seconds>> read(const Inputs& in,
                                                      const InputOf<std::string>& time) const;

    // For so many seconds after the departure, which must be known.
    [[nodiscard]] Message show(Seconds elapsed) const { return clock.show(*departure + elapsed); }
    [[nodiscard]] Message show_briefly(Seconds elapsed) const {
        return clock.show_briefly(*departure + elapsed, *departure);
    }

    /// Names the zone, and warns of a doubt about it or of a change of the clocks within the time.
    void explain(Seconds elapsed, Answer& out) const;
};

/// From `departure`, which is now if left blank, and the inputs of the clock.
Result<Schedule> read_schedule(const Inputs& in);

} // namespace vzorce::ogame
