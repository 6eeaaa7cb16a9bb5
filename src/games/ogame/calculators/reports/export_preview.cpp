#include "games/ogame/calculators/reports/export_preview.h"

#include "core/locale/format.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/reports/preview_table.h"
#include "games/ogame/calculators/shared/calculator_ids.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

struct BonusInput {
    const InputOf<Percents>* input;
    Percents LifeformBonuses::* percents;
    Text label;
};

constexpr std::array bonus_inputs{
    BonusInput{&common::lifeform_weapon_percent, &LifeformBonuses::weapon,
               "ogame.in.lifeform_weapon_percent"_t},
    BonusInput{&common::lifeform_shield_percent, &LifeformBonuses::shield,
               "ogame.in.lifeform_shield_percent"_t},
    BonusInput{&common::lifeform_hull_percent, &LifeformBonuses::hull, "ogame.in.lifeform_hull_percent"_t},
    BonusInput{&common::lifeform_cargo_percent, &LifeformBonuses::cargo, "ogame.in.lifeform_cargo_percent"_t},
    BonusInput{&common::lifeform_speed_percent, &LifeformBonuses::speed, "ogame.in.lifeform_speed_percent"_t},
    BonusInput{&common::lifeform_fuel_percent, &LifeformBonuses::fuel, "ogame.in.lifeform_fuel_percent"_t},
};

/// Each bonus is capped at its input's maximum, which for fuel is the game's own cap.
void add_bonuses(const LifeformBonuses& lifeform, Table& table, std::vector<Change>& facts) {
    for (const auto& [input, percents, label] : bonus_inputs) {
        Percents capped;
        if (!(lifeform.*percents).empty()) {
            table.rows.push_back({{Quantity(label).with_tone(Tone::Strong), {}}});
        }
        for (const auto& [item, percent] : lifeform.*percents) {
            capped.set(item, std::min(percent, input->max));
            table.rows.push_back({{name_of(item), as_percent(capped[item])}});
        }
        facts.emplace_back(*input, std::move(capped));
    }
    const double for_class = std::min(lifeform.player_class, common::lifeform_class_percent.max);
    table.rows.push_back(
        {{Quantity("ogame.in.lifeform_class_percent"_t).with_tone(Tone::Strong), as_percent(for_class)}});
    facts.emplace_back(common::lifeform_class_percent, for_class);
}

/// The export does not say whether the ships are on the planet or on its moon, so they become a named fleet.
Action import_action(const FleetExport& fleet, const std::vector<Change>& facts) {
    Action action{.label = "ogame.paste.adopt"_t, .changes = facts, .intent = Intent::Import};
    if (fleet.place && fleet.place->position <= planet_input::coordinates.max_coordinates.third) {
        action.records.push_back({&subject::planet, Change(planet_input::coordinates, *fleet.place)});
    }
    if (!fleet.flying_ships.empty()) {
        const std::string name = fleet.place ? format_coordinates(*fleet.place) : "API 2";
        action.records.push_back(
            {&subject::fleet, Change(planet_input::name, name), {Change(common::ships, fleet.flying_ships)}});
    }
    return action;
}

/// `facts` are the export's research, classes and bonuses, which the other pages try over the account's.
std::vector<Action> actions_for(const FleetExport& fleet, const std::vector<Change>& facts) {
    std::vector<Action> actions{import_action(fleet, facts)};
    const auto add = [&](Text label, Change ships, CalculatorId calculator) {
        Action& action = actions.emplace_back(Action{label, facts, calculator});
        action.changes.insert(action.changes.end(), {std::move(ships), start_at(fleet.place)});
    };
    if (!fleet.flying_ships.empty()) {
        add("ogame.paste.fly_fleet"_t, {common::ships, fleet.flying_ships}, calculator_id::flight);
        add("ogame.paste.attack_with"_t,
            {battle_input::attackers, {battle_input::own_attacker(fleet.flying_ships)}},
            calculator_id::battle);
        add("ogame.paste.search_among"_t, {common::ships, fleet.flying_ships}, calculator_id::fleet_search);
    }
    return actions;
}

} // namespace

Table preview(const FleetExport& fleet) {
    Table table = start_preview(fleet.older ? "ogame.paste.older_export"_t : "ogame.paste.api2"_t);
    // An export has only some of the research, so the account keeps the rest.
    std::vector<Change> facts{Change(common::research, fleet.research).merged(fleet.listed_research)};
    if (fleet.place) {
        table.rows.push_back({{"ogame.paste.place"_t, *fleet.place}});
    }
    if (const auto option = fleet.player_class) {
        table.rows.push_back(
            {{"ogame.in.class"_t, option_label(common::player_class, static_cast<std::size_t>(*option))}});
        facts.emplace_back(common::player_class, *option);
    }
    if (const auto option = fleet.alliance_class) {
        table.rows.push_back({{"ogame.in.alliance_class"_t,
                               option_label(common::alliance_class, static_cast<std::size_t>(*option))}});
        facts.emplace_back(common::alliance_class, *option);
    }
    add_section("ogame.paste.research"_t, fleet.research, table);
    add_section("ogame.paste.ships"_t, fleet.flying_ships, table);
    add_counts(fleet.stationary_ships, table);
    add_section("ogame.paste.defence"_t, fleet.defence, table);
    add_counts(fleet.missiles, table);
    if (fleet.lifeform) {
        add_bonuses(*fleet.lifeform, table, facts);
    }
    add_not_used(fleet.not_used, table);

    table.actions = actions_for(fleet, facts);
    return table;
}

} // namespace vzorce::ogame
