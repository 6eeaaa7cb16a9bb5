#include "core/calculator/clock_inputs.h"
#include "core/calculator/inputs.h"
#include "core/locale/format.h"
#include "core/time/clock.h"
#include "support/languages.h"

#include <doctest/doctest.h>

#include <string>

namespace vzorce::clock_test {
namespace {

Result<Clock> try_clock(std::string zone, std::string now) {
    static const Form form({{.fields = {clock_input::now, clock_input::time_zone}}});
    Inputs in(form);
    in.set(clock_input::time_zone, std::move(zone));
    in.set(clock_input::now, std::move(now));
    return read_clock(in);
}

Clock clock_at(std::string zone, std::string now) {
    const auto clock = try_clock(std::move(zone), std::move(now));
    REQUIRE(clock);
    return *clock;
}

std::string english(const Message& message) {
    return translate(message, default_language);
}

/// The time in full, or the key of the error.
std::string read_and_format(const Clock& clock, std::string_view text) {
    const auto moment = clock.read(text);
    return moment ? english(clock.format(*moment)) : std::string(moment.error().message.text.key);
}

TEST_CASE("times are read as players type them") {
    const Clock clock = clock_at("Europe/Bratislava (UTC+01:00)", "2026-12-30T21:15:00Z");
    CHECK(clock.now->instant == Instant(1'798'665'300s));
    CHECK_FALSE(clock.warning);
    const std::pair<const char*, std::string> spellings[] = {
        {"now", "2026-12-30 22:15:00"},
        {"Teď", "2026-12-30 22:15:00"},
        {"22:00", "2026-12-30 22:00:00"},
        {"23:05:09", "2026-12-30 23:05:09"},
        {"24:00", "2026-12-31 00:00:00"},
        {"07:30", "2026-12-31 07:30:00"},
        {"7.30", "2026-12-31 07:30:00"},
        {"7,30", "2026-12-31 07:30:00"},
        {"0730", "2026-12-31 07:30:00"},
        {"730", "2026-12-31 07:30:00"},
        {"2330", "2026-12-30 23:30:00"},
        {"730 pm", "2026-12-31 19:30:00"},
        {"zajtra 0730", "2026-12-31 07:30:00"},
        {"2. 1. 0730", "2027-01-02 07:30:00"},
        {"2. 1. 2027 2030", "2027-01-02 20:30:00"},
        {"7.30.15", "2026-12-31 07:30:15"},
        {"o 7:30 hod.", "2026-12-31 07:30:00"},
        {"7:30 PM", "2026-12-31 19:30:00"},
        {"7", "2026-12-31 07:00:00"},
        {"zajtra o 7", "2026-12-31 07:00:00"},
        {"12am", "2026-12-31 00:00:00"},
        {"12 pm", "2026-12-31 12:00:00"},
        {"today 7:30", "2026-12-30 07:30:00"},
        {"včera 23:00", "2026-12-29 23:00:00"},
        {"Zítra v 23:00", "2026-12-31 23:00:00"},
        {"23:00 tomorrow", "2026-12-31 23:00:00"},
        {"2. 1. 7:30", "2027-01-02 07:30:00"},
        {"2.1. 7.30", "2027-01-02 07:30:00"},
        {"02.01.2027 07:30:15", "2027-01-02 07:30:15"},
        {"1/13/2027, 7:30 am", "2027-01-13 07:30:00"},
        {"13/1/2027 7:30", "2027-01-13 07:30:00"},
        {"2027-01-02 07:30", "2027-01-02 07:30:00"},
        {"2027-01-02T07:30:00.250-05:00", "2027-01-02 13:30:00"},
        {"07:30 UTC", "2026-12-31 08:30:00"},
        {"+8h 30m", "2026-12-31 06:45:00"},
        {"now + 1d", "2026-12-31 22:15:00"},
        {"za 45 min", "2026-12-30 23:00:00"},
    };
    for (const auto& spelling : spellings) {
        CAPTURE(spelling.first);
        CHECK(read_and_format(clock, spelling.first) == spelling.second + " UTC+01:00");
    }
}

TEST_CASE("an invalid or ambiguous time is refused") {
    const Clock clock = clock_at("", "2026-06-01 12:00");
    for (const std::string text :
         {"",      "25",        "8h",       "8 hod", "8 +1", "7:3",     "7:60",       "24:01",
          "13 pm", "7:30 soon", "now 7:30", "+",     "+-5",  "+9999d",  "2026-06-02", "\xff",
          "0760",  "2401",      "07300",    "7,5",   "730h", "2026-06", "2. 6. 2026"}) {
        CAPTURE(text);
        CHECK(read_and_format(clock, text) == "clock.error.time");
    }
    CHECK(read_and_format(clock, "3/4/2026 7:30") == "clock.error.day_or_month");
    CHECK(read_and_format(clock, "29.2.2027 7:30") == "clock.error.date");
    CHECK(read_and_format(clock, "1999-12-31 7:30") == "clock.error.date");
    CHECK(try_clock("Atlantis", "").error().input == "time_zone");
    CHECK(try_clock("", "soon").error().input == "now");
}

TEST_CASE("the night that the clocks go forward is an hour short") {
    const Clock clock = clock_at("Prague", "2026-03-28 23:00");
    const ClockTime morning = *clock.read("07:30");
    CHECK(morning - *clock.now == 7h + 30min);
    CHECK(english(clock.format_briefly(morning, *clock.now)) == "Sun 07:30:00 UTC+02:00");
    CHECK(english(clock.format_briefly(*clock.now + 60s, *clock.now)) == "Sat 23:01:00");
    CHECK(clock.describe_offset_change(*clock.now, morning));
    CHECK_FALSE(clock.describe_offset_change(morning, morning + 3600s));
    CHECK(read_and_format(clock, "02:30") == "clock.error.skipped");
    CHECK(read_and_format(clock_at("Prague", "2026-03-29 12:00"), "02:30") ==
          "2026-03-30 02:30:00 UTC+02:00");
}

TEST_CASE("the night that the clocks go back has one hour twice") {
    const Clock clock = clock_at("Prague", "2026-10-24 23:00");
    CHECK(*clock.read("07:30") - *clock.now == 9h + 30min);
    CHECK(read_and_format(clock, "02:30") == "clock.error.repeated");
    const ClockTime first = *clock.read("02:30 UTC+2");
    CHECK(*clock.read("02:30 +01:00") - first == 3600s);
    CHECK(*clock.read("02:30", first + 60s) - first == 3600s);
}

TEST_CASE("a time shown in any language is read back") {
    const Clock clock = clock_at("America/St_Johns", "2026-11-01T04:00:00Z");
    CHECK(translate(clock.format(*clock.now), test::slovak) == "1. 11. 2026 01:30:00 UTC-02:30");
    for (const Language language : languages()) {
        for (const Seconds later : {0h, 1h, 24h * 200}) {
            CHECK(*clock.read(translate(clock.format(*clock.now + later), language)) - *clock.now == later);
        }
    }
}

TEST_CASE("without a current time, times of day still add up") {
    const Clock clock = clock_at("", "");
    const ClockTime start = *clock.read("23:00");
    CHECK(english(clock.format(start + 1200s)) == "23:20:00 UTC");
    CHECK(english(clock.format_briefly(*clock.read("07:30", start), start)) == "07:30:00 (+1 d)");
    CHECK(read_and_format(clock, "now") == "clock.error.no_date");
    CHECK(read_and_format(clock, "tomorrow 7:30") == "clock.error.no_date");
    CHECK(read_and_format(clock_at("Prague", ""), "7:30") == "clock.error.no_date");
}

TEST_CASE("Vancouver and Edmonton keep summer time's offset since 2026") {
    CHECK(read_and_format(clock_at("America/Vancouver", "2026-12-01T12:00:00Z"), "now") ==
          "2026-12-01 05:00:00 UTC-07:00");
    CHECK(read_and_format(clock_at("Edmonton", "2026-12-01T12:00:00Z"), "now") ==
          "2026-12-01 06:00:00 UTC-06:00");
    CHECK(read_and_format(clock_at("Edmonton", "2025-12-01T12:00:00Z"), "now") ==
          "2025-12-01 05:00:00 UTC-07:00");
}

TEST_CASE("listed offsets skip and repeat times as a zone's rules do") {
    const std::string zone =
        "Atlantis [UTC+01:00; UTC+02:00 from 2026-03-29 01:00Z; UTC+01:00 from 2026-10-25 01:00Z]";
    const Clock spring = clock_at(zone, "2026-03-28 23:00");
    CHECK_FALSE(spring.warning);
    CHECK(*spring.read("07:30") - *spring.now == 7h + 30min);
    CHECK(read_and_format(spring, "02:30") == "clock.error.skipped");
    CHECK(read_and_format(clock_at(zone, "2026-10-24 23:00"), "02:30") == "clock.error.repeated");
}

TEST_CASE("a single stated offset gives a warning if the zone is unknown, or has another") {
    const Clock unknown = clock_at("Africa/Atlantis (UTC+01:00)", "2026-06-01T12:00:00Z");
    CHECK(unknown.format_zone(*unknown.now) == "UTC+01:00");
    CHECK(unknown.warning->text == "clock.unknown_zone"_t);
    CHECK(clock_at("America/Vancouver (UTC-08:00)", "2026-12-01T12:00:00Z").warning->text ==
          "clock.other_offset"_t);
}

} // namespace
} // namespace vzorce::clock_test
