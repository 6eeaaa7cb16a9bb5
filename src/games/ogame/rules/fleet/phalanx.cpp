#include "games/ogame/rules/fleet/phalanx.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

Rational range_bonus(const Universe& universe, const Account& account) {
    return account.class_share(PlayerClass::Discoverer, universe.classes.discoverer_phalanx_percent) +
           share(account.lifeform.phalanx);
}

} // namespace

Amount phalanx_range(Amount level, const Universe& universe, const Account& account, Steps steps) {
    const Rational bonus = range_bonus(universe, account);
    const Amount range = floor(std::max<Amount>(0, level * level - 1) * (1 + bonus));
    return steps.record(bonus == 0 || level == 0 ? "ogame.step.phalanx_range"_t
                                                 : "ogame.step.phalanx_range_with_bonus"_t,
                        range, level, bonus);
}

Amount phalanx_level_for(Amount systems, const Universe& universe, const Account& account, Steps steps) {
    const Rational bonus = range_bonus(universe, account);
    const Amount min_square = ceil(systems / (1 + bonus)) + 1;
    return steps.record("ogame.step.phalanx_level"_t, floor_sqrt(min_square - 1) + 1, systems, bonus);
}

PhalanxVisibility phalanx_visibility(const ScannedFlight& flight, Ruleset ruleset) {
    if (flight.homeward) {
        return {.at_origin = flight.mission != Mission::Deployment, .at_target = false};
    }
    switch (flight.mission) {
    case Mission::Deployment: return {.at_origin = ruleset == Ruleset::Classic, .at_target = !flight.to_moon};
    case Mission::Expedition: return {.at_origin = std::nullopt, .at_target = false};
    case Mission::Recycling:
    case Mission::Colonisation:
    case Mission::MoonDestruction: return {.at_origin = true, .at_target = false};
    default: return {.at_origin = true, .at_target = !flight.to_moon};
    }
}

} // namespace vzorce::ogame
