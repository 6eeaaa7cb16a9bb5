#include "games/ogame/calculators/reports/scan_preview.h"

#include "core/time/zone_text.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/combat/battle_report.h"
#include "games/ogame/calculators/combat/strike_inputs.h"
#include "games/ogame/calculators/reports/report_actions.h"
#include "games/ogame/calculators/reports/report_cells.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/import/scanned_fleets.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

constexpr std::size_t max_scanned_fleets = 100;
constexpr Seconds strike_delay = 1s;

/// Null unless a report shows both the ships and the defence where the fleet lands.
const Report* report_for(const ScannedFleet& fleet, const std::vector<const Report*>& reports) {
    const auto found = std::ranges::find_if(reports, [&fleet](const Report* report) {
        return fleet.lands_at(*report) && report->section(ReportSection::Ships) &&
               report->section(ReportSection::Defence);
    });
    return found != reports.end() ? *found : nullptr;
}

/// All the fleets that have landed there by the strike. One that holds is an ally's, and any other the
/// owner's.
std::vector<Inputs> defenders_at_landing(const ScannedFleet& target, std::span<const ScannedFleet> fleets,
                                         const Report* report, const Account& player) {
    std::vector defenders{defender_of(report != nullptr ? *report : Report(), player)};
    for (const ScannedFleet& fleet : fleets) {
        if (!fleet.stays() || !fleet.ships || fleet.arrival > target.arrival + strike_delay ||
            fleet.landing != target.landing || fleet.lands_on_moon != target.lands_on_moon) {
            continue;
        }
        const bool is_ally = !fleet.returns && fleet.mission == Mission::AcsDefence;
        if (is_ally && std::ssize(defenders) < battle_input::max_fleets) {
            defenders.push_back(defender_of(Report(), player));
        }
        Inputs& owner = is_ally ? defenders.back() : defenders.front();
        Counts ships = owner[common::ships];
        for (const auto& [ship, count] : *fleet.ships) {
            ships.set(ship, std::min(ships[ship] + count, max_units));
        }
        owner.set(common::ships, std::move(ships));
    }
    return defenders;
}

Action open_strike(const ScannedFleet& fleet, std::span<const ScannedFleet> fleets, const Report* report,
                   const Account& player, const Change& start, const TimeZone& zone) {
    std::vector<Change> changes = report != nullptr ? stock_changes(*report) : std::vector<Change>();
    changes.insert(changes.end(),
                   {{strike_input::land_at, write_instant(fleet.arrival, zone)},
                    {strike_input::delay, strike_delay},
                    {battle_input::to, fleet.landing},
                    start,
                    {battle_input::defenders, defenders_at_landing(fleet, fleets, report, player)}});
    return {"ogame.strike.title"_t, std::move(changes), calculator_id::strike};
}

Quantity mission_cell(const ScannedFleet& fleet) {
    const Quantity mission = fleet.mission ? name_of(*fleet.mission) : unknown_cell();
    return fleet.returns ? Message("ogame.paste.scan.returns"_t, {mission}) : mission;
}

Quantity scanned_ships_cell(const ScannedFleet& fleet) {
    if (fleet.ships) {
        return list_of(*fleet.ships);
    }
    return fleet.total ? Message("ogame.paste.scan.total"_t, {*fleet.total}) : unknown_cell();
}

} // namespace

void show_scan(const PhalanxScan& scan, const std::vector<const Report*>& reports, const Raider& raider,
               std::optional<Place> origin, std::span<const Place> fleet_bases, const Clock& clock,
               Answer& out) {
    std::vector<ScannedFleet> fleets = fleets_of(scan);
    fleets.resize(std::min(fleets.size(), max_scanned_fleets));
    if (const std::size_t unread = member(scan.facts, "fleets").size() - fleets.size(); unread > 0) {
        out.warn({"ogame.paste.scan.unread"_t, {unread}});
    }
    if (fleets.empty()) {
        out.note("ogame.paste.scan.empty"_t);
        return;
    }
    Table table{.title = "ogame.paste.scan.title"_t,
                .columns = {"ogame.strike.out.landing"_t, "ogame.paste.place"_t, "ogame.in.mission"_t,
                            "ogame.in.from"_t, "ogame.paste.ships"_t}};
    bool lacks_report = false;
    bool lacks_ships = false;
    for (const ScannedFleet& fleet : fleets) {
        Row& row = table.rows.emplace_back(
            Row{{clock.format({fleet.arrival}), fleet.landing, mission_cell(fleet),
                 fleet.coming_from ? Quantity(*fleet.coming_from) : Quantity(), scanned_ships_cell(fleet)}});
        const Place limit = route::max_coordinates;
        if (fleet.landing.position < deep_space &&
            check_place(fleet.landing, limit.galaxy, limit.system, {})) {
            const Report* report = report_for(fleet, reports);
            row.action = open_strike(fleet, fleets, report, raider.account,
                                     start_battle(fleet.landing, raider, origin, fleet_bases), clock.zone);
            lacks_report |= fleet.stays() && (report == nullptr || !report->section(ReportSection::Research));
            lacks_ships |= fleet.stays() && !fleet.ships;
        }
    }
    out.add(std::move(table));
    out.note("ogame.paste.scan.click"_t);
    if (lacks_report) {
        out.warn("ogame.paste.scan.no_report"_t);
    }
    if (lacks_ships) {
        out.warn("ogame.paste.scan.no_ships"_t);
    }
}

} // namespace vzorce::ogame
