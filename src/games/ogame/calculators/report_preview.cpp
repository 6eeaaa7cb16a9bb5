#include "games/ogame/calculators/battle_inputs.h"
#include "games/ogame/calculators/plunder.h"
#include "games/ogame/calculators/previews.h"
#include "games/ogame/calculators/raiding.h"
#include "games/ogame/rules/plunder.h"
#include "games/ogame/rules/ships.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

constexpr std::array section_titles{"ogame.paste.ships"_t, "ogame.paste.defence"_t, "ogame.paste.buildings"_t,
                                    "ogame.paste.research"_t};

Quantity show(const std::optional<Sighting>& sighting) {
    return sighting ? raiding::show_amount(sighting->amount, sighting->at_least) : raiding::unknown();
}

Action plunder_of(const Report& report, const Action& attack) {
    const Resources stock = report.stock();
    const auto ships = std::ranges::find(attack.changes, &common::ships, &Change::input);
    return {.label = "ogame.paste.plunder"_t,
            .changes = {{plunder_input::metal, stock.metal},
                        {plunder_input::crystal, stock.crystal},
                        {plunder_input::deuterium, stock.deuterium},
                        {plunder_input::loot_percent, report.loot_share_percent()},
                        Change(plunder_input::capacity),
                        Change(plunder_input::carried),
                        *ships},
            .calculator = "ogame.plunder"};
}

/// For a report that shows both the ships and the defence.
Action battle_with(const Report& report) {
    Counts defence;
    for (const auto& [item, count] : *report.section(Depth::Defence)) {
        defence.set(item, is_missile(item) ? 0 : count);
    }
    const auto& seen = report.section(Depth::Research);
    Counts research;
    for (const int item : {id::weapons_technology, id::shielding_technology, id::armour_technology}) {
        research.set(item, seen ? (*seen)[item] : 0);
    }
    Inputs defender(battle_input::defender_form());
    defender.set(common::ships, *report.section(Depth::Ships));
    defender.set(common::defence, std::move(defence));
    defender.set(common::research, std::move(research));
    defender.set(common::player_class, report.player_class);
    defender.set(common::alliance_class, report.alliance_class);

    const Resources stock = report.stock();
    return {.label = seen ? "ogame.paste.battle"_t : "ogame.paste.battle_without_research"_t,
            .changes = {{battle_input::defenders, {std::move(defender)}},
                        {battle_input::to, report.place},
                        {battle_input::metal, stock.metal},
                        {battle_input::crystal, stock.crystal},
                        {battle_input::deuterium, stock.deuterium},
                        {battle_input::loot_percent, report.loot_share_percent()}},
            .calculator = "ogame.battle"};
}

void add_fields(const Report& report, Table& table) {
    const auto add = [&](Text label, Quantity value) { table.rows.push_back({{label, std::move(value)}}); };
    if (!report.player.empty()) {
        add("ogame.paste.player"_t, report.player);
    }
    if (report.player_class != PlayerClass::None) {
        add("ogame.in.class"_t,
            option_label(common::player_class, static_cast<std::size_t>(report.player_class)));
    }
    if (!report.time.empty()) {
        add("ogame.paste.time"_t, report.time);
    }
    for (const Resource resource : all_resources) {
        add(name_of(resource), show(report.resources[resource]));
    }
    if (report.energy) {
        add("ogame.paste.energy"_t, show(report.energy));
    }
    add("ogame.paste.loot_share"_t,
        report.loot_percent ? as_percent(*report.loot_percent)
                            : Quantity(Message("ogame.paste.assumed"_t, {as_percent(usual_loot_percent)}))
                                  .toned(Tone::Muted));
    if (report.counter_espionage_percent) {
        add("ogame.paste.counter_espionage"_t, as_percent(*report.counter_espionage_percent));
    }
    if (report.summary) {
        add("ogame.paste.fleet_total"_t, show(report.fleet_total));
        add("ogame.paste.defence_total"_t, show(report.defence_total));
    }
}

} // namespace

Action attack_on(const Report& report, const Raider& raider, std::optional<Coordinates> home) {
    const Resources loot = lootable(report.stock(), report.loot_share_percent());
    const auto distance = home ? raider.distance(*home, report.place) : std::nullopt;
    const auto wave = distance && total(loot) > 0 ? plan_wave(raider, *distance, loot) : std::nullopt;
    const Amount ships = wave ? wave->ships
                              : divide_up(capacity_for_all(loot, raider.universe.ruleset),
                                          cargo_of(raider.ship, raider.universe, raider.account));
    return raiding::fly_to(report.place, raider.ship, std::clamp<Amount>(ships, 1, max_units));
}

Table preview(const Report& report, Action attack) {
    Table table = start_preview({"ogame.paste.report"_t, {report.planet, report.place}});
    add_fields(report, table);
    for (std::size_t depth = 0; depth < section_titles.size(); ++depth) {
        add_section(section_titles[depth], report.sections[depth], table);
    }
    add_not_used(report.not_used, table);

    Action plunder = plunder_of(report, attack);
    table.actions = {std::move(attack), std::move(plunder)};
    if (report.section(Depth::Defence)) {
        table.actions.push_back(battle_with(report));
    }
    return table;
}

} // namespace vzorce::ogame
