#include "games/ogame/calculators/fleet/flight_clock.h"

#include "core/base/unicode_text.h"
#include "core/calculator/clock_inputs.h"
#include "games/ogame/calculators/fleet/route_inputs.h"

#include <string>

namespace vzorce::ogame {

Result<std::optional<Seconds>> FlightClock::read(const Inputs& in, const InputOf<std::string>& time) const {
    if (trim(in[time]).empty()) {
        return std::nullopt;
    }
    if (!departure) {
        return fail("ogame.schedule.no_departure"_t, std::string(route::departure.name));
    }
    const auto moment = clock.read(in[time], departure);
    if (!moment) {
        return fail(moment.error().message, std::string(time.name));
    }
    if (moment->has_date != departure->has_date) {
        return fail("clock.error.no_date"_t, std::string(route::departure.name));
    }
    if (*moment - *departure < 0s) {
        return fail({"ogame.schedule.before_departure"_t, {format(0s)}}, std::string(time.name));
    }
    return *moment - *departure;
}

void FlightClock::explain(Seconds elapsed, Answer& out) const {
    if (clock.warning) {
        out.warn(*clock.warning);
    }
    if (const auto change = clock.describe_offset_change(*departure, *departure + elapsed)) {
        out.warn(*change);
    }
    out.note({"ogame.schedule.zone"_t, {format(0s), clock.zone.name}});
}

Result<FlightClock> read_flight_clock(const Inputs& in) {
    const auto clock = read_clock(in);
    if (!clock) {
        return fail(clock.error());
    }
    if (trim(in[route::departure]).empty()) {
        return FlightClock{*clock, clock->now};
    }
    const auto departure = clock->read(in[route::departure]);
    if (!departure) {
        return fail(departure.error().message, std::string(route::departure.name));
    }
    return FlightClock{*clock, *departure};
}

} // namespace vzorce::ogame
