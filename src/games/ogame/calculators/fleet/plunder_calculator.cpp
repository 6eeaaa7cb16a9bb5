#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/fleet/plunder_inputs.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>

namespace vzorce::ogame::plunder_calculator {
namespace {

using plunder_input::capacity;
using plunder_input::carried;
using plunder_input::loot_percent;

constexpr Output total_loot{"total", Prominence::Headline};
constexpr Output large_cargoes{"large_cargoes", Prominence::Headline};
constexpr Output small_cargoes{"small_cargoes", Prominence::Headline};
constexpr Output missed{"missed"};
constexpr Output free_capacity{"free_capacity"};
constexpr Output capacity_needed{"capacity_needed"};

struct Raid {
    Universe universe;
    Account account;
    Resources stock;
    double percent;
    Amount carried;

    [[nodiscard]] Amount ships_for(Amount room, ItemId ship, Steps steps = {}) const {
        const Amount hold = cargo_of(ship, universe, account);
        const Amount count = room == 0 ? 0 : divide_up(room + carried, hold);
        return steps.record("ogame.step.ships_for_loot"_t, count, name_of(ship), room, carried, hold);
    }
};

bool uses_ship_capacity(const Inputs& in) {
    return !in.has(capacity);
}

Table carriers_table(const Raid& raid, Amount room) {
    Table table{.title = "ogame.plunder.carriers"_t,
                .columns = {"ogame.flight.ship"_t, "ogame.plunder.count"_t, "ogame.flight.hold"_t}};
    for (const ItemId ship : {id::small_cargo, id::large_cargo, id::pathfinder, id::espionage_probe}) {
        if (const Amount hold = cargo_of(ship, raid.universe, raid.account);
            hold > 0 && exists(ship, raid.universe.ruleset)) {
            const Amount count = raid.ships_for(room, ship);
            Row& row = table.rows.emplace_back(Row{{name_of(ship), count, hold}});
            if (count <= max_units) {
                row.action = Action{"ogame.plunder.send"_t,
                                    {{common::ships, Counts{{ship, count}}}, Change(capacity)}};
            }
        }
    }
    return table;
}

/// Each wave takes its full share of what the one before it left.
Table waves_table(const Raid& raid) {
    constexpr int waves = 6;
    Table table{.title = "ogame.plunder.waves"_t,
                .columns = {"ogame.plunder.wave"_t, "ogame.plunder.out.total"_t, name_of(id::small_cargo),
                            name_of(id::large_cargo)}};
    Resources stock = raid.stock;
    for (int wave = 1; wave <= waves; ++wave) {
        const Resources loot = lootable(stock, raid.percent);
        if (total(loot) == 0) {
            break;
        }
        const Amount room = capacity_for_all(loot, raid.universe.ruleset);
        table.rows.push_back({{wave, total(loot), raid.ships_for(room, id::small_cargo),
                               raid.ships_for(room, id::large_cargo)}});
        stock = stock - loot;
    }
    return table;
}

void explain(const Inputs& in, const Raid& raid, const Resources& available, Amount room_needed,
             Answer& out) {
    if (uses_ship_capacity(in) && in[common::ships].empty()) {
        out.warn("ogame.plunder.no_ships"_t);
    }
    if (room_needed > total(available)) {
        out.add_remark(capacity_needed, "ogame.plunder.unused_room"_t);
    }
    if (total(available) > 0) {
        out.add(carriers_table(raid, room_needed));
        out.add(waves_table(raid));
    }
    if (raid.account.player_class == PlayerClass::Discoverer && raid.percent < discoverer_loot_percent) {
        out.add_action({"ogame.plunder.inactive"_t, {{loot_percent, discoverer_loot_percent}}});
    }
    out.note(raid.universe.classic() ? "ogame.plunder.classic_note"_t : "ogame.plunder.current_note"_t);
}

void answer(const Inputs& in, Answer& out) {
    if (const Result<void> checked = check_flying_ships(in); !checked && uses_ship_capacity(in)) {
        out.refuse(checked.error());
        return;
    }
    const Raid raid{
        .universe = read_universe(in),
        .account = read_account(in),
        .stock = {in[plunder_input::metal], in[plunder_input::crystal], in[plunder_input::deuterium]},
        .percent = in[loot_percent],
        .carried = in[carried]};
    const Ruleset ruleset = raid.universe.ruleset;
    const Amount holds = uses_ship_capacity(in)
                             ? cargo_of(in[common::ships], raid.universe, raid.account, out.steps())
                             : in[capacity];
    const Amount room = std::max<Amount>(0, holds - raid.carried);

    out.steps().heading("ogame.plunder.loading"_t);
    const Resources available = lootable(raid.stock, raid.percent, out.steps());
    const Resources loot = plunder(available, room, ruleset, out.steps());
    const Amount room_needed = capacity_for_all(available, ruleset);
    out.steps().heading("ogame.plunder.carriers"_t);

    out.set(total_loot, total(loot));
    set_each(resource_details, loot, out);
    out.set(missed, total(available - loot));
    out.set(capacity_needed, room_needed);
    out.set(large_cargoes, raid.ships_for(room_needed, id::large_cargo, out.steps()));
    out.set(small_cargoes, raid.ships_for(room_needed, id::small_cargo, out.steps()));
    out.set_overflow_input(common::ships.name);
    out.set(free_capacity, room);
    if (out.detailed()) {
        explain(in, raid, available, room_needed, out);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::plunder,
            .form = make_form(
                {{.fields = {plunder_input::metal, plunder_input::crystal, plunder_input::deuterium,
                             loot_percent, flying_ships_field().when(uses_ship_capacity)}},
                 {.title = "ogame.plunder.room"_t, .fields = {capacity, carried}, .collapsed = true},
                 account_section({research_field({id::hyperspace_technology}).when(is_current),
                                  account_field(common::player_class)}),
                 universe_section({&common::hyperspace_cargo_percent, &common::probe_storage,
                                   &common::collector_cargo_percent, &common::general_cargo_percent}),
                 lifeform_section({&common::lifeform_cargo_percent, &common::lifeform_class_percent})}),
            .needs = {part::player(), part::lifeform_totals(), part::ships_to_send()},
            .results = {&total_loot, &large_cargoes, &small_cargoes, &resource_details.metal,
                        &resource_details.crystal, &resource_details.deuterium, &missed, &free_capacity,
                        &capacity_needed},
            .example = R"({"metal": 840000, "crystal": 310000, "deuterium": 95000, "ships": {"203": 12}})",
            .answer = answer};
}

} // namespace vzorce::ogame::plunder_calculator
