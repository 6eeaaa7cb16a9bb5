#include "games/grepolis/calculators/battle_figures.h"

#include "games/grepolis/calculators/route.h"
#include "games/grepolis/rules/transport.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace {

Quantity without_decimals(double strength) {
    return Quantity(strength).to_places(0);
}

Quantity verdict_cell(Verdict verdict) {
    if (verdict == Verdict::NotFought) {
        return {};
    }
    return verdict == Verdict::Won ? Quantity("grepolis.attack.won"_t).with_tone(Tone::Good)
                                   : Quantity("grepolis.attack.lost"_t).with_tone(Tone::Bad);
}

Row strength_row(Text name, double attack, double defence_met, Quantity whole_defence) {
    const Quantity ratio =
        attack > 0 && defence_met > 0
            ? Quantity(attack / defence_met).with_tone(attack > defence_met ? Tone::Good : Tone::Bad)
            : Quantity();
    return {.cells = {name, without_decimals(attack), without_decimals(defence_met), ratio,
                      std::move(whole_defence)}};
}

/// One kind of unit that wins, and what is priced and sent with it.
struct SingleKind {
    ItemId id;
    Counts priced;
    Counts sent;
};

Table single_kind_table(Text title, std::vector<SingleKind> kinds, const Counts& own_army) {
    std::ranges::stable_sort(
        kinds, {}, [](const SingleKind& kind) { return total(kind.priced, &UnitType::population); });
    Table table{.title = title,
                .columns = {"grepolis.column.unit"_t, "grepolis.column.needed"_t, "grepolis.out.population"_t,
                            "grepolis.column.resources"_t, "grepolis.out.favour"_t}};
    for (const auto& [id, priced, sent] : kinds) {
        const Amount resources = total(priced, &UnitType::wood) + total(priced, &UnitType::stone) +
                                 total(priced, &UnitType::silver);
        table.rows.push_back({.cells = {name_of(id), priced[id], total(priced, &UnitType::population),
                                        resources, total(priced, &UnitType::favour)},
                              .highlighted = own_army[id] > 0,
                              .action = Action{"grepolis.attack.send"_t, {{attackers, sent}}}});
    }
    return table;
}

double percent_of(const Counts& army, const Counts& lost) {
    const auto size_of = [](const Counts& units) {
        return static_cast<double>(total(units, &UnitType::population) + units[id::militia]);
    };
    return army.empty() ? 0 : 100 * size_of(lost) / size_of(army);
}

} // namespace

LostPercent lost_percent(const Battle& battle, const Outcome& outcome) {
    return {.own = percent_of(battle.attacker.units, attacker_losses(battle, outcome)),
            .theirs = percent_of(battle.defender.units, defender_losses(battle, outcome))};
}

Table strength_table(const Strengths& strengths, double luck) {
    Table table{.title = {"grepolis.attack.strengths"_t, {as_percent(luck)}},
                .columns = {"grepolis.column.weapon"_t, "grepolis.column.attack"_t, "grepolis.column.met"_t,
                            "grepolis.column.ratio"_t, "grepolis.column.whole_defence"_t}};
    const double land = strengths.land_attack();
    table.rows.push_back(strength_row(name_of(Weapon::Naval), with_luck(strengths.attack.naval, luck),
                                      strengths.defence.naval, without_decimals(strengths.defence.naval)));
    for (const Weapon weapon : land_weapons) {
        const double share = land > 0 ? strengths.attack[weapon] / land : 0;
        table.rows.push_back(strength_row(name_of(weapon), with_luck(strengths.attack[weapon], luck),
                                          share * strengths.defence[weapon],
                                          without_decimals(strengths.defence[weapon])));
    }
    if (land > 0) {
        table.rows.push_back(
            strength_row("grepolis.step.on_land"_t, with_luck(land, luck), strengths.land_defence(), {}));
        table.rows.back().highlighted = true;
    }
    return table;
}

Table luck_table(const Battle& battle, const Strengths& strengths, Luck luck) {
    constexpr int rows_each_side = 3;
    Table table{.title = "grepolis.attack.by_luck"_t,
                .columns = {"grepolis.in.luck_percent"_t, "grepolis.step.at_sea"_t, "grepolis.step.on_land"_t,
                            "grepolis.column.you_lose"_t, "grepolis.column.they_lose"_t}};
    for (int row = -rows_each_side; row <= rows_each_side; ++row) {
        const double percent = luck.range * row / rows_each_side;
        const Outcome outcome = fight(battle, strengths, percent);
        const LostPercent lost = lost_percent(battle, outcome);
        table.rows.push_back(
            {.cells = {as_percent(percent), verdict_cell(outcome.sea), verdict_cell(outcome.land),
                       as_percent(without_decimals(lost.own)), as_percent(without_decimals(lost.theirs))},
             .highlighted = percent == luck.shown,
             .action = Action{"grepolis.attack.try_luck"_t, {{luck_percent, percent}}}});
    }
    return table;
}

