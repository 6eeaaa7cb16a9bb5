#include "games/ogame/battle/run_schedule.h"

#include <algorithm>

namespace vzorce::ogame::battle {
namespace {

constexpr double microseconds_per_slice = 25'000;
constexpr int short_slices = 5;

} // namespace

Amount default_runs(double microseconds_per_run) {
    constexpr double target_microseconds = 1.5e6;
    for (const Amount runs : {10'000, 5000, 2000, 1000, 500, 200, 100, 50, 20, 10}) {
        if (static_cast<double>(runs) * microseconds_per_run <= target_microseconds) {
            return runs;
        }
    }
    return 5;
}

RunSchedule::RunSchedule(Amount runs, double microseconds_per_run)
    : runs_(runs),
      longest_(static_cast<Amount>(std::max(1.0, microseconds_per_slice / microseconds_per_run))) {}

int RunSchedule::slices() const {
    int slices = 0;
    while (slices < short_slices && start_of(slices) < runs_) {
        ++slices;
    }
    return slices + static_cast<int>(divide_up(runs_ - start_of(slices), longest_));
}

Amount RunSchedule::start_of(int slice) const {
    Amount start = std::max(0, slice - short_slices) * longest_;
    for (int earlier = 0; earlier < std::min(slice, short_slices); ++earlier) {
        start += std::max<Amount>(1, longest_ >> (short_slices - earlier));
    }
    return std::min(start, runs_);
}

} // namespace vzorce::ogame::battle
