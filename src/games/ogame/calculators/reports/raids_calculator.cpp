#include "core/base/json.h"
#include "core/locale/format.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/reports/calculator_list.h"
#include "games/ogame/calculators/reports/raid_inputs.h"
#include "games/ogame/calculators/reports/report_actions.h"
#include "games/ogame/calculators/reports/report_cells.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/import/raid_list.h"
#include "games/ogame/rules/fleet/distance.h"
#include "games/ogame/rules/fleet/plunder.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame::raids_calculator {
namespace {

constexpr auto waves = input::whole("waves", 1, 6).with_default(3);
constexpr auto undefended_only = input::flag("undefended_only");

constexpr Output best_target{"best_target", Prominence::Headline};
constexpr Output hourly_loot{"loot_per_hour", Prominence::Headline};
constexpr Output ships{"ships", Prominence::Headline};
constexpr Output total_loot{"total_loot"};
constexpr Output total_fuel{"total_fuel"};
constexpr Output ranking{"targets", Prominence::Hidden};

constexpr std::array<std::string_view, 3> defence_status_names{"undefended", "unknown", "defended"};

Json write_target(const Target& target) {
    Json json = Json::object();
    json["coords"] = format_coordinates(target.report->place);
    json["guard"] = defence_status_names[static_cast<std::size_t>(target.report->defence_status())];
    json["loot_per_hour"] = json_number(target.loot_per_hour);
    json["waves"] = Json::array();
    for (const Wave& wave : target.waves) {
        Json& entry = json["waves"].emplace_back();
        entry["ships"] = wave.ships;
        entry["loot"] = total(wave.loot);
        entry["fuel"] = wave.trip.fuel;
        entry["seconds"] = wave.trip.seconds.count();
    }
    return json;
}

/// 34 + 17 + 9
Quantity wave_ships_cell(std::span<const Wave> planned) {
    if (planned.size() == 1) {
        return planned.front().ships;
    }
    return Message("ogame.raids.then"_t, {planned.front().ships, wave_ships_cell(planned.subspan(1))});
}

Table list_targets(const std::vector<Target>& targets, ItemId ship, Place origin) {
    Table table{.title = "ogame.raids.targets"_t,
                .columns = {"ogame.raids.target"_t, "ogame.raids.out.loot_per_hour"_t,
                            "ogame.paste.out.guard"_t, "ogame.raids.ships_by_wave"_t,
                            "ogame.raids.first_loot"_t, "ogame.raids.round_trip"_t}};
    for (const auto& [report, planned, rate] : targets) {
        Row row{{Message("ogame.raids.named"_t, {report->place, report->planet}), Quantity(rate).to_places(0),
                 defence_status_cell(*report)}};
        if (planned.empty()) {
            row.cells.insert(row.cells.end(), {0, 0, {}});
        } else {
            const Wave& first = planned.front();
            row.cells.insert(row.cells.end(), {wave_ships_cell(planned),
                                               amount_cell(total(first.loot), report->stock_is_lower_bound()),
                                               2 * first.trip.seconds});
            row.action = open_attack_flight(origin, report->place, ship, first.ships);
        }
        row.highlighted = table.rows.empty();
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table list_waves(const Target& target, ItemId ship, Place origin) {
    Table table{.title = {"ogame.raids.waves_to"_t, {target.report->place}},
                .columns = {"ogame.raids.wave"_t, name_of(ship), "ogame.metal"_t, "ogame.crystal"_t,
                            "ogame.deuterium"_t, "ogame.raids.fuel"_t}};
    for (const Wave& wave : target.waves) {
        table.rows.push_back({.cells = {table.rows.size() + 1, wave.ships, wave.loot.metal, wave.loot.crystal,
                                        wave.loot.deuterium, wave.trip.fuel},
                              .action = open_attack_flight(origin, target.report->place, ship, wave.ships)});
    }
    return table;
}

void record_first_wave(const Report& report, const Raider& raider, Place origin, Steps steps) {
    const Amount distance = distance_between(origin, report.place, raider.universe, 0, steps);
    const Wave wave =
        *plan_wave(raider, distance, lootable(report.stock(), report.loot_share_percent(), steps), steps);
    const Flight flight({{raider.ship, wave.ships}}, raider.universe, raider.account,
                        {.mission = Mission::Attack});
    static_cast<void>(flight.seconds(distance, full_throttle, steps));
    loot_per_hour(wave, steps);
}

Message out_of_reach(const RaidList& list) {
    return {"ogame.raids.out_of_reach"_t, {list.out_of_reach.size(), list.out_of_reach.front()}};
}

void explain(const RaidList& list, const Raider& raider, Place origin, Answer& out) {
    const Target& best = list.targets.front();
    Json targets = Json::array();
    for (const Target& target : list.targets) {
        targets.push_back(write_target(target));
    }
    out.set_structure(ranking, std::move(targets));
    out.add(list_targets(list.targets, raider.ship, origin));
    if (!best.waves.empty()) {
        out.add(list_waves(best, raider.ship, origin));
        record_first_wave(*best.report, raider, origin, out.steps());
    }
    if (best.report->defence_status() != DefenceStatus::None) {
        const bool defended = best.report->defence_status() == DefenceStatus::Defended;
        out.add_remark(best_target, defended ? "ogame.raids.best_defended"_t : "ogame.raids.best_unknown"_t);
    }
    if (!list.out_of_reach.empty()) {
        out.warn(out_of_reach(list));
    }
    out.add_remark(ships, name_of(raider.ship));
    out.note("ogame.raids.assumptions"_t);
}

void set_results(const std::vector<Target>& targets, Answer& out) {
    Amount loot = 0;
    Amount fuel = 0;
    for (const Target& target : targets) {
        for (const Wave& wave : target.waves) {
            loot = saturating_add(loot, total(wave.loot));
            fuel = saturating_add(fuel, wave.trip.fuel);
        }
    }
    const Target& best = targets.front();
    out.set_overflow_input(raid_input::text.name);
    out.set(best_target, best.report->place);
    out.set(hourly_loot, Quantity(best.loot_per_hour).to_places(0));
    out.set(ships, best.waves.empty() ? 0 : best.waves.front().ships);
    out.set(total_loot, loot);
    out.set(total_fuel, fuel);
}

void answer(const Inputs& in, Answer& out) {
    const Result<Raider> raider = raid_input::read_raider(in);
    if (!raider) {
        out.refuse(raider.error());
        return;
    }
    if (const Result<void> checked = check_route(in); !checked) {
        out.refuse(checked.error());
        return;
    }
    const ParsedPaste paste = read_paste(in[raid_input::text]);
    std::vector<const Report*> reports = latest_reports(paste);
    if (reports.empty()) {
        out.refuse(raid_input::text.name, entries_of<ReportKey>(paste).empty() ? "ogame.raids.no_reports"_t
                                                                               : "ogame.paste.report_key"_t);
        return;
    }
    std::erase_if(reports, [&](const Report* report) {
        return in[undefended_only] && report->defence_status() != DefenceStatus::None;
    });
    if (reports.empty()) {
        out.refuse(undefended_only.name, "ogame.raids.none_undefended"_t);
        return;
    }
    const RaidList list = rank_targets(reports, *raider, in[route::from], static_cast<int>(in[waves]));
    if (list.targets.empty()) {
        out.refuse(raid_input::text.name, out_of_reach(list));
        return;
    }
    set_results(list.targets, out);
    if (out.detailed()) {
        explain(list, *raider, in[route::from], out);
        if (!paste.problems.empty()) {
            out.warn(paste.problems.front());
        }
    }
}

} // namespace

Calculator declaration() {
    return {
        .id = calculator_id::raids,
        .form = raid_input::make_raid_form(
            {raid_input::text, route::from, account_field(raid_input::cargo_ship), waves, undefended_only},
            {}),
        .needs = {part::player(), part::lifeform_totals(), origin_part()},
        .results = {&best_target, &hourly_loot, &ships, &total_loot, &total_fuel, &ranking},
        .example =
            R"({"text": ")"
            R"(Espionage report from Amber Quay [3:240:6] 14.03.2026 21:05:11\n)"
            R"(Metal: 1.2Mn Crystal: 486,300 Deuterium: 171,950\nLoot: 50%\nFleets: 0 Defence: 320,000\n\n)"
            R"(Espionage report from Colony [3:221:11] 14.03.2026 21:04:37\n)"
            R"(Metal: 912,400 Crystal: 655,020 Deuterium: 240,100\nLoot: 50%\nFleets: 0 Defence: 0\n\n)"
            R"(Espionage report from Far Field [4:17:4] 14.03.2026 21:03:58\n)"
            R"(Metal: 2.4Mn Crystal: 1.1Mn Deuterium: 508,775\nLoot: 50%"})",
        .answer = answer,
        .max_answers = raid_input::max_answers};
}

} // namespace vzorce::ogame::raids_calculator
