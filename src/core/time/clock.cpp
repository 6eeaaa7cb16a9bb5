#include "core/time/clock.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "core/time/time_parsing.h"
#include "core/time/zone_text.h"

#include <array>
#include <chrono>

namespace vzorce {
namespace {

using Day = std::chrono::local_days;

constexpr int first_year = 2000;
constexpr int last_year = 2199;
/// A time of day that passed at most this long ago still means today.
constexpr Seconds grace_period = 1h;
/// The day that a time without a date falls on. It is not day 0, so that no offset makes an instant negative.
constexpr Day undated_day{std::chrono::days(2)};

constexpr std::array weekday_names{"clock.sunday"_t,    "clock.monday"_t,   "clock.tuesday"_t,
                                   "clock.wednesday"_t, "clock.thursday"_t, "clock.friday"_t,
                                   "clock.saturday"_t};

WallTime wall_time(const TimeZone& zone, ClockTime when) {
    return zone.wall_time_at(when.instant);
}

Day day_of(const TimeZone& zone, ClockTime when) {
    return std::chrono::floor<std::chrono::days>(wall_time(zone, when));
}

std::optional<Day> make_day(int year, const TypedDate& typed) {
    const auto date = std::chrono::year(year) / typed.month / typed.day;
    if (year < first_year || year > last_year || !date.ok()) {
        return std::nullopt;
    }
    return Day(date);
}

/// A date without a year is the one nearest to today.
Result<Day> resolve_day(const TypedTime& typed, std::optional<Day> today) {
    if (!today && !(typed.date && typed.date->year)) {
        return fail("clock.error.no_date"_t);
    }
    if (!typed.date) {
        return *today + std::chrono::days(*typed.days_from_today);
    }
    std::optional<Day> nearest_day;
    if (typed.date->year) {
        nearest_day = make_day(*typed.date->year, *typed.date);
    } else {
        const int this_year = static_cast<int>(std::chrono::year_month_day(*today).year());
        for (const int year : {this_year - 1, this_year, this_year + 1}) {
            const auto day = make_day(year, *typed.date);
            if (day &&
                (!nearest_day || std::chrono::abs(*day - *today) < std::chrono::abs(*nearest_day - *today))) {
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
    const std::chrono::hh_mm_ss parts(time - std::chrono::floor<std::chrono::days>(time));
    return two_digits(parts.hours().count()) + ':' + two_digits(parts.minutes().count()) + ':' +
           two_digits(parts.seconds().count());
}

/// Finds the instant at which the zone's clocks show `time`. A repeated time is ambiguous, unless its first
/// occurrence is before `earliest`.
Result<Instant> instant_at(const TimeZone& zone, WallTime time, Instant earliest) {
    const std::vector<Instant> instants = zone.instants_of(time);
    if (instants.empty()) {
        return fail({"clock.error.skipped"_t, {format_time_of_day(time), zone.name}});
    }
    if (instants.size() > 1 && instants.front() >= earliest) {
        return fail({"clock.error.repeated"_t,
                     {format_time_of_day(time),
                      format_utc_offset(time.time_since_epoch() - instants.front().time_since_epoch()),
                      format_utc_offset(time.time_since_epoch() - instants.back().time_since_epoch())}});
    }
    return instants.back();
}

Result<ClockTime> next_occurrence(const TimeZone& zone, Seconds time_of_day, ClockTime earliest) {
    for (Day day = day_of(zone, earliest);; day += std::chrono::days(1)) {
        const WallTime time = day + time_of_day;
        const auto instant = instant_at(zone, time, earliest.instant);
        if (instant ? *instant >= earliest.instant
                    : time >= wall_time(zone, earliest) || !zone.instants_of(time).empty()) {
            return instant.map([&](Instant found) { return ClockTime{found, earliest.has_date}; });
        }
    }
}

Result<ClockTime> resolve(const Clock& clock, std::string_view text, std::optional<ClockTime> start,
                          Seconds grace) {
    const auto typed = read_typed_time(text);
    if (!typed) {
        return fail(typed.error());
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
        const auto reference = clock.now ? clock.now : start;
        const auto today =
            reference && reference->has_date ? std::optional(day_of(zone, *reference)) : std::nullopt;
        const auto day = resolve_day(*typed, today);
        if (!day) {
            return fail(day.error());
        }
        const auto instant =
            instant_at(zone, *day + *typed->time_of_day, start ? start->instant - grace : Instant{});
        return instant.map([](Instant found) { return ClockTime{found}; });
    }
    if (start) {
        return next_occurrence(zone, *typed->time_of_day, *start - grace);
    }
    if (!clock.zone.is_fixed()) {
        return fail("clock.error.no_date"_t);
    }
    return ClockTime{to_instant(undated_day + *typed->time_of_day, zone.standard_offset), false};
}

Message format_with_date(const TimeZone& zone, ClockTime when, const std::string& time) {
    const Day day = day_of(zone, when);
    if (!when.has_date) {
        const std::string days = (day > undated_day ? "+" : "") + std::to_string((day - undated_day).count());
        return day == undated_day ? Message("clock.undated"_t, {time})
                                  : Message("clock.days_later"_t, {time, days});
    }
    const std::chrono::year_month_day date(day);
    const std::string year = std::to_string(static_cast<int>(date.year()));
    const auto month = static_cast<unsigned>(date.month());
    const auto day_of_month = static_cast<unsigned>(date.day());
    return {
        "clock.dated"_t,
        {time, write_date(date), std::to_string(day_of_month) + ". " + std::to_string(month) + ". " + year}};
}

std::string time_with_offset(const TimeZone& zone, ClockTime when) {
    return format_time_of_day(wall_time(zone, when)) + ' ' + format_utc_offset(zone.offset_at(when.instant));
}

Message on_weekday(Day day, const std::string& time) {
    return {"clock.on_weekday"_t, {time, weekday_names[std::chrono::weekday(day).c_encoding()]}};
}

/// Reads as `written`, and carries the instant along for Clock::speak.
Message moment(Message written, ClockTime when) {
    if (!when.has_date) {
        return written;
    }
    return {"clock.moment"_t, {std::move(written), when.instant.time_since_epoch().count()}};
}

} // namespace

bool is_moment(const Quantity& quantity) {
    const auto* message = std::get_if<Message>(&quantity.content);
    return message != nullptr && message->text == "clock.moment"_t;
}

Result<ClockTime> Clock::read(std::string_view text, std::optional<ClockTime> start) const {
    return resolve(*this, text, start, 0s);
}

Result<ClockTime> Clock::read(std::string_view text) const {
    return resolve(*this, text, now, grace_period);
}

std::string Clock::fix(std::string_view text) const {
    const Result<ClockTime> time = read(text);
    if (!time || !now || !now->has_date) {
        return std::string(text);
    }
    Clock then = *this;
    then.now = *now + std::max(1s, *time - *now);
    const Result<ClockTime> later = then.read(text);
    if (later && later->instant == time->instant) {
        return std::string(text);
    }
    // The offset holds a delay still if the zone changes, and tells apart an hour that the clocks repeat.
    const std::string whole = write_instant(time->instant, zone);
    const std::string brief = whole.substr(0, whole.rfind(' '));
    return read_typed_time(text)->delay || !read(brief) ? whole : brief;
}

Message Clock::format(ClockTime when) const {
    return moment(format_with_date(zone, when, time_with_offset(zone, when)), when);
}

Message Clock::format_briefly(ClockTime when, ClockTime start) const {
    const bool clocks_change = zone.offset_at(when.instant) != zone.offset_at(start.instant);
    const std::string time =
        clocks_change ? time_with_offset(zone, when) : format_time_of_day(wall_time(zone, when));
    const Day day = day_of(zone, when);
    if (!when.has_date || day - day_of(zone, start) >= std::chrono::weeks(1)) {
        return moment(format_with_date(zone, when, time), when);
    }
    return moment(on_weekday(day, time), when);
}

Quantity Clock::speak(Quantity quantity) const {
    if (quantity.runs_down) {
        const Amount left = std::get<Amount>(quantity.content) - since_answer.count();
        quantity.content = std::max<Amount>(left, 0);
        quantity.tone = left < 0 ? Tone::Bad : quantity.tone;
    }
    auto* message = std::get_if<Message>(&quantity.content);
    if (message == nullptr || !now) {
        return quantity;
    }
    if (!is_moment(quantity)) {
        for (Quantity& argument : message->arguments) {
            argument = speak(std::move(argument));
        }
        return quantity;
    }
    const ClockTime when{Instant(Seconds(std::get<Amount>(message->arguments.back().content)))};
    const bool clocks_change = zone.offset_at(when.instant) != zone.offset_at(now->instant);
    const std::string time =
        clocks_change ? time_with_offset(zone, when) : format_time_of_day(wall_time(zone, when));
    const auto days = day_of(zone, when) - day_of(zone, *now);
    if (days.count() == 0 || days.count() == 1) {
        *message = {days.count() == 0 ? "clock.today"_t : "clock.tomorrow"_t, {time}};
    } else if (days.count() > 0 && days < std::chrono::weeks(1)) {
        *message = on_weekday(day_of(zone, when), time);
    } else {
        *message = format_with_date(zone, when, time);
    }
    return quantity;
}

std::string Clock::format_zone(ClockTime when) const {
    const std::string offset = format_utc_offset(zone.offset_at(when.instant));
    return zone.name == offset ? offset : zone.name + " (" + offset + ')';
}

std::optional<Message> Clock::describe_offset_change(ClockTime start, ClockTime end) const {
    const Seconds before = zone.offset_at(start.instant);
    const Seconds after = zone.offset_at(end.instant);
    if (before == after) {
        return std::nullopt;
    }
    return Message("clock.changes"_t, {format_utc_offset(before), format_utc_offset(after)});
}

} // namespace vzorce
