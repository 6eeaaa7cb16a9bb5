#include "games/ogame/calculators/combat/battle_report.h"

#include "core/base/json.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/items.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/plunder.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>
#include <cmath>
#include <string>

namespace vzorce::ogame {
namespace {

using namespace battle;

constexpr Output attacker_wins{"attacker_wins_percent", Prominence::Headline};
constexpr Output profit{"profit", Prominence::Headline};
constexpr Output defender_wins{"defender_wins_percent"};
constexpr Output draws{"draws_percent"};
constexpr Output rounds_mean{"rounds.mean"};
constexpr Output rounds_sd{"rounds.sd", Prominence::Hidden};
constexpr Output bad_profit{"bad_profit"};
constexpr Output good_profit{"good_profit"};
constexpr Output unprofitable{"unprofitable_percent"};
constexpr Output defender_profit{"defender_profit"};
constexpr Output attacker_losses{"attacker_losses", Prominence::Hidden};
constexpr Output defender_losses{"defender_losses", Prominence::Hidden};
constexpr Output plundered{"plunder", Prominence::Hidden};
constexpr Output debris{"debris", Prominence::Hidden};
constexpr Output recyclers{"recyclers"};
constexpr Output moon{"moon_percent"};
constexpr Output fuel{"fuel"};
constexpr Output seconds{"seconds", Prominence::Detail, Unit::Seconds};
constexpr Output runs{"runs"};
constexpr Output survivors{"survivors", Prominence::Hidden};

void set_chances(const BattleReport& report, Answer& out) {
    const auto set = [&](const Output& output, MetricLayout::Scalar event) {
        out.set(output, Quantity(report.percent_of(event)).to_places(2));
        // Only the headline shows a margin for an outcome that never happened.
        if (const double times = report.stats.times(event);
            times > 0 || event == MetricLayout::AttackersWin) {
            out.add_remark(output, chance_margin(times, report.stats.runs()));
        }
    };
    set(attacker_wins, MetricLayout::AttackersWin);
    set(defender_wins, MetricLayout::DefendersWin);
    set(draws, MetricLayout::Draw);
    out.set(rounds_mean, report.stats[MetricLayout::Rounds].mean);
    out.set(rounds_sd, report.stats[MetricLayout::Rounds].deviation);
    out.set(runs, static_cast<Amount>(report.stats.runs()));
}

void set_survivors(const BattleReport& report, Answer& out) {
    Json sides = Json::object();
    for (const Side side : both_sides) {
        Json& fleets = sides[side == Attackers ? "attackers" : "defenders"] = Json::array();
        while (fleets.size() < report.setup().fleets[side].size()) {
            fleets.push_back(Json::object());
        }
        for (std::size_t group = 0; group < report.origins(side).size(); ++group) {
            const GroupOrigin& origin = report.origins(side)[group];
            Json& entry = fleets[origin.fleet][item_key(origin.unit)];
            entry["mean"] = json_number(report.survivors(side, group).mean);
            entry["sd"] = json_number(report.survivors(side, group).deviation);
        }
    }
    out.set_structure(survivors, std::move(sides));
}

void set_flight(const BattleSetup& setup, Answer& out) {
    Trip all;
    std::size_t number = 0;
    for (const Fleet& fleet : setup.fleets[Attackers]) {
        ++number;
        if (fleet.distance) {
            out.steps().heading("ogame.battle.step.flight"_t, number);
            const Trip trip = trip_of(fleet, setup, out.steps());
            all.seconds = std::max(all.seconds, trip.seconds);
            all.fuel = saturating_add(all.fuel, trip.fuel);
            if (!trip.fuel_fits()) {
                out.warn({"ogame.battle.fuel_does_not_fit"_t, {number}});
            }
        }
        const auto grounded = [](const auto& entry) { return !can_fly(entry.id); };
        if (const auto entry = std::ranges::find_if(fleet.units, grounded); entry != fleet.units.end()) {
            out.warn({"ogame.battle.cannot_fly"_t, {name_of(entry->id)}});
        }
    }
    if (all.seconds > 0s) {
        out.set(fuel, all.fuel);
        out.set(seconds, all.seconds);
    } else {
        out.note("ogame.battle.no_fuel"_t);
    }
}

/// The resources in the destroyed units of one category, as far as they can become debris.
Quantity destroyed_resources(const BattleReport& report, Category category) {
    const Universe& universe = report.setup().universe;
    double sum = 0;
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < report.origins(side).size(); ++group) {
            const Group& units = report.simulation.lineup().forces.sides[side][group];
            const ItemId unit = report.origins(side)[group].unit;
            const Resources price = unit_type(unit).price[universe.ruleset];
            const double lost = static_cast<double>(units.count) - report.survivors(side, group).mean -
                                report.repaired(side, group);
            if (category_of(unit) == category) {
                sum += lost * static_cast<double>(total(price) -
                                                  (universe.deuterium_in_debris ? 0 : price.deuterium));
            }
        }
    }
    return as_whole(sum);
}

void set_debris(const BattleReport& report, Answer& out) {
    const BattleSetup& setup = report.setup();
    const Steps steps = out.steps();
    const Resources made = report.mean(MetricLayout::Debris);
    out.set(debris, total(made));
    steps.heading("ogame.battle.step.means"_t);
    steps.record("ogame.battle.step.debris"_t, total(made), as_percent(setup.universe.debris_percent),
                 destroyed_resources(report, Category::Ship),
                 as_percent(setup.universe.defence_debris_percent),
                 destroyed_resources(report, Category::Defence));

    const Amount hold = cargo_of(id::recycler, setup.universe, setup.first_attacker());
    const MetricSummary field = report.stats[MetricLayout::FieldSize];
    const Amount usual = std::llround(field.mean);
    out.set(recyclers, steps.record("ogame.battle.step.recyclers"_t, divide_up(usual, hold), usual, hold));
    if (const Amount max = divide_up(std::llround(field.max), hold); max > divide_up(usual, hold)) {
        out.add_remark(recyclers, {"ogame.battle.at_most"_t, {max}});
    }
    out.set(moon, steps.record_in(Unit::Percent, "ogame.battle.step.moon"_t,
                                  report.stats[MetricLayout::MoonPercent].mean));
}