Chart luck_chart(const Battle& battle, const Strengths& strengths, Luck luck) {
    constexpr int points_each_side = 60;
    Series own{.name = "grepolis.column.you_lose"_t};
    Series theirs{.name = "grepolis.column.they_lose"_t};
    for (int point = -points_each_side; point <= points_each_side; ++point) {
        const double percent = luck.range * point / points_each_side;
        const LostPercent lost = lost_percent(battle, fight(battle, strengths, percent));
        own.points.push_back({percent, lost.own});
        theirs.points.push_back({percent, lost.theirs});
    }
    const LostPercent shown = lost_percent(battle, fight(battle, strengths, luck.shown));
    return {.title = "grepolis.attack.losses_by_luck"_t,
            .x = {"grepolis.in.luck_percent"_t, Unit::Percent},
            .y = {"grepolis.attack.population_lost"_t, Unit::Percent},
            .series = {std::move(own), std::move(theirs)},
            .markers = {{"grepolis.attack.this_luck"_t, {luck.shown, shown.own}}}};
}

Table losses_table(const Battle& battle, const Outcome& outcome) {
    Table table{.title = "grepolis.attack.losses"_t,
                .columns = {"grepolis.column.unit"_t, "grepolis.column.sent"_t, "grepolis.column.you_lose"_t,
                            "grepolis.column.defending"_t, "grepolis.column.they_lose"_t}};
    const Counts own = attacker_losses(battle, outcome);
    const Counts theirs = defender_losses(battle, outcome);
    for (const Item& unit : all_units().items()) {
        const Amount sent = battle.attacker.units[unit.id];
        const Amount defending = battle.defender.units[unit.id];
        const auto cell = [](Amount present, Amount count) {
            return present > 0 ? Quantity(count) : Quantity();
        };
        if (sent > 0 || defending > 0) {
            table.rows.push_back({.cells = {unit.name, cell(sent, sent), cell(sent, own[unit.id]),
                                            cell(defending, defending), cell(defending, theirs[unit.id])}});
        }
    }
    return table;
}

Table cost_table(const Battle& battle, const Outcome& outcome) {
    const auto row = [](Text name, const Counts& army) {
        return Row{.cells = {name, total(army, &UnitType::wood), total(army, &UnitType::stone),
                             total(army, &UnitType::silver), total(army, &UnitType::favour),
                             total(army, &UnitType::population)}};
    };
    return {.title = "grepolis.attack.cost"_t,
            .columns = {"grepolis.column.army"_t, "grepolis.out.wood"_t, "grepolis.out.stone"_t,
                        "grepolis.out.silver"_t, "grepolis.out.favour"_t, "grepolis.out.population"_t},
            .rows = {row("grepolis.column.sent"_t, battle.attacker.units),
                     row("grepolis.column.you_lose"_t, attacker_losses(battle, outcome)),
                     row("grepolis.column.they_lose"_t, defender_losses(battle, outcome))}};
}

Table smallest_army_table(const Counts& sent, const Counts& smallest) {
    Table table{.title = "grepolis.attack.smallest"_t,
                .columns = {"grepolis.column.unit"_t, "grepolis.column.needed"_t, "grepolis.column.sent"_t},
                .actions = {{"grepolis.attack.send"_t, {{attackers, smallest}}}}};
    for (const auto& [id, count] : smallest) {
        table.rows.push_back(
            {.cells = {name_of(id), count,
                       Quantity(sent[id]).with_tone(sent[id] < count ? Tone::Bad : Tone::Good)}});
    }
    return table;
}

Table single_troops_table(const Battle& battle, const Mission& mission) {
    std::vector<SingleKind> kinds;
    for (const Item& unit : attacking_units().items()) {
        if (!unit_type(unit.id).ship()) {
            if (const auto army = army_around({{unit.id, 1}}, battle, mission)) {
                kinds.push_back({unit.id, *army, *army});
            }
        }
    }
    return single_kind_table(mission.by_sea ? "grepolis.attack.single_troops_shipped"_t
                                            : "grepolis.attack.single_troops"_t,
                             std::move(kinds), battle.attacker.units);
}

Table single_ships_table(const Battle& battle, const Mission& mission) {
    std::vector<SingleKind> kinds;
    for (const Item& unit : attacking_units().items()) {
        if (unit_type(unit.id).role == Role::Warship) {
            if (const auto ships = smallest_winning(battle, {{unit.id, 1}}, mission.luck_percent)) {
                Counts army =
                    units_with_roles(battle.attacker.units, {Role::Soldier, Role::Flyer, Role::Transport});
                army.set(unit.id, (*ships)[unit.id]);
                kinds.push_back({unit.id, *ships, with_transports(std::move(army), mission.bunks)});
            }
        }
    }
    return single_kind_table("grepolis.attack.single_ships"_t, std::move(kinds), battle.attacker.units);
}

} // namespace vzorce::grepolis
