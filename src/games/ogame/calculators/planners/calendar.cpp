#include "games/ogame/calculators/planners/calendar.h"

#include "core/calculator/clock_inputs.h"

namespace vzorce::ogame {
namespace {

bool has_date(Seconds elapsed, const Clock& clock) {
    return clock.now && elapsed <= std::chrono::years(100);
}

} // namespace

Section clock_section() {
    return {.title = "ogame.section.clock"_t,
            .fields = {clock_input::time_zone, clock_input::now},
            .collapsed = true};
}

Quantity moment_after(Seconds elapsed, const Clock& clock) {
    if (!has_date(elapsed, clock)) {
        return elapsed;
    }
    return clock.format_briefly(*clock.now + elapsed, *clock.now);
}

void set_done_at(Seconds elapsed, const Clock& clock, Answer& out) {
    if (out.detailed() && has_date(elapsed, clock)) {
        out.set(done_at, clock.format(*clock.now + elapsed));
        if (clock.warning) {
            out.warn(*clock.warning);
        }
    }
}

} // namespace vzorce::ogame
