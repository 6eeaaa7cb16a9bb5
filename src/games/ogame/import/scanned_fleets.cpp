#include "games/ogame/import/scanned_fleets.h"

#include "games/ogame/account/account_inputs.h"
#include "games/ogame/import/paste_json.h"

namespace vzorce::ogame {
namespace {

std::optional<Mission> mission_numbered(Amount number) {
    switch (number) {
    case 1:
    case 2: return Mission::Attack;
    case 3: return Mission::Transport;
    case 4: return Mission::Deployment;
    case 5: return Mission::AcsDefence;
    case 6: return Mission::Espionage;
    case 7: return Mission::Colonisation;
    case 8: return Mission::Recycling;
    case 9: return Mission::MoonDestruction;
    case 15: return Mission::Expedition;
    default: return std::nullopt;
    }
}

std::optional<Counts> read_whole_fleet(const Json& facts, std::optional<Amount> total) {
    std::vector<std::string> rejected;
    const Counts ships = read_counts(member(facts, "ships"), common::ships, rejected);
    Amount sum = 0;
    for (const auto& [ship, count] : ships) {
        sum += count;
    }
    return sum > 0 && sum == total ? std::optional(ships) : std::nullopt;
}

} // namespace

std::vector<ScannedFleet> fleets_of(const PhalanxScan& scan) {
    std::vector<ScannedFleet> fleets;
    for (const Json& facts : member(scan.facts, "fleets")) {
        // The game shows a returning fleet with the two ends of its flight out.
        const bool returns = member(facts, "returns") == true;
        const auto arrival = read_instant(member(facts, "arrival"));
        const auto landing = read_place(member(facts, returns ? "from" : "to"));
        const auto total = read_amount(member(facts, "fleet_total"));
        if (arrival && landing) {
            fleets.push_back({.arrival = *arrival,
                              .landing = *landing,
                              .lands_on_moon = member(facts, returns ? "from_moon" : "to_moon") == true,
                              .coming_from = read_place(member(facts, returns ? "to" : "from")),
                              .mission = mission_numbered(read_amount(member(facts, "mission")).value_or(0)),
                              .returns = returns,
                              .total = total,
                              .ships = read_whole_fleet(facts, total)});
        }
    }
    return fleets;
}

} // namespace vzorce::ogame