void set_profit(const BattleReport& report, Answer& out) {
    const BattleSetup& setup = report.setup();
    const auto worth = [&](MetricLayout::ResourceMetric metric) {
        return as_whole(setup.worth_of(report.mean(metric)));
    };
    const MetricSummary summary = report.stats[MetricLayout::Profit];
    out.set(attacker_losses, total(report.mean(MetricLayout::AttackersLosses)));
    out.set(defender_losses, total(report.mean(MetricLayout::DefendersLosses)));
    out.set(plundered, total(report.mean(MetricLayout::Plunder)));
    if (total(setup.lootable) > 0) {
        out.steps().record("ogame.battle.step.plunder"_t, total(report.mean(MetricLayout::Plunder)),
                           total(setup.lootable), as_whole(report.stats[MetricLayout::Capacity].mean));
    }
    out.steps().record("ogame.battle.step.profit"_t, as_whole(summary.mean), worth(MetricLayout::Plunder),
                       worth(MetricLayout::AttackersReaped), worth(MetricLayout::Field),
                       as_percent(setup.harvest_percent), worth(MetricLayout::AttackersLosses),
                       as_whole(setup.worth_of(expenses_of(setup))));

    if (total(report.mean(MetricLayout::Field)) > 0 && setup.harvest_percent > 0) {
        out.note({"ogame.battle.harvest"_t, {as_percent(setup.harvest_percent)}});
    }

    out.set(profit, as_profit(summary.mean));
    out.add_remark(profit, profit_margin(summary, report.stats.runs()));
    out.set(bad_profit, as_whole(report.bad_case()));
    out.set(good_profit, as_whole(report.good_case()));
    out.set(unprofitable, Quantity(report.percent_of(MetricLayout::Unprofitable)).to_places(2));
    out.set(defender_profit, as_whole(report.stats[MetricLayout::DefendersProfit].mean));
}

Amount rounded(double amount) {
    constexpr auto beyond = static_cast<double>(2 * max_amount); // Large enough for the answer to be refused
    return std::llround(std::clamp(amount, -beyond, beyond));
}

} // namespace

Resources BattleReport::mean(MetricLayout::ResourceMetric metric) const {
    Resources resources;
    for (const Resource resource : all_resources) {
        resources[resource] = rounded(stats[MetricLayout::of(metric, resource)].mean);
    }
    return resources;
}

double BattleReport::repaired(Side side, std::size_t group) const {
    return side == Defenders ? stats[simulation.layout().repaired(group)].mean : 0;
}

double BattleReport::lost(Side side, std::size_t group) const {
    return static_cast<double>(origins(side)[group].count) - survivors(side, group).mean -
           repaired(side, group);
}

double BattleReport::lost_by_attacker(std::size_t fleet) const {
    double worth = 0;
    for (std::size_t group = 0; group < origins(Attackers).size(); ++group) {
        if (const GroupOrigin& origin = origins(Attackers)[group]; origin.fleet == fleet) {
            worth += lost(Attackers, group) *
                     setup().worth_of(unit_type(origin.unit).price[setup().universe.ruleset]);
        }
    }
    return worth;
}

Message list_of(const Counts& units) {
    Message list;
    for (const auto& [unit, count] : units) {
        const Message entry("ogame.fleet_search.ships"_t, {count, name_of(unit)});
        list = list.text.empty() ? entry : Message("ogame.fleet_search.and_ships"_t, {list, entry});
    }
    return list;
}

Quantity as_whole(double amount) {
    return rounded(amount);
}

Quantity as_profit(double amount) {
    return as_whole(amount).with_tone(amount < 0 ? Tone::Bad : Tone::Good);
}

Message chance_margin(double successes, double tries) {
    const Interval interval = wilson_interval(successes, tries);
    return {"ogame.battle.likely_between"_t,
            {as_percent(100 * interval.low).to_places(2), as_percent(100 * interval.high).to_places(2)}};
}

Message profit_margin(const MetricSummary& summary, double tries) {
    if (tries < 2) {
        return "ogame.battle.one_run"_t;
    }
    if (summary.min == summary.max) {
        return "ogame.battle.every_run"_t;
    }
    return {"ogame.battle.give_or_take"_t, {as_whole(z_95 * summary.deviation / std::sqrt(tries))}};
}

std::vector<const Output*> battle_results() {
    return {&attacker_wins,
            &profit,
            &defender_wins,
            &draws,
            &rounds_mean,
            &rounds_sd,
            &bad_profit,
            &good_profit,
            &unprofitable,
            &defender_profit,
            &attacker_losses,
            &defender_losses,
            &plundered,
            &debris,
            &recyclers,
            &moon,
            &fuel,
            &seconds,
            &runs,
            &survivors};
}

void set_battle_results(const BattleReport& report, Answer& out) {
    if (out.detailed()) {
        line_up(report.setup(), out.steps());
        set_survivors(report, out);
    }
    set_chances(report, out);
    set_flight(report.setup(), out);
    set_debris(report, out);
    set_profit(report, out);
}

} // namespace vzorce::ogame
