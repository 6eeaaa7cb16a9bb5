// How many runs a battle gets, and how they are cut into slices. Both follow from Battle::microseconds, so
// neither depends on the machine.
#pragma once

#include "core/base/amount.h"

namespace vzorce::ogame::battle {

/// The most work that one scenario may ask for: 20 minutes of one core.
inline constexpr double max_microseconds = 20 * 60 * 1e6;

/// The number of runs that takes about a second, as a round number from 5 to 10 000.
Amount default_runs(double microseconds_per_run);

/// The first slices are small, so that an answer appears at once. Each is twice as long as the previous one,
/// up to a fixed length.
class RunSchedule {
public:
    RunSchedule(Amount runs, double microseconds_per_run);

    [[nodiscard]] Amount runs() const { return runs_; }
    [[nodiscard]] int slices() const;
    /// The number of a slice's first run. Past the last slice it is runs().
    [[nodiscard]] Amount start_of(int slice) const;

private:
    Amount runs_;
    Amount longest_;
};

} // namespace vzorce::ogame::battle
