#include "games/ogame/import/raid_list.h"

#include "core/base/unicode_text.h"

#include <algorithm>
#include <tuple>

namespace vzorce::ogame {
namespace {

/// Converts a time to a text that sorts chronologically: 08.06.2024 becomes 2024-06-08, and MM-DD is
/// unchanged.
std::string sortable(const std::string& time) {
    const std::size_t space = time.find(' ');
    const auto date = split(std::string_view(time).substr(0, space), '.');
    if (date.size() != 3) {
        return time;
    }
    return std::string(date[2]).append("-").append(date[1]).append("-").append(date[0]) + time.substr(space);
}

} // namespace

std::vector<const Report*> latest_reports(const ParsedPaste& paste) {
    std::vector<const Report*> reports = entries_of<Report>(paste);
    // For equal times the detail view comes first, because it has more data than the summary.
    std::ranges::stable_sort(reports, [](const Report* a, const Report* b) {
        if (a->place != b->place || a->planet != b->planet) {
            return std::tie(a->place, a->planet) < std::tie(b->place, b->planet);
        }
        return std::tuple(sortable(b->time), a->summary, a) < std::tuple(sortable(a->time), b->summary, b);
    });
    const auto same_body = [](const Report* a, const Report* b) {
        return a->place == b->place && a->planet == b->planet;
    };
    reports.erase(std::ranges::unique(reports, same_body).begin(), reports.end());
    return reports;
}

RaidList rank_targets(const std::vector<const Report*>& reports, const Raider& raider, Place origin,
                      int waves) {
    RaidList list;
    for (const Report* report : reports) {
        const auto distance = raider.distance(origin, report->place);
        auto planned =
            distance ? plan_waves(raider, *distance, report->stock(), report->loot_share_percent(), waves)
                     : std::nullopt;
        if (planned) {
            const double rate = planned->empty() ? 0 : loot_per_hour(planned->front());
            list.targets.push_back({report, std::move(*planned), rate});
        } else {
            list.out_of_reach.push_back(report->place);
        }
    }
    std::ranges::stable_sort(list.targets, [](const Target& a, const Target& b) {
        return std::tie(b.loot_per_hour, a.report) < std::tie(a.loot_per_hour, b.report);
    });
    return list;
}

} // namespace vzorce::ogame
