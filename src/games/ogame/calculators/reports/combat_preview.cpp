#include "games/ogame/calculators/reports/combat_preview.h"

#include "core/base/unicode_text.h"
#include "games/ogame/account/planet_inputs.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/reports/report_cells.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/data/units.h"
#include "games/ogame/import/paste_json.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

Counts units_of(const Json& fleet, std::string_view key, const Input& input) {
    std::vector<std::string> of_other_kinds;
    return read_counts(member(fleet, key), input, of_other_kinds);
}

/// The report's percentages include what the classes add, so they become levels of a player without a class.
Counts research_of(const Json& fleet) {
    constexpr std::array keys{"weapons_percent", "shields_percent", "armour_percent"};
    constexpr Amount percent_per_level = 10;
    Counts research;
    for (std::size_t index = 0; index < keys.size(); ++index) {
        research.set(battle_input::combat_research[index],
                     read_amount(member(fleet, keys[index]), max_level * percent_per_level).value_or(0) /
                         percent_per_level);
    }
    return research;
}

Change side_change(const Json& fleets, const InputOf<std::vector<Inputs>>& side, const Form& form) {
    std::vector<Inputs> records;
    for (auto fleet = fleets.begin(); fleet != fleets.end() && records.size() < battle_input::max_fleets;
         ++fleet) {
        Inputs& record = records.emplace_back(form);
        record.set(planet_input::name, excerpt(text_of(member(*fleet, "player"))));
        record.set(common::ships, units_of(*fleet, "units", common::ships));
        record.set(common::defence, units_of(*fleet, "units", common::defence));
        record.set(common::research, research_of(*fleet));
    }
    return {side, std::move(records)};
}

/// The price of what a side lost, for the simulator to say how lucky that was.
Change losses_change(const Json& fleets, battle::Side side) {
    Amount losses = 0;
    for (const Json& fleet : fleets) {
        const Counts survivors = units_of(fleet, "survivors", battle_input::at_home);
        for (const auto& [unit, count] : units_of(fleet, "units", battle_input::at_home)) {
            const Amount lost = std::max<Amount>(0, count - survivors[unit]);
            losses = saturating_add(losses, total(unit_type(unit).price[Ruleset::Current] * lost));
        }
    }
    return {battle_input::real_losses[side], std::min(losses, max_amount)};
}

void add_side(Text title, const Json& fleets, Table& table) {
    for (const Json& fleet : fleets) {
        const Message heading("ogame.paste.side"_t, {title, std::string(text_of(member(fleet, "player")))});
        table.rows.push_back({{Quantity(heading).with_tone(Tone::Strong), {}, {}}});
        const Counts survivors = units_of(fleet, "survivors", battle_input::at_home);
        for (const auto& [unit, count] : units_of(fleet, "units", battle_input::at_home)) {
            table.rows.push_back({{name_of(unit), count, survivors[unit]}});
        }
    }
}

void add_resources(Text title, const Json& amounts, Table& table) {
    table.rows.push_back({{Quantity(title).with_tone(Tone::Strong), {}, {}}});
    for (const Resource resource : all_resources) {
        if (const auto amount = read_amount(member(amounts, resource_keys[resource]))) {
            table.rows.push_back({{name_of(resource), {}, *amount}});
        }
    }
}

Text outcome_of(std::string_view winner) {
    if (winner == "attacker") {
        return "ogame.paste.attacker_won"_t;
    }
    if (winner == "defender") {
        return "ogame.paste.defender_won"_t;
    }
    return winner == "draw" ? "ogame.paste.draw"_t : "ogame.paste.unknown"_t;
}

} // namespace

Table preview(const CombatReport& report) {
    const Json& facts = report.facts;
    const auto place = read_place(member(facts, "coords"));
    Table table{
        .title = {"ogame.paste.combat_report"_t,
                  {place ? Quantity(*place) : unknown_cell(), outcome_of(text_of(member(facts, "winner")))}},
        .columns = {"ogame.paste.what"_t, "ogame.paste.before"_t, "ogame.paste.after"_t}};
    add_side("ogame.paste.attacker"_t, member(facts, "attackers"), table);
    add_side("ogame.paste.defender"_t, member(facts, "defenders"), table);
    add_resources("ogame.paste.out.loot"_t, member(facts, "loot"), table);
    add_resources("ogame.paste.debris"_t, member(facts, "debris"), table);
    table.actions.push_back({.label = "ogame.paste.battle"_t,
                             .changes = {side_change(member(facts, "attackers"), battle_input::attackers,
                                                     battle_input::attacker_form()),
                                         side_change(member(facts, "defenders"), battle_input::defenders,
                                                     battle_input::defender_form()),
                                         losses_change(member(facts, "attackers"), battle::Attackers),
                                         losses_change(member(facts, "defenders"), battle::Defenders)},
                             .calculator = calculator_id::battle});
    return table;
}

} // namespace vzorce::ogame
