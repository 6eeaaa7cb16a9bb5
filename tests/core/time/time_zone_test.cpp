#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/time/zone_text.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <string>

namespace vzorce::time_zone_test {
namespace {

// The file lists, as instant:offset, what Python's zoneinfo finds in the IANA database, release 2026f.
TEST_CASE("every zone changes its clocks on the second that the IANA database says") {
    constexpr Instant start_of_2026{1'767'225'600s};
    constexpr Instant start_of_2028{1'830'297'600s};
    const auto rows = test::read_rows("cases/time_zones.csv");
    REQUIRE(rows.size() > 400);
    for (const Json& row : rows) {
        const std::string name(text_of(row["zone"]));
        CAPTURE(name);
        const auto reading = read_time_zone(name);
        REQUIRE(reading);
        const TimeZone& zone = reading->zone;
        CHECK(zone.name == name);

        Seconds offset(std::stoll(row["offset_on_1_january_2026"].get<std::string>()));
        CHECK(zone.offset_at(start_of_2026) == offset);
        const std::string_view changes = text_of(row["changes_in_2026_and_2027"]);
        CHECK((zone.summer == nullptr || !changes.empty()));
        for (const std::string_view change :
             changes.empty() ? std::vector<std::string_view>{} : split(changes, '|')) {
            const auto parts = split(change, ':');
            const Instant instant{Seconds(std::stoll(std::string(parts[0])))};
            CHECK(zone.offset_at(instant - 1s) == offset);
            offset = Seconds(std::stoll(std::string(parts[1])));
            CHECK(zone.offset_at(instant) == offset);
        }
        CHECK(zone.offset_at(start_of_2028) == offset);
    }
}

TEST_CASE("a device's zone is written by its name only if the table agrees with it") {
    constexpr Instant new_year_2026{1'767'225'600s};
    // The EU changes on 29 March and 25 October 2026, at 01:00 UTC.
    const auto central_europe = [](Instant time) -> Seconds {
        return time >= Instant(1'774'746'000s) && time < Instant(1'792'890'000s) ? 2h : 1h;
    };
    const std::string listed =
        "[UTC+01:00; UTC+02:00 from 2026-03-29 01:00Z; UTC+01:00 from 2026-10-25 01:00Z]";
    CHECK(write_device_zone("Europe/Prague", new_year_2026, central_europe) == "Europe/Prague (UTC+01:00)");
    CHECK(write_device_zone("Africa/Tunis", new_year_2026, central_europe) == "Africa/Tunis " + listed);
    CHECK(write_device_zone("Europe/Atlantis", new_year_2026, central_europe) == "Europe/Atlantis " + listed);
    CHECK(write_device_zone("", new_year_2026, central_europe) == listed);
    CHECK(write_device_zone("CET-1CEST,M3.5.0,M10.5.0/3", new_year_2026, central_europe) == listed);
    CHECK(write_device_zone("Europe/Prague", new_year_2026, [](Instant) { return 1h; }) ==
          "Europe/Prague [UTC+01:00]");
    CHECK(write_device_zone("UTC", new_year_2026, [](Instant) { return 0s; }) == "UTC");
}

TEST_CASE("every zone's listed offsets fit a field, and read back the same for a year") {
    constexpr Instant now{1'772'323'200s};
    for (const Json& row : test::read_rows("cases/time_zones.csv")) {
        const TimeZone zone = read_time_zone(text_of(row["zone"]))->zone;
        const std::string text =
            write_device_zone(std::string(40, 'x'), now, [&](Instant time) { return zone.offset_at(time); });
        CAPTURE(text);
        CHECK(text.size() <= limits::field_bytes);
        const auto listed = read_time_zone(text);
        REQUIRE(listed);
        int differences = 0;
        for (Instant time = now; time < now + std::chrono::days(366); time += 23h) {
            differences += listed->zone.offset_at(time) != zone.offset_at(time) ? 1 : 0;
        }
        CHECK(differences == 0);
    }
}

TEST_CASE("a zone is read as players and devices write it") {
    const std::pair<const char*, const char*> spellings[] = {
        {"", "UTC"},
        {" gmt ", "UTC"},
        {"Etc/UTC", "UTC"},
        {"UTC (UTC+00:00)", "UTC"},
        {"UTC+1", "UTC+01:00"},
        {"GMT −3:30", "UTC-03:30"},
        {"+0545", "UTC+05:45"},
        {"bratislava", "Europe/Bratislava"},
        {"New York", "America/New_York"},
        {"São Paulo", "America/Sao_Paulo"},
        {"cet", "CET"},
        {"america/new_york", "America/New_York"},
        {"Istanbul", "Europe/Istanbul"},
        {"[UTC+1]", "UTC+01:00"},
        {"[UTC+1; UTC+2 from 2026-03-29 01:00Z]", "UTC+01:00 / UTC+02:00"},
        {"Europe/Prague (UTC+02:00)", "Europe/Prague"},
        {"Etc/GMT+5 (UTC-05:00)", "UTC-05:00"},
    };
    for (const auto& spelling : spellings) {
        CAPTURE(spelling.first);
        const auto reading = read_time_zone(spelling.first);
        REQUIRE(reading);
        CHECK(reading->zone.name == spelling.second);
        CHECK_FALSE(reading->name_unknown);
    }
    for (const std::string text :
         {"Mars/Olympus", "Asia/Prague", "UTC+15", "UTC+1:75", "+", "+1:", "+:30", "1", "(", "()", "x (y)",
          "WEST", "[]", "Prague [UTC+1", "Prague [UTC+1;]", "<b> [UTC]", "[UTC; UTC+1 from 7:30]",
          "[UTC; UTC+1 from 2026-10-01 01:00Z; UTC from 2026-03-01 01:00Z]"}) {
        CAPTURE(text);
        CHECK_FALSE(read_time_zone(text));
    }
}

} // namespace
} // namespace vzorce::time_zone_test
