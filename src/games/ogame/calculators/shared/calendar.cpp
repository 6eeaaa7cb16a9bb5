#include "games/ogame/calculators/shared/calendar.h"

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

void set_moment(const Output& output, Seconds elapsed, const Clock& clock, Answer& out) {
    if (out.detailed() && has_date(elapsed, clock)) {
        out.set(output, clock.format(*clock.now + elapsed));
        const auto is_said = [&](const Message& warning) { return warning.text == clock.warning->text; };
        if (clock.warning && std::ranges::none_of(out.warnings(), is_said)) {
            out.warn(*clock.warning);
        }
    }
}

} // namespace vzorce::ogame
