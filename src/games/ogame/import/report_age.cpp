#include "games/ogame/import/report_age.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <chrono>
#include <map>

namespace vzorce::ogame {
namespace {

/// Probes reach a planet and its moon within moments, while a new name takes longer to show.
constexpr Seconds one_round_of_probes = 2min;
constexpr Seconds half_year = std::chrono::days(183);

struct ReportTime {
    std::optional<int> year; ///< A classic report has none
    int month = 0;
    int day = 0;
    std::string_view clock;

    [[nodiscard]] Result<ClockTime> read(int in_year, const Clock& in_zone = {}) const {
        return in_zone.read(std::to_string(in_year) + '-' + two_digits(month) + '-' + two_digits(day) + ' ' +
                            std::string(clock));
    }
};

/// Reads the dates 14.03.2026, 2026-03-14 and 03-14.
std::optional<ReportTime> time_of(const Report& report) {
    const auto words = split(report.time, ' ');
    if (words.size() != 2) {
        return std::nullopt;
    }
    const bool day_first = words[0].find('.') != std::string_view::npos;
    std::vector<int> parts;
    for (const std::string_view part : split(words[0], day_first ? '.' : '-')) {
        parts.push_back(read_digits(part).value_or(0));
    }
    if (!day_first) {
        std::ranges::reverse(parts);
    }
    if (parts.size() < 2) {
        return std::nullopt;
    }
    return ReportTime{parts.size() > 2 ? std::optional(parts[2]) : std::nullopt, parts[1], parts[0],
                      words[1]};
}

/// How much later `b` was made than `a`. Without their years, two reports lie as close together as they can.
std::optional<Seconds> time_between(const Report& a, const Report& b) {
    constexpr int leap_year = 2024;
    const auto first = time_of(a);
    const auto second = time_of(b);
    if (!first || !second) {
        return std::nullopt;
    }
    const bool dated = first->year && second->year;
    const auto from = first->read(dated ? *first->year : leap_year);
    const auto to = second->read(dated ? *second->year : leap_year);
    if (!from || !to) {
        return std::nullopt;
    }
    const Seconds gap = *to - *from;
    if (dated || std::chrono::abs(gap) <= half_year) {
        return gap;
    }
    return gap > 0s ? gap - 2 * half_year : gap + 2 * half_year;
}

bool is_same_body(const Report& a, const Report& b) {
    if (a.is_moon && b.is_moon) {
        return a.is_moon == b.is_moon;
    }
    if (a.planet == b.planet) {
        return true;
    }
    const auto gap = time_between(a, b);
    return a.is_moon != true && b.is_moon != true && gap && std::chrono::abs(*gap) > one_round_of_probes;
}

bool replaces(const Report& later, const Report& kept) {
    if (const auto gap = time_between(kept, later); gap && *gap != 0s) {
        return *gap > 0s;
    }
    if (later.time != kept.time && later.pasted != kept.pasted) {
        return later.pasted > kept.pasted;
    }
    if (later.time.empty() != kept.time.empty()) {
        return kept.time.empty();
    }
    if (later.summary != kept.summary) { // The opened report has more data
        return kept.summary;
    }
    return later.time.empty() && later.pasted > kept.pasted;
}

} // namespace

std::optional<Instant> spied_at(const Report& report, const Clock& clock) {
    const auto time = time_of(report);
    if (!report.pasted || !time) {
        return report.pasted;
    }
    const int this_year = static_cast<int>(
        std::chrono::year_month_day(std::chrono::floor<std::chrono::days>(*report.pasted)).year());
    auto read = time->read(time->year.value_or(this_year), clock);
    if (read && !time->year && read->instant > *report.pasted + 24h) {
        read = time->read(this_year - 1, clock);
    }
    return read ? std::min(read->instant, *report.pasted) : *report.pasted;
}

std::vector<const Report*> latest_reports(const ParsedPaste& paste) {
    // A place has two bodies. Any more are names that could not be told apart, and are compared with the last
    // few only.
    constexpr std::size_t max_compared = 4;
    std::map<Place, std::vector<std::size_t>> by_place;
    std::vector<const Report*> latest;
    for (const Report* report : entries_of<Report>(paste)) {
        std::vector<std::size_t>& here = by_place[report->place];
        const auto same = std::ranges::find_if(
            here, [&](std::size_t index) { return is_same_body(*latest[index], *report); });
        if (same == here.end()) {
            here.insert(here.begin(), latest.size());
            here.resize(std::min(here.size(), max_compared));
            latest.push_back(report);
        } else if (replaces(*report, *latest[*same])) {
            latest[*same] = report;
        }
    }
    std::ranges::sort(latest);
    return latest;
}

} // namespace vzorce::ogame
