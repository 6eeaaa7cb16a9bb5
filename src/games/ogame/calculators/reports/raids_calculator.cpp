#include "core/base/json.h"
#include "core/calculator/clock_inputs.h"
#include "core/locale/format.h"
#include "games/ogame/calculators/fleet/own_places.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/reports/calculator_list.h"
#include "games/ogame/calculators/reports/paste_boxes.h"
#include "games/ogame/calculators/reports/raid_inputs.h"
#include "games/ogame/calculators/reports/raid_tables.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/import/paste_json.h"
#include "games/ogame/import/raid_list.h"
#include "games/ogame/import/report_age.h"
#include "games/ogame/rules/fleet/distance.h"
#include "games/ogame/rules/fleet/plunder.h"

#include <algorithm>
#include <array>
#include <functional>

namespace vzorce::ogame::raids_calculator {
namespace {

constexpr auto waves = input::whole("waves", 1, 6).with_default(3);
constexpr auto undefended_only = input::flag("undefended_only");
constexpr auto net_of_fuel = input::flag("net_of_fuel");
constexpr auto target_temperature = planet_input::temperature("target_temperature");

constexpr Output best_target{"best_target", Prominence::Headline};
constexpr Output hourly_profit{"profit_per_hour", Prominence::Headline};
constexpr Output hourly_loot{"loot_per_hour", Prominence::Headline};
constexpr Output ships{"ships", Prominence::Headline};
constexpr Output total_loot{"total_loot"};
constexpr Output total_fuel{"total_fuel"};
constexpr Output best_is_defended{"best_is_defended", Prominence::Hidden};
constexpr Output ranking{"targets", Prominence::Hidden};

constexpr std::array<std::string_view, 3> defence_status_names{"undefended", "unknown", "defended"};

constexpr Seconds old_age = std::chrono::days(7);

/// The player's own list allows for fuel. A scenario that does not ask for that ranks by the loot alone.
const AccountPart own_raids{.derive = [](const AccountView& view, Inputs& derived) {
    derive_own_places(view, derived, view.account[raid_input::cargo_ship]);
    derived.set(net_of_fuel, true);
}};

Json write_target(const Target& target) {
    Json json = Json::object();
    json["coords"] = format_coordinates(target.report->place);
    json["guard"] = defence_status_names[static_cast<std::size_t>(target.report->defence_status())];
    json["from"] = format_coordinates(target.base);
    json["profit_per_hour"] = json_number(target.profit_per_hour);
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

void record_first_wave(const Target& target, const Raider& raider, bool with_profit, Steps steps) {
    const Report& report = *target.report;
    const Amount distance = distance_between(target.base, report.place, raider.universe, 0, steps);
    const Wave wave =
        *plan_wave(raider, distance, lootable(report.stock(), report.loot_share_percent(), steps), steps);
    const Flight flight({{raider.ship, wave.ships}}, raider.universe, raider.account,
                        {.mission = Mission::Attack});
    static_cast<void>(flight.seconds(distance, full_throttle, steps));
    loot_per_hour(wave, steps);
    if (with_profit) {
        profit_per_hour(wave, steps);
    }
}

Message out_of_reach(const RaidList& list) {
    return {"ogame.raids.out_of_reach"_t, {list.out_of_reach.size(), list.out_of_reach.front()}};
}

/// Rewrites the kept reports. `change` returns whether a report stays.
Action change_reports(Message label, const std::vector<const Report*>& reports,
                      const std::function<bool(Report&)>& change) {
    std::vector<PasteEntry> entries;
    for (const Report* kept : reports) {
        if (Report report = *kept; change(report)) {
            entries.emplace_back(std::move(report));
        }
    }
    return {std::move(label), {{raid_input::text, write_facts(entries)}, Change(raid_input::shown_target)}};
}

std::vector<Action> list_actions(const std::vector<const Report*>& reports, const Report& shown,
                                 const Clock& clock) {
    const Instant now = clock.now->instant;
    const auto is_shown = [&shown](const Report& report) {
        return report.place == shown.place && report.is_moon == shown.is_moon &&
               report.planet == shown.planet;
    };
    const auto is_old = [&](const Report& report) {
        return spied_at(report, clock).value_or(now) < now - old_age;
    };
    std::vector<Action> actions{
        change_reports(shown.sent ? "ogame.raids.mark_unsent"_t : "ogame.raids.mark_sent"_t, reports,
                       [&](Report& report) {
                           if (is_shown(report)) {
                               report.sent = shown.sent ? std::nullopt : std::optional(now);
                           }
                           return true;
                       }),
        change_reports("ogame.raids.forget"_t, reports, std::not_fn(is_shown))};
    if (std::ranges::any_of(reports, [&](const Report* report) { return is_old(*report); })) {
        actions.push_back(change_reports("ogame.raids.forget_old"_t, reports, std::not_fn(is_old)));
    }
    return actions;
}

void show_targets(const std::vector<Target>& targets, const std::vector<const Report*>& kept,
                  const Raider& raider, const RaidOptions& options, const Inputs& in, const Clock& clock,
                  Answer& out) {
    const auto chosen = std::ranges::find(targets, in[raid_input::shown_target],
                                          [](const Target& target) { return key_of(*target.report); });
    const Target& shown = chosen != targets.end() ? *chosen : targets.front();
    Table details = list_waves(shown, raider, options.fleet_bases);
    if (clock.now) {
        const std::vector<Action> actions = list_actions(kept, *shown.report, clock);
        details.actions.insert(details.actions.begin(), actions.front());
        details.actions.insert(details.actions.end(), actions.begin() + 1, actions.end());
    }
    if (const auto there = ships_at(shown.base, in);
        there && !shown.waves.empty() && *there < shown.waves.front().ships) {
        out.warn(
            {"ogame.raids.too_few_ships"_t,
             {shown.waves.front().ships, name_of(raider.ship), shown.base, *there, shown.report->place}});
    }
    out.add(std::move(details));
    out.add(list_targets(targets, shown, options, clock));
    if (shown.report->defence_status() == DefenceStatus::Defended &&
        !shown.report->section(ReportSection::Defence)) {
        out.note("ogame.raids.open_details"_t);
    }
}

void explain(const RaidList& list, const Raider& raider, bool with_profit, Answer& out) {
    const Target& best = list.targets.front();
    Json targets = Json::array();
    for (const Target& target : list.targets) {
        targets.push_back(write_target(target));
    }
    out.set_structure(ranking, std::move(targets));
    if (!best.waves.empty()) {
        record_first_wave(best, raider, with_profit, out.steps());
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

void set_results(const std::vector<Target>& targets, bool with_profit, Answer& out) {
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
    if (const DefenceStatus status = best.report->defence_status(); status != DefenceStatus::Unknown) {
        out.set(best_is_defended, status == DefenceStatus::Defended);
    }
    out.set(hourly_loot, Quantity(best.loot_per_hour).to_places(0));
    if (with_profit) {
        out.set(hourly_profit, Quantity(best.profit_per_hour).to_places(0));
        out.demote(hourly_loot);
    }
    out.set(ships, best.waves.empty() ? 0 : best.waves.front().ships);
    out.set(total_loot, loot);
    out.set(total_fuel, fuel);
}

/// The reports that the list ranks, each with its stock as it is now.
std::vector<Report> targets_among(const std::vector<const Report*>& kept, const Inputs& in,
                                  const Universe& universe, const Clock& clock) {
    const std::vector<Place> own = read_places(in[route::own_places]);
    std::vector<Report> reports;
    for (const Report* report : kept) {
        if (std::ranges::count(own, report->place) > 0 ||
            (in[undefended_only] && report->defence_status() != DefenceStatus::None)) {
            continue;
        }
        reports.push_back(*report);
        if (const auto spied = spied_at(*report, clock); spied && clock.now) {
            grow_stock(reports.back(), clock.now->instant - *spied, universe,
                       static_cast<int>(in[target_temperature]));
        }
    }
    return reports;
}

Message why_no_reports(const ParsedPaste& paste) {
    return entries_of<ReportKey>(paste).empty() ? "ogame.raids.no_reports"_t : "ogame.paste.report_key"_t;
}

void rank(const Inputs& in, const Raider& raider, const Clock& clock, Answer& out) {
    const std::vector<Place> bases = in.has(route::from_if_given) ? std::vector{in[route::from_if_given]}
                                                                  : read_places(in[route::own_places]);
    if (bases.empty()) {
        out.refuse(route::from.name, "ogame.raids.no_base"_t);
        return;
    }
    const ParsedPaste paste = read_paste(in[raid_input::text]);
    const std::vector<const Report*> kept = latest_reports(paste);
    if (kept.empty()) {
        out.refuse(raid_input::text.name, why_no_reports(paste));
        return;
    }
    const std::vector<Report> reports = targets_among(kept, in, raider.universe, clock);
    if (reports.empty()) {
        out.refuse(in[undefended_only]
                       ? Error{std::string(undefended_only.name), "ogame.raids.none_undefended"_t}
                       : Error{std::string(raid_input::text.name), "ogame.raids.only_own"_t});
        return;
    }
    std::vector<Place> cargo_bases = bases;
    std::erase_if(cargo_bases, [&in](Place base) { return ships_at(base, in).value_or(0) == 0; });
    const std::vector<Place> fleet_bases =
        in.has(route::from_if_given) ? bases : read_places(in[raid_input::fleet_bases]);
    const RaidOptions options{bases, static_cast<int>(in[waves]), in[net_of_fuel], cargo_bases, fleet_bases};
    const RaidList list = rank_targets(reports, raider, options);
    if (list.targets.empty()) {
        out.refuse(raid_input::text.name, out_of_reach(list));
        return;
    }
    set_results(list.targets, options.net_of_fuel, out);
    if (out.detailed()) {
        show_targets(list.targets, kept, raider, options, in, clock, out);
        explain(list, raider, options.net_of_fuel, out);
        if (!paste.problems.empty()) {
            out.warn(paste.problems.front());
        }
    }
}

void answer(const Inputs& in, Answer& out) {
    const Result<Raider> raider = raid_input::read_raider(in);
    const Result<Clock> clock = check_route(in).and_then([&in] { return read_clock(in); });
    if (raider && clock) {
        rank(in, *raider, *clock, out);
    } else {
        out.refuse(raider ? clock.error() : raider.error());
    }
}

} // namespace

Calculator declaration() {
    return {
        .id = calculator_id::raids,
        .form = raid_input::make_raid_form(
            {{.fields = {raid_input::text, route::from_if_given, account_field(raid_input::cargo_ship), waves,
                         undefended_only}},
             {.title = "ogame.raids.ranking"_t,
              .fields = {net_of_fuel, target_temperature},
              .collapsed = true}},
            {}, {&route::own_places, &raid_input::shown_target}),
        .needs = {part::player(), part::lifeform_totals(), &own_raids, raid_input::fleet_bases_part()},
        .results = {&best_target, &hourly_profit, &hourly_loot, &ships, &total_loot, &total_fuel,
                    &best_is_defended, &ranking},
        .example =
            R"({"text": ")"
            R"(Espionage report from Amber Quay [3:240:6] 14.03.2026 21:05:11\n)"
            R"(Metal: 1.2Mn Crystal: 486,300 Deuterium: 171,950\nLoot: 50%\nFleets: 0 Defence: 320,000\n\n)"
            R"(Espionage report from Colony [3:221:11] 14.03.2026 21:04:37\n)"
            R"(Metal: 912,400 Crystal: 655,020 Deuterium: 240,100\nLoot: 50%\nFleets: 0 Defence: 0\n\n)"
            R"(Espionage report from Far Field [4:17:4] 14.03.2026 21:03:58\n)"
            R"(Metal: 2.4Mn Crystal: 1.1Mn Deuterium: 508,775\nLoot: 50%"})",
        .answer = answer,
        .max_answers = raid_input::max_answers,
        .paste_box = &raid_paste_box};
}

} // namespace vzorce::ogame::raids_calculator
