#include "core/time_zone.h"

#include "core/digits.h"
#include "core/words.h"

#include <algorithm>
#include <charconv>
#include <chrono>
#include <cstdlib>

namespace vzorce {

struct SummerTime {
    /// The clocks change so many minutes after the midnight that begins a month's `week`th `weekday`.
    struct Change {
        unsigned month;
        unsigned week;
        std::chrono::weekday weekday;
        int minutes;
    };
    enum class Counted : std::uint8_t { InUtc, InStandardTime };

    Change start;
    Change end;
    Counted counted;
    Seconds gain = seconds_per_hour;
};

namespace {

using enum SummerTime::Counted;
using std::chrono::Friday;
using std::chrono::Saturday;
using std::chrono::Sunday;
using std::chrono::Thursday;

constexpr unsigned last = 5;
constexpr Seconds largest_offset = 14 * seconds_per_hour;

// The rules and zones are those of the IANA time zone database, release 2025b.
constexpr SummerTime europe{{3, last, Sunday, 60}, {10, last, Sunday, 60}, InUtc};
constexpr SummerTime moldova{{3, last, Sunday, 0}, {10, last, Sunday, 0}, InUtc};
constexpr SummerTime north_america{{3, 2, Sunday, 120}, {11, 1, Sunday, 60}, InStandardTime};
constexpr SummerTime cuba{{3, 2, Sunday, 0}, {11, 1, Sunday, 0}, InStandardTime};
constexpr SummerTime chile{{9, 1, Saturday, 28 * 60}, {4, 1, Saturday, 27 * 60}, InUtc};
constexpr SummerTime australia{{10, 1, Sunday, 120}, {4, 1, Sunday, 120}, InStandardTime};
constexpr SummerTime lord_howe{
    {10, 1, Sunday, 120}, {4, 1, Sunday, 90}, InStandardTime, seconds_per_hour / 2};
constexpr SummerTime new_zealand{{9, last, Sunday, -10 * 60}, {4, 1, Sunday, -10 * 60}, InUtc};
constexpr SummerTime egypt{{4, last, Friday, 0}, {10, last, Thursday, 23 * 60}, InStandardTime};
constexpr SummerTime israel{{3, 4, Thursday, 26 * 60}, {10, last, Sunday, 60}, InStandardTime};
constexpr SummerTime lebanon{{3, last, Sunday, 0}, {10, last, Sunday, -60}, InStandardTime};

struct ZoneGroup {
    std::string_view region;
    int standard_minutes;
    const SummerTime* summer;
    std::string_view places;
};

constexpr ZoneGroup zone_groups[] = {
    {"", 0, &europe, "WET"},
    {"", 60, &europe, "CET"},
    {"", 120, &europe, "EET"},
    {"Africa", 0, nullptr, "Abidjan Accra Dakar"},
    {"Africa", 60, &europe, "Ceuta"},
    {"Africa", 60, nullptr, "Algiers Lagos Tunis"},
    {"Africa", 120, &egypt, "Cairo"},
    {"Africa", 120, nullptr, "Johannesburg Tripoli"},
    {"Africa", 180, nullptr, "Nairobi"},
    {"America", -600, &north_america, "Adak"},
    {"America", -540, &north_america, "Anchorage Juneau Metlakatla Nome Sitka Yakutat"},
    {"America", -480, &north_america, "Los_Angeles Tijuana Vancouver"},
    {"America", -420, &north_america, "Boise Cambridge_Bay Ciudad_Juarez Denver Edmonton Inuvik"},
    {"America", -420, nullptr, "Hermosillo Mazatlan Phoenix Whitehorse"},
    {"America", -360, &north_america, "Chicago Matamoros Menominee Ojinaga Rankin_Inlet Resolute Winnipeg"},
    {"America", -360, nullptr,
     "Belize Chihuahua Costa_Rica El_Salvador Guatemala Managua Merida Mexico_City Monterrey Regina "
     "Tegucigalpa"},
    {"America", -300, &cuba, "Havana"},
    {"America", -300, &north_america,
     "Detroit Grand_Turk Indianapolis Iqaluit Louisville Montreal Nassau New_York Port-au-Prince "
     "Toronto"},
    {"America", -300, nullptr, "Bogota Cancun Guayaquil Jamaica Lima Panama"},
    {"America", -240, &chile, "Santiago"},
    {"America", -240, &north_america, "Glace_Bay Goose_Bay Halifax Moncton Thule"},
    {"America", -240, nullptr,
     "Caracas Cuiaba Guadeloupe Guyana La_Paz Manaus Martinique Puerto_Rico Santo_Domingo"},
    {"America", -210, &north_america, "St_Johns"},
    {"America", -180, &north_america, "Miquelon"},
    {"America", -180, nullptr,
     "Asuncion Bahia Belem Buenos_Aires Cayenne Cordoba Fortaleza Montevideo Paramaribo Recife "
     "Sao_Paulo"},
    {"America", -120, &europe, "Godthab Nuuk Scoresbysund"},
    {"America/Argentina", -180, nullptr, "Buenos_Aires Cordoba"},
    {"America/Indiana", -300, &north_america, "Indianapolis"},
    {"America/Kentucky", -300, &north_america, "Louisville"},
    {"Arctic", 60, &europe, "Longyearbyen"},
    {"Asia", 120, &europe, "Famagusta Nicosia"},
    {"Asia", 120, &israel, "Jerusalem"},
    {"Asia", 120, &lebanon, "Beirut"},
    {"Asia", 180, nullptr, "Amman Baghdad Kuwait Qatar Riyadh"},
    {"Asia", 210, nullptr, "Tehran"},
    {"Asia", 240, nullptr, "Baku Dubai Tbilisi Yerevan"},
    {"Asia", 300, nullptr, "Almaty Karachi Tashkent Yekaterinburg"},
    {"Asia", 330, nullptr, "Calcutta Colombo Kolkata"},
    {"Asia", 345, nullptr, "Kathmandu Katmandu"},
    {"Asia", 360, nullptr, "Dhaka Omsk"},
    {"Asia", 420, nullptr, "Bangkok Ho_Chi_Minh Jakarta Krasnoyarsk Novosibirsk Saigon"},
    {"Asia", 480, nullptr, "Hong_Kong Irkutsk Kuala_Lumpur Manila Shanghai Singapore Taipei"},
    {"Asia", 540, nullptr, "Seoul Tokyo"},
    {"Asia", 600, nullptr, "Vladivostok"},
    {"Atlantic", -240, &north_america, "Bermuda"},
    {"Atlantic", -60, &europe, "Azores"},
    {"Atlantic", 0, &europe, "Canary Faeroe Faroe Madeira"},
    {"Atlantic", 0, nullptr, "Reykjavik"},
    {"Australia", 480, nullptr, "Perth"},
    {"Australia", 525, nullptr, "Eucla"},
    {"Australia", 570, &australia, "Adelaide Broken_Hill"},
    {"Australia", 570, nullptr, "Darwin"},
    {"Australia", 600, &australia, "Hobart Melbourne Sydney"},
    {"Australia", 600, nullptr, "Brisbane Lindeman"},
    {"Australia", 630, &lord_howe, "Lord_Howe"},
    {"Europe", 0, &europe, "Dublin Guernsey Isle_of_Man Jersey Lisbon London"},
    {"Europe", 60, &europe,
     "Amsterdam Andorra Belgrade Berlin Bratislava Brussels Budapest Busingen Copenhagen Gibraltar "
     "Ljubljana Luxembourg Madrid Malta Monaco Oslo Paris Podgorica Prague Rome San_Marino Sarajevo "
     "Skopje Stockholm Tirane Vaduz Vatican Vienna Warsaw Zagreb Zurich"},
    {"Europe", 120, &europe, "Athens Bucharest Helsinki Kiev Kyiv Mariehamn Riga Sofia Tallinn Vilnius"},
    {"Europe", 120, &moldova, "Chisinau"},
    {"Europe", 120, nullptr, "Kaliningrad"},
    {"Europe", 180, nullptr, "Istanbul Kirov Minsk Moscow Simferopol Volgograd"},
    {"Europe", 240, nullptr, "Astrakhan Samara Saratov Ulyanovsk"},
    {"Indian", 240, nullptr, "Mauritius Reunion"},
    {"Pacific", -600, nullptr, "Honolulu Tahiti"},
    {"Pacific", -360, &chile, "Easter"},
    {"Pacific", 600, nullptr, "Guam"},
    {"Pacific", 660, &australia, "Norfolk"},
    {"Pacific", 660, nullptr, "Noumea"},
    {"Pacific", 720, &new_zealand, "Auckland"},
    {"Pacific", 720, nullptr, "Fiji"},
    {"Pacific", 765, &new_zealand, "Chatham"},
};

Instant instant_of(const SummerTime::Change& change, std::chrono::year year) {
    const auto month = year / std::chrono::month(change.month);
    const auto day = change.week == last ? std::chrono::sys_days(month / change.weekday[std::chrono::last])
                                         : std::chrono::sys_days(month / change.weekday[change.week]);
    return day.time_since_epoch().count() * seconds_per_day + change.minutes * seconds_per_minute;
}

bool is_summer(const SummerTime& summer, Seconds time) {
    const std::chrono::year_month_day date{std::chrono::sys_days(std::chrono::days(time / seconds_per_day))};
    const bool started = time >= instant_of(summer.start, date.year());
    const bool ended = time >= instant_of(summer.end, date.year());
    const bool northern = summer.start.month < summer.end.month;
    return northern ? started && !ended : started || !ended;
}

std::string comparable(std::string_view name) {
    std::string folded = fold(name);
    std::ranges::replace(folded, ' ', '_');
    return folded;
}

std::optional<TimeZone> find_zone(std::string_view text) {
    const std::string wanted = comparable(text);
    for (const ZoneGroup& group : zone_groups) {
        for (const std::string_view place : split(group.places, ' ')) {
            if (place.size() > wanted.size() || !wanted.ends_with(comparable(place))) {
                continue;
            }
            std::string name =
                std::string(group.region).append(group.region.empty() ? "" : "/").append(place);
            if (wanted.size() == place.size() || wanted == comparable(name)) {
                return TimeZone{std::move(name), group.standard_minutes * seconds_per_minute, group.summer};
            }
        }
    }
    return std::nullopt;
}

TimeZone fixed_zone(Seconds offset) {
    return {format_utc_offset(offset), offset};
}

std::optional<Seconds> read_digits(std::string_view text) {
    unsigned value = 0;
    const auto [end, error] =
        std::from_chars(std::to_address(text.begin()), std::to_address(text.end()), value);
    return error == std::errc{} && end == std::to_address(text.end()) ? std::optional<Seconds>(value)
                                                                      : std::nullopt;
}

/// 1, 01, 1:30, 01:30 or 0130.
std::optional<Seconds> read_hours_and_minutes(std::string_view text) {
    const std::size_t colon = text.find(':');
    const bool has_minutes = text.size() > 2;
    const std::size_t hour_digits = has_minutes ? std::min(colon, text.size() - 2) : text.size();
    const auto hours = read_digits(text.substr(0, hour_digits));
    const auto minutes =
        has_minutes ? read_digits(text.substr(hour_digits + (colon == hour_digits ? 1 : 0))) : 0;
    if (!hours || !minutes || *minutes >= 60) {
        return std::nullopt;
    }
    return *hours * seconds_per_hour + *minutes * seconds_per_minute;
}

bool take(std::string_view& text, std::string_view prefix) {
    const bool present = text.starts_with(prefix);
    text.remove_prefix(present ? prefix.size() : 0);
    return present;
}

} // namespace

Seconds TimeZone::offset_at(Instant instant) const {
    if (summer == nullptr) {
        return standard_offset;
    }
    const Seconds time = instant + (summer->counted == InUtc ? 0 : standard_offset);
    return standard_offset + (is_summer(*summer, time) ? summer->gain : 0);
}

std::vector<Instant> TimeZone::instants_of(WallTime time) const {
    if (summer == nullptr) {
        return {time - standard_offset};
    }
    std::vector<Instant> instants;
    for (const Seconds offset : {standard_offset + summer->gain, standard_offset}) {
        if (offset_at(time - offset) == offset) {
            instants.push_back(time - offset);
        }
    }
    return instants;
}

Result<ZoneReading> read_time_zone(std::string_view text) {
    text = trim(text);
    std::string_view name = text;
    std::optional<Seconds> stated;
    if (const std::size_t bracket = text.find('(');
        bracket != std::string_view::npos && text.ends_with(')')) {
        name = trim(text.substr(0, bracket));
        stated = read_utc_offset(text.substr(bracket + 1, text.size() - bracket - 2));
    }
    if (text.empty()) {
        return ZoneReading{};
    }
    if (const auto offset = read_utc_offset(name)) {
        return ZoneReading{fixed_zone(*offset), stated};
    }
    if (auto zone = find_zone(name)) {
        return ZoneReading{std::move(*zone), stated};
    }
    if (stated) {
        // The Etc zones never change their clocks, so their offset says it all.
        return ZoneReading{fixed_zone(*stated), stated, !name.starts_with("Etc/")};
    }
    return fail({"clock.error.zone"_t, {excerpt(text)}});
}

std::optional<Seconds> read_utc_offset(std::string_view text) {
    std::string folded = fold(text);
    std::erase(folded, ' ');
    std::string_view rest = folded;
    if (rest == "z" || rest == "utc" || rest == "gmt" || rest == "etc/utc") {
        return 0;
    }
    if (!take(rest, "utc")) {
        take(rest, "gmt");
    }
    const bool behind = take(rest, "-") || take(rest, "−");
    if (!behind && !take(rest, "+")) {
        return std::nullopt;
    }
    const auto size = read_hours_and_minutes(rest);
    if (!size || *size > largest_offset) {
        return std::nullopt;
    }
    return behind ? -*size : *size;
}

std::string format_utc_offset(Seconds offset) {
    if (offset == 0) {
        return "UTC";
    }
    const Seconds minutes = std::abs(offset) / seconds_per_minute;
    return (offset < 0 ? "UTC-" : "UTC+") + two_digits(minutes / 60) + ':' + two_digits(minutes % 60);
}

} // namespace vzorce
