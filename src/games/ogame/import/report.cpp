#include "games/ogame/import/report.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/rules/fleet/plunder.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

DefenceStatus defence_status_of(const std::optional<Counts>& units,
                                const std::optional<ReportedAmount>& total) {
    if (units) {
        const bool only_missiles = std::ranges::all_of(*units, is_missile, &Counts::Entry::id);
        return only_missiles ? DefenceStatus::None : DefenceStatus::Defended;
    }
    if (total) {
        return total->amount == 0 ? DefenceStatus::None : DefenceStatus::Defended;
    }
    return DefenceStatus::Unknown;
}

} // namespace

double Report::loot_share_percent() const {
    return loot_percent.value_or(default_loot_percent);
}

Resources Report::stock() const {
    Resources least;
    for (const Resource resource : all_resources) {
        least[resource] = resources[resource].value_or(ReportedAmount()).amount;
    }
    return least;
}

bool Report::stock_is_lower_bound() const {
    return std::ranges::any_of(all_resources, [&](Resource resource) {
        return !resources[resource] || resources[resource]->at_least;
    });
}

DefenceStatus Report::defence_status() const {
    return std::max({defence_status_of(section(ReportSection::Ships), fleet_total),
                     defence_status_of(section(ReportSection::Defence), defence_total),
                     unread_units ? DefenceStatus::Unknown : DefenceStatus::None});
}

} // namespace vzorce::ogame
