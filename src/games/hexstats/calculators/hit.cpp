#include "games/hexstats/rules/hit.h"

#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/presets.h"
#include "games/hexstats/calculators/shared_figures.h"
#include "games/hexstats/rules/defence.h"

#include <algorithm>

namespace vzorce::hexstats::hit_calculator {
namespace {

constexpr Output damage{"damage", Prominence::Headline};
constexpr Output critical_damage{"critical_damage", Prominence::Headline};
constexpr Output hits{"hits_to_kill", Prominence::Headline};
constexpr Output mean_damage{"mean_damage"};
constexpr Output critical_hits{"critical_hits_to_kill"};
constexpr Output defence{"defence"};
constexpr Output charge_percent{"charge_percent"};
constexpr Output full_charge_seconds{"full_charge_seconds", Prominence::Detail, Unit::Seconds};

/// Up to this charge, a jump does not crit in the vanilla game.
constexpr double vanilla_crit_charge = 0.9;

struct Swing {
    Offence offence;
    Defence target;
    double charge = full_charge;
};

/// The damage with and without a crit, as `vary` moves the swing along the x axis.
Chart damage_chart(const Swing& swing, double end, double now, void (*vary)(Swing&, double x)) {
    const auto hit_at = [&](double x) {
        Swing varied = swing;
        vary(varied, x);
        return strike(varied.offence, varied.target, varied.charge);
    };
    Chart chart{.title = {},
                .x = {},
                .y = {"hexstats.out.damage"_t},
                .series = {plot("hexstats.out.damage"_t, end, [&](double x) { return hit_at(x).damage; })},
                .markers = {{"hexstats.hit.this_hit"_t, {now, hit_at(now).sure_damage()}}}};
    if (can_crit(swing.offence.attack)) {
        chart.series.push_back(
            plot("hexstats.out.critical_damage"_t, end, [&](double x) { return hit_at(x).critical_damage; }));
    }
    return chart;
}

Chart against_charge(const Swing& swing) {
    Chart chart = damage_chart(swing, 100, swing.charge * 100,
                               [](Swing& varied, double x) { varied.charge = x / 100; });
    chart.title = "hexstats.hit.by_charge"_t;
    chart.x = {"hexstats.out.charge_percent"_t, Unit::Percent};
    return chart;
}

Chart against_defence(const Swing& swing) {
    const bool melee = swing.offence.melee();
    const double stat = melee ? swing.target.armor : swing.target.magic_resistance;
    Chart chart = damage_chart(swing, defence_axis_end(stat), stat, [](Swing& varied, double x) {
        varied.target.armor = varied.target.magic_resistance = x;
    });
    chart.title = "hexstats.hit.by_defence"_t;
    chart.x = {melee ? "hexstats.in.armor"_t : "hexstats.in.magic_resistance"_t};
    return chart;
}

/// Lists the power that is needed to kill in fewer hits.
Table power_to_kill(const Swing& swing, Amount hits_now) {
    constexpr Amount rows = 5;
    const bool melee = swing.offence.melee();
    Offence unit = swing.offence;
    unit.power = 1;
    unit.bonus_damage = 0;
    const double damage_per_point = strike(unit, swing.target, swing.charge).sure_damage();

    Table table{.title = "hexstats.hit.fewer_hits"_t,
                .columns = {"hexstats.out.hits_to_kill"_t,
                            melee ? "hexstats.in.attack_damage"_t : "hexstats.in.ability_power"_t}};
    for (Amount count = hits_now; count > std::max<Amount>(0, hits_now - rows); --count) {
        const double whole_hit = swing.target.total_health() / static_cast<double>(count) / damage_per_point;
        const double power = std::max(0.0, whole_hit - (melee ? swing.offence.bonus_damage : 0));
        const double shown = ceil_with_tolerance(power * 100) / 100;
        if (shown <= max_stat) {
            table.rows.push_back(
                {.cells = {count, shown},
                 .highlighted = count == hits_now,
                 .action = Action{"hexstats.action.try"_t, {{attacker.power(melee), shown}}}});
        }
    }
    return table;
}

void explain(const Swing& swing, const Hit& hit, Answer& out) {
    const Offence& offence = swing.offence;
    if (hit.crit_chance == 1) {
        out.demote(damage);
        out.add_remark(damage, "hexstats.hit.without_the_crit"_t);
        out.add_remark(critical_damage, "hexstats.hit.always_crits"_t);
    }
    if (offence.melee() && offence.jump && swing.charge <= vanilla_crit_charge) {
        out.add_remark(critical_damage, "hexstats.hit.low_charge_jump"_t);
    }
    if (const auto count = hits_to_kill(swing.target.total_health(), hit.sure_damage())) {
        out.add_remark(hits, hit.crit_chance == 1 ? "hexstats.hit.all_crits"_t : "hexstats.hit.no_crits"_t);
        out.add(power_to_kill(swing, *count));
    } else {
        out.warn("hexstats.hit.never_kills"_t);
    }
    out.add(against_defence(swing));
    if (offence.melee()) {
        out.add(against_charge(swing));
    }
    out.add(colour_legend());
    note_assumptions(offence, swing.target, out);
    note_how_to_read(out);
    out.note("hexstats.note.rounding"_t);
}

void count_hits(const Output& output, double health, double damage_each, Answer& out, Steps steps = {}) {
    if (!out.wants(output)) {
        return;
    }
    if (const auto count = hits_to_kill(health, damage_each, steps)) {
        out.set(output, *count);
    }
}

void answer(const Inputs& in, Answer& out) {
    const Steps steps = out.steps();
    const auto offence = read_offence(in, attacker, steps);
    const auto target = read_defence(in, defender);
    if (!offence || !target) {
        out.refuse(offence ? target.error() : offence.error());
        return;
    }
    Swing swing{.offence = *offence, .target = *target};
    if (swing.offence.melee()) {
        if (const auto seconds = in.find(seconds_since_hit)) {
            swing.charge = charge_after(*seconds, swing.offence.attack_speed, steps);
            out.set(charge_percent, swing.charge * 100);
        }
        out.set(full_charge_seconds, 1 / swing.offence.attack_speed);
    }
    const Hit hit = strike(swing.offence, swing.target, swing.charge, steps);
    out.set(damage, hit.damage);
    out.set(critical_damage, hit.critical_damage);
    out.set(mean_damage, hit.mean_damage);
    out.set(defence, hit.defence);
    count_hits(hits, swing.target.total_health(), hit.sure_damage(), out, steps);
    count_hits(critical_hits, swing.target.total_health(), hit.critical_damage, out);
    if (out.detailed()) {
        add_weapon_action("hexstats.vanilla.take"_t, in, attacker, out);
        add_mob_action(in, defender, nullptr, out);
        explain(swing, hit, out);
    }
}

Form form() {
    const auto melee = [](const Input& input) { return Field(input).when(attacks_in_melee); };
    const auto ranged = [](const Input& input) { return Field(input).when(attacks_at_range); };
    const auto crits = [](const Inputs& in) { return can_crit(in[attacker.attack]); };
    return Form({
        {.fields = {attacker.attack, melee(attacker.attack_damage), ranged(attacker.ability_power),
                    Field(attacker.crit_chance).when(crits), melee(attacker.armor_penetration),
                    ranged(attacker.magic_penetration), melee(attacker.jump)}},
        {.title = "hexstats.section.target"_t,
         .fields = {melee(defender.armor), ranged(defender.magic_resistance), defender.health}},
        {.title = "hexstats.section.charge"_t,
         .fields = {melee(attacker.attack_speed), melee(seconds_since_hit)},
         .collapsed = true},
        {.title = "hexstats.section.potions"_t,
         .fields = {attacker.strength, attacker.weakness, defender.resistance},
         .collapsed = true},
        {.title = "hexstats.section.more"_t,
         .fields = {melee(attacker.bonus_damage), ranged(defender.projectile_protection), defender.absorption,
                    attacker.ignores_defence},
         .collapsed = true},
        preset_section(),
    });
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::hit,
            .form = form(),
            .needs = {part::my_offence(), part::target()},
            .results = {&damage, &critical_damage, &hits, &mean_damage, &critical_hits, &defence,
                        &charge_percent, &full_charge_seconds},
            .answer = answer};
}

} // namespace vzorce::hexstats::hit_calculator
