#include "core/calculator/clock_inputs.h"

#include "core/base/unicode_text.h"
#include "core/time/zone_text.h"

namespace vzorce {

Result<Clock> read_clock(const Inputs& in) {
    auto parsed = read_time_zone(in[clock_input::time_zone]);
    if (!parsed) {
        return fail(parsed.error().message, std::string(clock_input::time_zone.name));
    }
    Clock clock{std::move(parsed->zone)};
    if (const std::string_view text = trim(in[clock_input::now]); !text.empty()) {
        const auto now = clock.read(text);
        if (!now) {
            return fail(now.error().message, std::string(clock_input::now.name));
        }
        clock.now = *now;
    }
    const auto stated = parsed->stated_offset;
    if (parsed->name_unknown) {
        clock.warning = Message("clock.unknown_zone"_t, {clock.zone.name});
    } else if (stated && clock.now && *stated != clock.zone.offset_at(clock.now->instant)) {
        clock.warning =
            Message("clock.other_offset"_t, {clock.format_zone(*clock.now), format_utc_offset(*stated)});
    }
    return clock;
}

} // namespace vzorce
