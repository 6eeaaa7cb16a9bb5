#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/fleet/missile_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/missiles.h"

namespace vzorce::ogame::missile_strike_calculator {
namespace {

using missile_input::target_armour;
constexpr auto missiles = input::whole("missiles", 0, max_units).optional();
constexpr auto first_target = input::item("first_target", defence_items).optional();

constexpr Output missiles_needed{"missiles_needed", Prominence::Headline};
constexpr Output destroyed_value{"destroyed_value", Prominence::Headline};
constexpr Output missiles_cost{"missiles_cost", Prominence::Headline};
constexpr Output destroyed_units{"destroyed_units"};
constexpr Output silo_needed{"silo_needed"};

bool can_be_aimed_at(const Inputs& /*in*/, ItemId unit) {
    return !is_missile(unit);
}

Amount value_of(ItemId unit, Amount count, Ruleset ruleset) {
    return total(unit_type(unit).price[ruleset] * count);
}

Table losses_table(const Counts& defence, const Counts& losses, const MissileAttack& attack, Amount fired) {
    Table table{.title = {"ogame.missile_strike.losses"_t, {fired}},
                .columns = {"ogame.in.defence"_t, "ogame.missile_strike.destroyed"_t,
                            "ogame.missile_strike.left"_t, "ogame.missile_strike.alone"_t}};
    for (const auto& [unit, count] : defence) {
        Row row{.cells = {name_of(unit), losses[unit], count - losses[unit], {}},
                .highlighted = unit == attack.first_target};
        if (!is_missile(unit)) {
            const Amount alone = missiles_to_destroy(
                {{unit, count}, {id::anti_ballistic_missile, defence[id::anti_ballistic_missile]}}, attack);
            row.cells.back() = alone;
            if (alone <= max_units) {
                row.action = Action{"ogame.missile_strike.aim"_t, {{first_target, unit}, {missiles, alone}}};
            }
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    const MissileAttack attack{.weapons = in[common::research][id::weapons_technology],
                               .armour = in[target_armour],
                               .first_target = in.find(first_target)};
    if (attack.first_target && is_missile(*attack.first_target)) {
        out.refuse(first_target.name, "ogame.missile_strike.no_target"_t);
        return;
    }
    const Ruleset ruleset = in[common::ruleset];
    const Counts& defence = in[common::defence];
    const Amount needed = missiles_to_destroy(defence, attack, out.steps());
    const Amount fired = in.find(missiles).value_or(needed);
    const Counts losses = missile_losses(defence, fired, attack, out.steps());

    Amount value = 0;
    Amount units = 0;
    for (const auto& [unit, count] : losses) {
        value = saturating_add(value, value_of(unit, count, ruleset));
        units += is_missile(unit) ? 0 : count;
    }
    out.set(missiles_needed, needed);
    out.set(destroyed_value, value);
    out.set(missiles_cost, value_of(id::interplanetary_missile, fired, ruleset));
    out.set(destroyed_units, out.steps().record("ogame.missile_strike.out.destroyed_units"_t, units));
    out.set(silo_needed, silo_for_missiles(id::interplanetary_missile, fired));
    if (!out.detailed()) {
        return;
    }
    if (!defence.empty()) {
        out.add(losses_table(defence, losses, attack, fired));
    }
    out.note("ogame.missile_strike.for_good"_t);
    out.note("ogame.missile_strike.order"_t);
}

} // namespace

Calculator declaration() {
    return {
        .id = calculator_id::missile_strike,
        .form = make_form({{.fields = {items_field(common::defence).as_grid(), target_armour, missiles,
                                       Field(first_target).filter_items(can_be_aimed_at),
                                       research_field({id::weapons_technology})}}}),
        .needs = {part::player()},
        .results = {&missiles_needed, &destroyed_value, &missiles_cost, &destroyed_units, &silo_needed},
        .example =
            R"({"defence": {"401": 800, "402": 400, "404": 25, "406": 8, "502": 10}, "target_armour": 10})",
        .answer = answer,
        .max_answers = 1 << 17};
}

} // namespace vzorce::ogame::missile_strike_calculator
