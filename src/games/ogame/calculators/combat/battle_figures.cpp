#include "games/ogame/calculators/combat/battle_report.h"
#include "games/ogame/data/items.h"
#include "games/ogame/data/units.h"

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <utility>

namespace vzorce::ogame {
namespace {

using namespace battle;

Message fleet_name(Side side, std::size_t fleet) {
    return {side == Attackers ? "ogame.in.attackers.one"_t : "ogame.in.defenders.one"_t, {fleet + 1}};
}

/// A mean number of units. Decimals matter only while it is small.
Quantity units(double mean) {
    if (mean < 10) {
        return Quantity(mean).to_places(2);
    }
    return Quantity(mean).to_places(mean < 1000 ? 1 : 0);
}

/// Empty if every run has the same number of survivors.
Quantity range_of(const MetricSummary& left) {
    if (left.min == left.max) {
        return {};
    }
    return Quantity(Message("ogame.battle.range"_t, {as_whole(left.min), as_whole(left.max)}))
        .with_tone(Tone::Muted);
}

/// Adds a row with the fleet's name if this group is the fleet's first.
void add_fleet_heading(Table& table, const std::vector<GroupOrigin>& origins, Side side, std::size_t group) {
    if (group == 0 || origins[group - 1].fleet != origins[group].fleet) {
        table.rows.push_back({.cells = {fleet_name(side, origins[group].fleet)}, .highlighted = true});
        table.rows.back().cells.resize(table.columns.size());
    }
}

Text unit_name(ItemId unit, const BattleReport& report) {
    return name_of(unit, report.setup().universe.ruleset);
}

Table units_table(const BattleReport& report, Side side) {
    Table table{.title = side == Attackers ? "ogame.in.attackers"_t : "ogame.in.defenders"_t,
                .columns = {"ogame.battle.column.unit"_t, "ogame.battle.column.before"_t,
                            "ogame.battle.column.survive"_t, "ogame.battle.column.range"_t,
                            "ogame.battle.column.lost"_t}};
    const auto is_defence = [](const GroupOrigin& origin) {
        return unit_type(origin.unit).role == Role::Defence;
    };
    const bool repairs = side == Defenders && std::ranges::any_of(report.origins(side), is_defence);
    if (repairs) {
        table.columns.insert(table.columns.end() - 1, "ogame.battle.column.repaired"_t);
    }
    for (std::size_t group = 0; group < report.origins(side).size(); ++group) {
        const GroupOrigin& origin = report.origins(side)[group];
        const MetricSummary left = report.survivors(side, group);
        if (report.setup().fleets[side].size() > 1) {
            add_fleet_heading(table, report.origins(side), side, group);
        }
        Row row{{unit_name(origin.unit, report), origin.count, units(left.mean), range_of(left)}};
        if (repairs) {
            row.cells.push_back(is_defence(origin) ? units(report.repaired(side, group)) : Quantity());
        }
        row.cells.push_back(units(report.lost(side, group)));
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table missiles_table(const BattleReport& report) {
    Table table{.title = "ogame.battle.table.missiles"_t,
                .columns = {"ogame.battle.column.unit"_t, "ogame.battle.column.lost"_t}};
    for (const auto& [unit, count] : report.simulation.lineup().missile_losses) {
        table.rows.push_back({.cells = {unit_name(unit, report), count}});
    }
    return table;
}

/// The mean. Round 0 is the start.
double units_after(int round, Side side, std::size_t group, const BattleReport& report) {
    return round == 0 ? static_cast<double>(report.simulation.lineup().forces.sides[side][group].count)
                      : report.stats[report.simulation.layout().after(round, side, group)].mean;
}

enum class ByRound : std::uint8_t { Survivors, Losses };

Table rounds_table(const BattleReport& report, ByRound shown) {
    const bool losses = shown == ByRound::Losses;
    Table table{.title =
                    losses ? "ogame.battle.table.round_losses"_t : "ogame.battle.table.round_survivors"_t,
                .columns = {"ogame.battle.column.unit"_t}};
    const auto rounds = static_cast<int>(report.stats[MetricLayout::Rounds].max);
    for (int round = 1; round <= rounds; ++round) {
        table.columns.push_back({"ogame.battle.column.round"_t, {round}});
    }
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < report.origins(side).size(); ++group) {
            add_fleet_heading(table, report.origins(side), side, group);
            Row row{{unit_name(report.origins(side)[group].unit, report)}};
            for (int round = 1; round <= rounds; ++round) {
                const double after = units_after(round, side, group, report);
                row.cells.push_back(
                    units(losses ? units_after(round - 1, side, group, report) - after : after));
            }
            table.rows.push_back(std::move(row));
        }
    }
    return table;
}

/// The attackers' units grow to the left and the defenders' to the right, each as wide as its price.
LaneChart rounds_chart(const BattleReport& report) {
    LaneChart chart{
        .title = "ogame.battle.chart.rounds"_t, .x = {"ogame.battle.chart.sides"_t}, .mirrored = true};
    std::vector<ItemId> kinds;
    const auto kind_of = [&](ItemId unit) {
        if (std::ranges::find(kinds, unit) == kinds.end()) {
            kinds.push_back(unit);
            chart.legend.emplace_back(unit_name(unit, report));
        }
        return static_cast<std::size_t>(std::ranges::find(kinds, unit) - kinds.begin());
    };
    for (int round = 0; round <= static_cast<int>(report.stats[MetricLayout::Rounds].max); ++round) {
        Lane& lane =
            chart.lanes.emplace_back(Lane{round == 0 ? Message("ogame.battle.column.before"_t)
                                                     : Message("ogame.battle.column.round"_t, {round})});
        for (const Side side : both_sides) {
            double reach = 0;
            for (std::size_t group = 0; group < report.origins(side).size(); ++group) {
                const ItemId unit = report.origins(side)[group].unit;
                const double count = units_after(round, side, group, report);
                const double near = std::exchange(
                    reach, reach + count * static_cast<double>(total(
                                               unit_type(unit).price[report.setup().universe.ruleset])));
                if (count > 0) {
                    lane.spans.push_back({side == Attackers ? -reach : near,
                                          side == Attackers ? -near : reach,
                                          {"ogame.purchase.units"_t, {unit_name(unit, report), units(count)}},
                                          kind_of(unit)});
                }
            }
        }
    }
    return chart;
}

void add_survivors(const BattleReport& report, Answer& out) {
    for (const Side side : both_sides) {
        for (std::size_t group = 0; const GroupOrigin& origin : report.origins(side)) {
            out.add_outcome((side == Attackers ? "attackers." : "defenders.") + std::to_string(origin.fleet) +
                                (category_of(origin.unit) == Category::Ship ? ".ships." : ".defence.") +
                                item_key(origin.unit),
                            units(report.survivors(side, group++).mean));
        }
    }
}

Table resources_table(const BattleReport& report) {
    Table table{.title = "ogame.battle.table.resources"_t,
                .columns = {"ogame.battle.column.what"_t, name_of(Resource::Metal),
                            name_of(Resource::Crystal), name_of(Resource::Deuterium),
                            "ogame.battle.column.total"_t}};
    const auto add = [&table](Text name, const Resources& amounts) {
        table.rows.push_back(
            {.cells = {name, amounts.metal, amounts.crystal, amounts.deuterium, total(amounts)}});
    };
    add("ogame.battle.out.plunder"_t, report.mean(MetricLayout::Plunder));
    add("ogame.battle.out.debris"_t, report.mean(MetricLayout::Debris));
    if (report.mean(MetricLayout::Field) != report.mean(MetricLayout::Debris)) {
        add("ogame.battle.row.reaped"_t, report.mean(MetricLayout::AttackersReaped));
        add("ogame.battle.row.field"_t, report.mean(MetricLayout::Field));
    }
    add("ogame.battle.out.attacker_losses"_t, report.mean(MetricLayout::AttackersLosses));
    add("ogame.battle.out.defender_losses"_t, report.mean(MetricLayout::DefendersLosses));
    add("ogame.battle.row.expenses"_t, expenses_of(report.setup()));
    return table;
}

/// Each attacker's losses, fuel and plunder, so that allies can split the profit.
Table allies_table(const BattleReport& report) {
    const BattleSetup& setup = report.setup();
    Table table{.title = "ogame.battle.table.allies"_t,
                .columns = {"ogame.battle.column.fleet"_t, "ogame.battle.column.lost"_t,
                            "ogame.battle.out.fuel"_t, "ogame.battle.out.plunder"_t}};
    for (std::size_t fleet = 0; fleet < setup.fleets[Attackers].size(); ++fleet) {
        table.rows.push_back(
            {.cells = {fleet_name(Attackers, fleet), as_whole(report.lost_by_attacker(fleet)),
                       trip_of(setup.fleets[Attackers][fleet], setup).fuel,
                       as_whole(report.stats[report.simulation.layout().plunder_of(fleet)].mean)}});
    }
    return table;
}

Chart profit_chart(const BattleReport& report) {
    const std::vector<double>& profits = report.profits;
    const auto runs = static_cast<double>(profits.size());
    const auto bars = static_cast<std::size_t>(std::clamp(std::sqrt(runs), 5.0, 32.0));
    const double width = (profits.back() - profits.front()) / static_cast<double>(bars);
    const auto bar_of = [&](double profit) {
        return static_cast<std::size_t>(
            std::clamp((profit - profits.front()) / width, 0.0, static_cast<double>(bars - 1)));
    };
    Series series{.name = "ogame.battle.chart.runs"_t, .stroke = Stroke::Bars};
    for (std::size_t bar = 0; bar < bars; ++bar) {
        series.points.push_back({.x = profits.front() + (static_cast<double>(bar) + 0.5) * width});
    }
    for (const double profit : profits) {
        series.points[bar_of(profit)].y += 100 / runs;
    }
    const auto marker = [&](Text label, double profit) {
        return Marker{label, {profit, series.points[bar_of(profit)].y}};
    };
    return {.title = "ogame.battle.chart.profit"_t,
            .x = {"ogame.battle.out.profit"_t},
            .y = {"ogame.battle.chart.runs"_t, Unit::Percent},
            .series = {series},
            .markers = {marker("ogame.battle.chart.bad"_t, report.bad_case()),
                        marker("ogame.battle.chart.mean"_t, report.stats[MetricLayout::Profit].mean),
                        marker("ogame.battle.chart.good"_t, report.good_case())}};
}

} // namespace

void add_battle_figures(const BattleReport& report, Answer& out) {
    add_survivors(report, out);
    if (report.stats[MetricLayout::Rounds].max > 0) {
        out.add(rounds_chart(report));
    }
    if (report.profits.front() < report.profits.back()) {
        out.add(profit_chart(report));
    }
    for (const Side side : both_sides) {
        if (!report.origins(side).empty()) {
            out.add(units_table(report, side));
        }
    }
    if (!report.simulation.lineup().missile_losses.empty()) {
        out.add(missiles_table(report));
    }
    out.add(resources_table(report));
    if (report.setup().fleets[Attackers].size() > 1) {
        out.add(allies_table(report));
    }
    if (report.stats[MetricLayout::Rounds].max > 0) {
        out.add(rounds_table(report, ByRound::Survivors));
        out.add(rounds_table(report, ByRound::Losses));
    }
}

} // namespace vzorce::ogame
