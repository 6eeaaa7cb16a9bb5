#include "games/ogame/calculators/reports/export_preview.h"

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
void add_bonuses(const LifeformBonuses& lifeform, Table& table, Action& save_to_profile) {
    for (const auto& [input, percents, label] : bonus_inputs) {
        Percents capped;
        if (!(lifeform.*percents).empty()) {
            table.rows.push_back({{Quantity(label).with_tone(Tone::Strong), {}}});
        }
        for (const auto& [item, percent] : lifeform.*percents) {
            capped.set(item, std::min(percent, input->max));
            table.rows.push_back({{name_of(item), as_percent(capped[item])}});
        }
        save_to_profile.changes.emplace_back(*input, std::move(capped));
    }
    const double for_class = std::min(lifeform.player_class, common::lifeform_class_percent.max);
    table.rows.push_back(
        {{Quantity("ogame.in.lifeform_class_percent"_t).with_tone(Tone::Strong), as_percent(for_class)}});
    save_to_profile.changes.emplace_back(common::lifeform_class_percent, for_class);
}

} // namespace

Table preview(const FleetExport& fleet) {
    Table table = start_preview(fleet.older ? "ogame.paste.older_export"_t : "ogame.paste.api2"_t);
    // An export has only some of the research, so the profile keeps the rest.
    Action save_to_profile{.label = "ogame.paste.adopt"_t,
                           .changes = {Change(common::research, fleet.research).merged()},
                           .to_profile = true};
    if (fleet.place) {
        table.rows.push_back({{"ogame.paste.place"_t, *fleet.place}});
        save_to_profile.changes.emplace_back(route::from, *fleet.place);
    }
    if (const auto option = fleet.player_class) {
        table.rows.push_back(
            {{"ogame.in.class"_t, option_label(common::player_class, static_cast<std::size_t>(*option))}});
        save_to_profile.changes.emplace_back(common::player_class, *option);
    }
    if (const auto option = fleet.alliance_class) {
        table.rows.push_back({{"ogame.in.alliance_class"_t,
                               option_label(common::alliance_class, static_cast<std::size_t>(*option))}});
        save_to_profile.changes.emplace_back(common::alliance_class, *option);
    }
    add_section("ogame.paste.research"_t, fleet.research, table);
    add_section("ogame.paste.ships"_t, fleet.flying_ships, table);
    add_counts(fleet.stationary_ships, table);
    add_section("ogame.paste.defence"_t, fleet.defence, table);
    add_counts(fleet.missiles, table);
    if (fleet.lifeform) {
        add_bonuses(*fleet.lifeform, table, save_to_profile);
    }
    add_not_used(fleet.not_used, table);

    table.actions.push_back(std::move(save_to_profile));
    if (!fleet.flying_ships.empty()) {
        table.actions.push_back({.label = "ogame.paste.fly_fleet"_t,
                                 .changes = {{common::ships, fleet.flying_ships}},
                                 .calculator = calculator_id::flight});
        table.actions.push_back({.label = "ogame.paste.attack_with"_t,
                                 .changes = {battle_input::attack_with(fleet.flying_ships)},
                                 .calculator = calculator_id::battle});
        table.actions.push_back({.label = "ogame.paste.search_among"_t,
                                 .changes = {{common::ships, fleet.flying_ships}},
                                 .calculator = calculator_id::fleet_search});
    }
    return table;
}

} // namespace vzorce::ogame
