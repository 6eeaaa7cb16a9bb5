// Ranks the targets of espionage reports.
#pragma once

#include "games/ogame/data/place.h"
#include "games/ogame/import/paste.h"
#include "games/ogame/rules/fleet/raid.h"

#include <vector>

namespace vzorce::ogame {

struct Target {
    const Report* report;
    std::vector<Wave> waves; ///< Empty if there is nothing to take
    double loot_per_hour;    ///< For the first wave
};

struct RaidList {
    std::vector<Target> targets;     ///< Best first; ties keep the pasted order
    std::vector<Place> out_of_reach; ///< Off the map, or too far for the ships' fuel
};

/// Returns the latest report on each planet or moon.
std::vector<const Report*> latest_reports(const ParsedPaste& paste);

RaidList rank_targets(const std::vector<const Report*>& reports, const Raider& raider, Place origin,
                      int waves);

} // namespace vzorce::ogame
