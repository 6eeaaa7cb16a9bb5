// What probes report, and what a player sees of an incoming fleet.
#pragma once

#include "core/calculator/steps.h"

#include <array>
#include <cstdint>

namespace vzorce::ogame {

/// Each depth of a report includes those before it.
enum class ReportDepth : std::uint8_t { Stock, Ships, Defence, Buildings, Research };

inline constexpr std::array report_depths{ReportDepth::Stock, ReportDepth::Ships, ReportDepth::Defence,
                                          ReportDepth::Buildings, ReportDepth::Research};

enum class FleetVisibility : std::uint8_t { Nothing, Total, Types, Everything };

struct Spy {
    Amount technology = 0;
    bool technocrat = false;
    bool warriors = false;

    [[nodiscard]] Amount bonus_levels() const { return (technocrat ? 2 : 0) + (warriors ? 1 : 0); }
    [[nodiscard]] Amount level() const { return technology + bonus_levels(); }
};

// `lead` is the player's espionage level minus the target's.

Amount probes_for(ReportDepth depth, Amount lead, Steps steps = {});
/// `probes` must be at least 1.
ReportDepth report_depth(Amount probes, Amount lead);
/// The smallest lead at which this many probes reach `depth`, which must be deeper than Stock.
Amount lead_for(ReportDepth depth, Amount probes);

FleetVisibility fleet_visibility(Amount level);

} // namespace vzorce::ogame
