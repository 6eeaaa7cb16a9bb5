#include "games/ogame/calculators/fleet/schedule.h"

#include "core/base/unicode_text.h"
#include "core/calculator/clock_inputs.h"
#include "games/ogame/calculators/fleet/route.h"

#include <string>

namespace vzorce::ogame {

Result<std::optional<Seconds>> Schedule::read(const Inputs& in, const InputOf<std::string>& time) const {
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
    if (moment->dated != departure->dated) {
        return fail("clock.error.no_date"_t, std::string(route::departure.name));
    }
    if (*moment - *departure < 0) {
        return fail({"ogame.schedule.before_departure"_t, {format(0)}}, std::string(time.name));
    }
    return *moment - *departure;
}

void Schedule::explain(Seconds elapsed, Answer& out) const {
    if (clock.doubt) {
        out.warn(*clock.doubt);
    }
    if (const auto change = clock.change_between(*departure, *departure + elapsed)) {
        out.warn(*change);
    }
    out.note({"ogame.schedule.zone"_t, {format(0), clock.zone.name}});
}

Result<Schedule> read_schedule(const Inputs& in) {
    const auto clock = read_clock(in);
    if (!clock) {
        return tl::unexpected(clock.error());
    }
    if (trim(in[route::departure]).empty()) {
        return Schedule{*clock, clock->now};
    }
    const auto departure = clock->read(in[route::departure]);
    if (!departure) {
        return fail(departure.error().message, std::string(route::departure.name));
    }
    return Schedule{*clock, *departure};
}

} // namespace vzorce::ogame
