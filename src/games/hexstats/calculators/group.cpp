// How soon several attackers kill one target.
#include "games/hexstats/rules/group.h"

#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/duel_form.h"
#include "games/hexstats/calculators/loadout_lists.h"
#include "games/hexstats/calculators/shared_figures.h"
#include "games/hexstats/rules/defence.h"

#include <algorithm>

namespace vzorce::hexstats::group_calculator {
namespace {

const Form& attacker_form() {
    static const Form form(
        weapon_sections({attacker.strength, attacker.weakness, Field(attacker.jump).when(attacks_in_melee)}));
    return form;
}

constexpr auto attackers = input::records("attackers", attacker_form, 0, max_loadouts);
constexpr std::array<std::string_view, 2> teamworks{"take_turns", "all_at_once"};
constexpr auto teamwork = input::choice<Teamwork>("teamwork", teamworks);

const AccountPart own_attackers{.derive = [](const AccountView& view, Inputs& derived) {
    derive_from_loadouts(attackers, view, derived);
}};

constexpr Output seconds{"seconds_to_kill", Prominence::Headline, Unit::Seconds};
constexpr Output hits{"hits_to_kill", Prominence::Headline};
constexpr Output lucky_seconds{"lucky_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output wasted{"wasted_swings"};

struct Group {
    std::vector<Offence> offences;
    std::vector<GroupMember> plain; ///< With no random crit
    std::vector<GroupMember> lucky; ///< With every crit that can come
};

Message name_of_attacker(const Inputs& in, std::size_t index) {
    return name_or_number(in[attackers][index][given_name], "hexstats.in.attackers.one"_t, index + 1);
}

Result<Group> read_group(const Inputs& in, const Defence& target, Steps steps) {
    Group group;
    for (std::size_t index = 0; index < in[attackers].size(); ++index) {
        auto fighter = read_listed_fighter(in, attackers, index);
        if (!fighter) {
            return fail(fighter.error());
        }
        fighter->rhythm = Rhythm::FullCharge;
        steps.heading("hexstats.in.attackers.one"_t, index + 1);
        unpierced_share(in[attackers][index][attacker.penetration(fighter->offence.melee())], steps);
        const AttackRate rate = attack_rate_of(*fighter, target, read_duel_settings(in), steps);
        group.offences.push_back(fighter->offence);
        group.plain.push_back({rate.hit.sure_damage(), rate.interval});
        group.lucky.push_back(
            {rate.hit.crit_chance > 0 ? rate.hit.critical_damage : rate.hit.damage, rate.interval});
    }
    return group;
}

std::vector<GroupSwing> fight(const Inputs& in, std::span<const GroupMember> members, const Defence& target) {
    return group_kill(members, target.total_health(), in[teamwork], in[invulnerability]);
}

Table attackers_table(const Inputs& in, const Group& group, const std::vector<GroupSwing>& swings,
                      const Defence& target) {
    Table table{.title = "hexstats.group.shares"_t,
                .columns = {"hexstats.group.attacker"_t, "hexstats.group.dealt"_t, "hexstats.group.hits"_t,
                            "hexstats.out.damage"_t, "hexstats.out.interval_seconds"_t,
                            "hexstats.group.alone"_t}};
    for (std::size_t index = 0; index < group.plain.size(); ++index) {
        double dealt = 0;
        Amount landed = 0;
        for (const GroupSwing& swing : swings) {
            dealt += swing.member == index ? swing.damage : 0;
            landed += swing.member == index && swing.damage > 0 ? 1 : 0;
        }
        const GroupMember& member = group.plain[index];
        const std::vector<GroupSwing> alone = fight(in, {&member, 1}, target);
        table.rows.push_back({.cells = {name_of_attacker(in, index), dealt, landed, member.damage,
                                        as_duration(member.interval),
                                        alone.empty() ? Quantity() : as_duration(alone.back().seconds)},
                              .highlighted = swings.back().member == index});
    }
    return table;
}

Chart health_chart(const std::vector<GroupSwing>& swings, double health) {
    Series series{.name = "hexstats.in.health"_t, .points = {{0, health}}, .stroke = Stroke::Stairs};
    for (const GroupSwing& swing : swings) {
        series.points.push_back({swing.seconds, std::max(0.0, series.points.back().y - swing.damage)});
    }
    return {.title = "hexstats.group.health"_t,
            .x = {"hexstats.duel.time"_t, Unit::Seconds},
            .y = {"hexstats.in.health"_t},
            .series = {std::move(series)}};
}

void explain(const Inputs& in, const Group& group, const std::vector<GroupSwing>& swings,
             const Defence& target, Answer& out) {
    out.add_remark(seconds, {"hexstats.group.last_hit"_t, {name_of_attacker(in, swings.back().member)}});
    out.add(attackers_table(in, group, swings, target));
    if (swings.back().seconds > 0) {
        out.add(health_chart(swings, target.total_health()));
    }
    out.note("hexstats.group.model"_t);
    if (in[invulnerability]) {
        out.note("hexstats.group.invulnerability"_t);
    }
    for (const Offence& offence : group.offences) {
        note_assumptions(offence, target, out);
    }
    note_how_to_read(out);
}

void answer(const Inputs& in, Answer& out) {
    const auto target = read_defence(in, opponent_defender);
    const auto group =
        target.and_then([&](const Defence& read) { return read_group(in, read, out.steps()); });
    if (!group) {
        out.refuse(group.error());
        return;
    }
    const std::vector<GroupSwing> swings = fight(in, group->plain, *target);
    if (swings.empty()) {
        out.refuse(attackers.name, {"hexstats.error.no_group_kill"_t, {max_group_swings}});
        return;
    }
    const auto lost = std::ranges::count(swings, 0.0, &GroupSwing::damage);
    out.steps().heading("hexstats.group.title"_t);
    out.set(hits, std::ssize(swings) - lost);
    out.set(wasted, lost);
    out.set(seconds,
            out.steps().record_in(Unit::Seconds, "hexstats.step.group_kill"_t, swings.back().seconds));
    if (const auto lucky = out.wants(lucky_seconds) ? fight(in, group->lucky, *target) : swings;
        !lucky.empty()) {
        out.set(lucky_seconds, lucky.back().seconds);
    }
    if (out.detailed()) {
        explain(in, *group, swings, *target, out);
    }
}

} // namespace

Calculator declaration() {
    const DefenceInputs& target = opponent_defender;
    return {.id = calculator_id::group,
            .form = Form({{.fields = {Field(attackers).as_grid()}},
                          {.title = "hexstats.duel.opponent"_t,
                           .fields = {target.armor, target.magic_resistance, target.health}},
                          {.title = "hexstats.section.fight"_t,
                           .fields = {invulnerability, Field(teamwork).when([](const Inputs& in) {
                                          return in[invulnerability];
                                      })}},
                          {.title = "hexstats.group.more"_t,
                           .fields = {target.resistance, target.absorption, target.projectile_protection,
                                      clicks_per_second},
                           .collapsed = true}}),
            .needs = {part::settings(), part::opponent(), &own_attackers},
            .results = {&seconds, &hits, &lucky_seconds, &wasted},
            .answer = answer,
            .max_answers = 1 << 12};
}

} // namespace vzorce::hexstats::group_calculator
