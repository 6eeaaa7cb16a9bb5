#include "core/time/clock.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "core/time/time_parsing.h"

#include <array>
#include <chrono>
#include <cstdlib>

namespace vzorce {
namespace {

constexpr int first_year = 2000;
constexpr int last_year = 2199;
/// How long ago a time may be and still mean today.
constexpr Seconds just_passed = seconds_per_hour;
/// The day that a time without a date falls on. It is not day 0, so that no offset makes an instant negative.
constexpr Amount undated_day = 2;

constexpr std::array weekday_names{"clock.sunday"_t,    "clock.monday"_t,   "clock.tuesday"_t,
                                   "clock.wednesday"_t, "clock.thursday"_t, "clock.friday"_t,
                                   "clock.saturday"_t};

WallTime wall_time(const TimeZone& zone, Moment moment) {
    return moment.instant + zone.offset_at(moment.instant);
}

Amount day_of(const TimeZone& zone, Moment moment) {
    return wall_time(zone, moment) / seconds_per_day;
}

std::chrono::sys_days calendar_day(Amount day) {
    return std::chrono::sys_days(std::chrono::days(day));
}

std::optional<Amount> day_number(int year, const TypedDate& typed) {
    const auto date = std::chrono::year(year) / typed.month / typed.day;
    if (year < first_year || year > last_year || !date.ok()) {
        return std::nullopt;
    }
    return std::chrono::sys_days(date).time_since_epoch().count();
}

/// A date without a year is the one nearest to today.
Result<Amount> day_named(const TypedTime& typed, std::optional<Amount> today) {
    if (!today && !(typed.date && typed.date->year)) {
        return fail("clock.error.no_date"_t);
    }
    if (!typed.date) {
        return *today + *typed.days_from_today;
    }
    std::optional<Amount> nearest_day;
    if (typed.date->year) {
        nearest_day = day_number(*typed.date->year, *typed.date);
    } else {
        const int this_year = static_cast<int>(std::chrono::year_month_day(calendar_day(*today)).year());
        for (const int year : {this_year - 1, this_year, this_year + 1}) {
            const auto day = day_number(year, *typed.date);
            if (day && (!nearest_day || std::abs(*day - *today) < std::abs(*nearest_day - *today))) {
                nearest_day = day;
            }
        }
    }
    if (!nearest_day) {
        return fail({"clock.error.date"_t, {std::to_string(first_year), std::to_string(last_year)}});
    }
    return *nearest_day;
}

std::string format_time_of_day(WallTime time) {
    return two_digits(time % seconds_per_day / seconds_per_hour) + ':' +
           two_digits(time % seconds_per_hour / seconds_per_minute) + ':' +
           two_digits(time % seconds_per_minute);
}

/// When the zone's clocks show `time`, not counting a repeated hour's first round if that is over by
/// `earliest`.
Result<Instant> instant_at(const TimeZone& zone, WallTime time, Instant earliest) {
    const std::vector<Instant> instants = zone.instants_of(time);
    if (instants.empty()) {
        return fail({"clock.error.skipped"_t, {format_time_of_day(time), zone.name}});
    }
    if (instants.size() > 1 && instants.front() >= earliest) {
        return fail({"clock.error.repeated"_t,
                     {format_time_of_day(time), format_utc_offset(time - instants.front()),
                      format_utc_offset(time - instants.back())}});
    }
    return instants.back();
}

Result<Moment> first_from(const TimeZone& zone, Seconds time_of_day, Moment earliest) {
    for (Amount day = day_of(zone, earliest);; ++day) {
        const WallTime time = day * seconds_per_day + time_of_day;
        const auto instant = instant_at(zone, time, earliest.instant);
        if (instant ? *instant >= earliest.instant
                    : time >= wall_time(zone, earliest) || !zone.instants_of(time).empty()) {
            return instant.map([&](Instant found) { return Moment{found, earliest.dated}; });
        }
    }
}

Result<Moment> resolve(const Clock& clock, std::string_view text, std::optional<Moment> start,
                       Seconds grace) {
    const auto typed = read_typed_time(text);
    if (!typed) {
        return tl::unexpected(typed.error());
    }
    if (typed->delay) {
        const auto base = typed->from_now ? clock.now : start;
        if (!base) {
            return fail("clock.error.no_date"_t);
        }
        return *base + *typed->delay;
    }

    const TimeZone zone = typed->utc_offset ? TimeZone{.standard_offset = *typed->utc_offset} : clock.zone;
    if (typed->date || typed->days_from_today) {
        const auto present = clock.now ? clock.now : start;
        const auto today = present && present->dated ? std::optional(day_of(zone, *present)) : std::nullopt;
        const auto day = day_named(*typed, today);
        if (!day) {
            return tl::unexpected(day.error());
        }
        const auto instant = instant_at(zone, *day * seconds_per_day + *typed->time_of_day,
                                        start ? start->instant - grace : 0);
        return instant.map([](Instant found) { return Moment{found}; });
    }
    if (start) {
        return first_from(zone, *typed->time_of_day, *start + -grace);
    }
    if (clock.zone.summer != nullptr) {
        return fail("clock.error.no_date"_t);
    }
    return Moment{undated_day * seconds_per_day + *typed->time_of_day - zone.standard_offset, false};
}

Message show_with_date(const TimeZone& zone, Moment moment, const std::string& time) {
    const Amount day = day_of(zone, moment);
    if (!moment.dated) {
        const std::string days = (day > undated_day ? "+" : "") + std::to_string(day - undated_day);
        return day == undated_day ? Message("clock.undated"_t, {time})
                                  : Message("clock.days_later"_t, {time, days});
    }
    const std::chrono::year_month_day date(calendar_day(day));
    const std::string year = std::to_string(static_cast<int>(date.year()));
    const auto month = static_cast<unsigned>(date.month());
    const auto day_of_month = static_cast<unsigned>(date.day());
    return {"clock.dated"_t,
            {time, year + '-' + two_digits(month) + '-' + two_digits(day_of_month),
             std::to_string(day_of_month) + ". " + std::to_string(month) + ". " + year}};
}

std::string time_with_offset(const TimeZone& zone, Moment moment) {
    return format_time_of_day(wall_time(zone, moment)) + ' ' +
           format_utc_offset(zone.offset_at(moment.instant));
}

} // namespace

Result<Moment> Clock::read(std::string_view text, std::optional<Moment> start) const {
    return resolve(*this, text, start, 0);
}

Result<Moment> Clock::read(std::string_view text) const {
    return resolve(*this, text, now, just_passed);
}

Message Clock::format(Moment moment) const {
    return show_with_date(zone, moment, time_with_offset(zone, moment));
}

Message Clock::format_briefly(Moment moment, Moment start) const {
    const bool clocks_change = zone.offset_at(moment.instant) != zone.offset_at(start.instant);
    const std::string time =
        clocks_change ? time_with_offset(zone, moment) : format_time_of_day(wall_time(zone, moment));
    const Amount day = day_of(zone, moment);
    if (!moment.dated || day - day_of(zone, start) >= std::ssize(weekday_names)) {
        return show_with_date(zone, moment, time);
    }
    return {"clock.on_weekday"_t,
            {time, weekday_names[std::chrono::weekday(calendar_day(day)).c_encoding()]}};
}

std::string Clock::zone_at(Moment moment) const {
    const std::string offset = format_utc_offset(zone.offset_at(moment.instant));
    return zone.name == offset ? offset : zone.name + " (" + offset + ')';
}

std::optional<Message> Clock::change_between(Moment start, Moment end) const {
    const Seconds before = zone.offset_at(start.instant);
    const Seconds after = zone.offset_at(end.instant);
    if (before == after) {
        return std::nullopt;
    }
    return Message("clock.changes"_t, {format_utc_offset(before), format_utc_offset(after)});
}

} // namespace vzorce
