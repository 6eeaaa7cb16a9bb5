#include "core/base/unicode_text.h"
#include "core/time/time_zone.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <string>

namespace vzorce::time_zone_test {
namespace {

// The file lists, as instant:offset, what Python's zoneinfo finds in the IANA database, release 2025b.
TEST_CASE("every zone changes its clocks on the second that the IANA database says") {
    constexpr Instant start_of_2026{1'767'225'600s};
    constexpr Instant start_of_2028{1'830'297'600s};
    const auto rows = test::read_rows("cases/time_zones.csv");
    REQUIRE(rows.size() > 200);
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
        CHECK((zone.summer == nullptr) == changes.empty());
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
         {"Mars/Olympus", "Asia/Prague", "UTC+15", "UTC+1:75", "+", "+1:", "+:30", "1", "(", "()", "x (y)"}) {
        CAPTURE(text);
        CHECK_FALSE(read_time_zone(text));
    }
}

} // namespace
} // namespace vzorce::time_zone_test
