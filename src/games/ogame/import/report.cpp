#include "games/ogame/import/report.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/rules/plunder.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

Guard guard_of(const std::optional<Counts>& units, const std::optional<Sighting>& total) {
    if (units) {
        const bool idle = std::ranges::all_of(*units, is_missile, &Counts::Entry::id);
        return idle ? Guard::None : Guard::Defended;
    }
    if (total) {
        return total->amount == 0 ? Guard::None : Guard::Defended;
    }
    return Guard::Unknown;
}

} // namespace

double Report::loot_share_percent() const {
    return loot_percent.value_or(usual_loot_percent);
}

Resources Report::stock() const {
    Resources least;
    for (const Resource resource : all_resources) {
        least[resource] = resources[resource].value_or(Sighting()).amount;
    }
    return least;
}

bool Report::stock_is_lower_bound() const {
    return std::ranges::any_of(all_resources, [&](Resource resource) {
        return !resources[resource] || resources[resource]->at_least;
    });
}

Guard Report::guard() const {
    return std::max({guard_of(section(Depth::Ships), fleet_total),
                     guard_of(section(Depth::Defence), defence_total),
                     unread_units ? Guard::Unknown : Guard::None});
}

} // namespace vzorce::ogame
