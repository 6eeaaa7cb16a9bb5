#include "games/ogame/rules/fleet/espionage.h"

#include "core/base/rational.h"

#include <algorithm>
#include <cstdlib>

namespace vzorce::ogame {
namespace {

/// The number of probes that each depth needs when both players have the same level.
Amount threshold_of(ReportDepth depth) {
    constexpr std::array<Amount, report_depths.size()> thresholds{1, 2, 3, 5, 7};
    return thresholds[static_cast<std::size_t>(depth)];
}

} // namespace

Amount probes_for(ReportDepth depth, Amount lead, Steps steps) {
    if (depth == ReportDepth::Stock) {
        return 1;
    }
    const Amount threshold = threshold_of(depth);
    const Amount probes = std::max<Amount>(1, threshold - lead * std::abs(lead));
    return steps.record(lead > 0 ? "ogame.step.probes_ahead"_t : "ogame.step.probes_behind"_t, probes,
                        threshold, std::abs(lead));
}

ReportDepth report_depth(Amount probes, Amount lead) {
    ReportDepth reached = ReportDepth::Stock;
    for (const ReportDepth depth : report_depths) {
        reached = probes >= probes_for(depth, lead) ? depth : reached;
    }
    return reached;
}

Amount lead_for(ReportDepth depth, Amount probes) {
    const Amount lacking = threshold_of(depth) - probes;
    return lacking > 0 ? floor_sqrt(lacking - 1) + 1 : -floor_sqrt(-lacking);
}

FleetVisibility fleet_visibility(Amount level) {
    if (level >= 8) {
        return FleetVisibility::Everything;
    }
    if (level >= 4) {
        return FleetVisibility::Types;
    }
    return level >= 2 ? FleetVisibility::Total : FleetVisibility::Nothing;
}

} // namespace vzorce::ogame
