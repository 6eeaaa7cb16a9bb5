// An opponent's Armor or Magic Resistance, from the damage number that a hit showed.
#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/loadout.h"
#include "games/hexstats/calculators/shared_figures.h"
#include "games/hexstats/rules/defence.h"
#include "games/hexstats/rules/hit.h"

#include <algorithm>
#include <cmath>

namespace vzorce::hexstats::seen_damage_calculator {
namespace {

constexpr auto seen = input::decimal("damage", 0.001, max_stat).required().in_steps_of(0.1);
constexpr auto was_critical = input::flag("critical");
constexpr auto precision = input::decimal("precision", 0, 1).with_default(0.1).in_steps_of(0.1);

constexpr Output armor{"armor", Prominence::Headline};
constexpr Output magic_resistance{"magic_resistance", Prominence::Headline};
constexpr Output lowest{"lowest", Prominence::Headline};
constexpr Output highest{"highest", Prominence::Headline};
constexpr Output full_hit{"hit"};

/// What the answer becomes in the opponent's loadout.
constexpr auto saved = std::to_array<const Input*>({&defender.armor, &defender.magic_resistance});

/// The hit before any defence.
double hit_of(const Inputs& in, const Offence& offence, Steps steps) {
    const auto seconds = offence.melee() ? in.find(seconds_since_hit) : std::nullopt;
    const double charge = seconds ? charge_after(*seconds, offence.attack_speed, steps) : full_charge;
    const double hit = raw_hit(offence, charge, steps);
    const bool critical = in[was_critical] && can_crit(offence.attack);
    return critical ? steps.record("hexstats.step.critical"_t, hit * crit_factor, hit) : hit;
}

void explain(const Offence& offence, const Defence& target, double stat, Answer& out) {
    const InputOf<double>& input = offence.melee() ? defender.armor : defender.magic_resistance;
    if (const double rounded = std::round(stat * 100) / 100; rounded <= input.max) {
        out.add_action({.label = "hexstats.seen_damage.save"_t,
                        .changes = {{input, rounded}},
                        .intent = Intent::Update});
    }
    out.add(colour_legend());
    out.note("hexstats.seen_damage.model"_t);
    note_assumptions(offence, target, out);
    note_how_to_read(out);
}

void answer(const Inputs& in, Answer& out) {
    const Steps steps = out.steps();
    const auto offence = read_offence(in, attacker, steps);
    auto target = read_defence(in, defender);
    if (!offence || !target) {
        out.refuse(offence ? target.error() : offence.error());
        return;
    }
    const double hit = hit_of(in, *offence, steps);
    if (hit == 0 || offence->unpierced < relative_error) {
        out.refuse(attacker.power(offence->melee()).name, "hexstats.error.no_hit"_t);
        return;
    }
    target->armor = target->magic_resistance = 0;
    const double margin = in[precision] / 2;
    const double most = damage_through(defence_against(*offence, *target), hit);
    if (in[seen] - margin > most * (1 + relative_error)) {
        out.refuse(seen.name, {"hexstats.error.too_much_damage"_t, {most}});
        return;
    }
    const auto stat_at = [&](double damage) {
        return std::max(0.0, stat_from_damage(damage, hit, *offence, *target));
    };
    out.set(full_hit, hit);
    out.set(lowest, stat_at(in[seen] + margin));
    if (in[seen] > margin) {
        out.set(highest, stat_at(in[seen] - margin));
    }
    double stat = stat_from_damage(in[seen], hit, *offence, *target, steps);
    if (stat < 0) {
        stat = steps.record("hexstats.step.no_defence"_t, 0.0);
    }
    out.set(offence->melee() ? armor : magic_resistance, stat);
    if (out.detailed()) {
        (offence->melee() ? target->armor : target->magic_resistance) = stat;
        explain(*offence, *target, stat, out);
    }
}

Form form() {
    const auto melee = [](const Input& input) { return Field(input).when(attacks_in_melee); };
    const auto ranged = [](const Input& input) { return Field(input).when(attacks_at_range); };
    return Form({{.fields = {seen, Field(was_critical).when([](const Inputs& in) {
                                 return can_crit(in[attacker.attack]);
                             }),
                             precision}},
                 {.title = "hexstats.duel.you"_t,
                  .fields = {attacker.attack, melee(attacker.attack_damage), ranged(attacker.ability_power),
                             melee(attacker.armor_penetration), ranged(attacker.magic_penetration)}},
                 {.title = "hexstats.section.charge"_t,
                  .fields = {melee(attacker.attack_speed), melee(seconds_since_hit)},
                  .collapsed = true},
                 {.title = "hexstats.section.potions"_t,
                  .fields = {attacker.strength, attacker.weakness, defender.resistance},
                  .collapsed = true},
                 {.title = "hexstats.section.more"_t,
                  .fields = {melee(attacker.bonus_damage), ranged(defender.projectile_protection)},
                  .collapsed = true}},
                saved);
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::seen_damage,
            .form = form(),
            .needs = {part::my_offence(), part::target()},
            .results = {&armor, &magic_resistance, &lowest, &highest, &full_hit},
            .example = R"({"damage": 4.2})",
            .answer = answer};
}

} // namespace vzorce::hexstats::seen_damage_calculator
