#include "games/grepolis/rules/timing.h"

namespace vzorce::grepolis {

Night night_at(Instant arrival, Seconds shift, NightHours hours, const TimeZone& zone) {
    const auto is_night = [&](Instant instant) {
        constexpr Amount hours_per_day = 24;
        const auto since_start = [&](Amount hour) {
            return ((hour - hours.start) % hours_per_day + hours_per_day) % hours_per_day;
        };
        const auto hour =
            std::chrono::floor<std::chrono::hours>(zone.wall_time_at(instant).time_since_epoch());
        return since_start(hour.count()) < since_start(hours.end);
    };
    const bool earliest = is_night(arrival - shift);
    if (earliest != is_night(arrival + shift)) {
        return Night::Possibly;
    }
    return earliest ? Night::Yes : Night::No;
}

Seconds time_until_recall(Seconds before, Seconds after, Steps steps) {
    return steps.record("grepolis.step.recall"_t, Seconds(divide_up((before + after).count(), 2)),
                        before.count(), after.count());
}

} // namespace vzorce::grepolis
