#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/fleet/expedition_yield_figures.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/expedition_settings.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/rules/fleet/expedition.h"

namespace vzorce::ogame::expedition_calculator {
namespace {

constexpr auto booster_percent = input::decimal("booster_percent", 0, 100).in_steps_of(5);

constexpr Output metal{"metal", Prominence::Headline};
constexpr Output large_cargoes{"large_cargoes", Prominence::Headline};
constexpr Output slots{"slots", Prominence::Headline};
constexpr Output max_hours{"max_hours"};
constexpr Output crystal{"crystal"};
constexpr Output deuterium{"deuterium"};
constexpr Output fleet_metal{"fleet_metal"};
constexpr Output fleet_points{"fleet_points"};
constexpr Output points_cap{"points_cap"};
constexpr Output ship_structure{"ship_structure"};
constexpr Output best_ship{"best_ship"};
constexpr Output dark_matter{"dark_matter"};

Table fleets_table(const Expedition& expedition, const Counts& ships) {
    Table table{.title = "ogame.expedition.fleets"_t,
                .columns = {"ogame.flight.ship"_t, "ogame.plunder.count"_t, "ogame.expedition.now"_t}};
    for (const ItemId ship : {id::large_cargo, id::small_cargo, id::pathfinder}) {
        // A first pathfinder would double the find that the row is meant to reach.
        if (ship == id::pathfinder && ships[ship] == 0) {
            continue;
        }
        const Amount count = expedition.ships_for_largest_find(ship);
        Counts fleet = ships;
        fleet.set(ship, count);
        table.rows.push_back({.cells = {name_of(ship), count, ships[ship]},
                              .action = Action{"ogame.plunder.send"_t, {{common::ships, std::move(fleet)}}}});
    }
    return table;
}

Table sizes_table(const Expedition& expedition) {
    Table table{.title = "ogame.expedition.sizes"_t, .columns = resource_columns("ogame.expedition.odds"_t)};
    for (const FindSize& size : find_sizes) {
        Row& row = table.rows.emplace_back(Row{{as_percent(size.percent_of_finds)}});
        for (const Resource resource : all_resources) {
            row.cells.emplace_back(Message("ogame.expedition.span"_t, {expedition.find(resource, size.min),
                                                                       expedition.find(resource, size.max)}));
        }
    }
    return table;
}

void answer_fleet(const Expedition& expedition, Ruleset ruleset, Answer& out) {
    out.set(fleet_points, expedition.points(out.steps()));
    out.set(fleet_metal, expedition.find(Resource::Metal, find_sizes.back().max));
    if (ruleset == Ruleset::Current) {
        out.set(ship_structure, expedition.max_structure_found(out.steps()));
        if (const auto ship = expedition.best_ship_found()) {
            out.set(best_ship, name_of(*ship));
        }
    }
}

void explain(const Inputs& in, const Expedition& expedition, Answer& out) {
    const Counts& ships = in[common::ships];
    if (in[common::research][id::astrophysics] == 0) {
        out.warn({"ogame.expedition.no_research"_t, {name_of(id::astrophysics, in[common::ruleset])}});
    }
    out.add_remark(large_cargoes, "ogame.expedition.for_largest"_t);
    out.add(fleets_table(expedition, ships));
    if (!ships.empty()) {
        out.add(sizes_table(expedition));
    }
    if (is_current(in) && ships[id::pathfinder] == 0) {
        out.add_action({"ogame.expedition.add_pathfinder"_t,
                        {Change(common::ships, Counts{{id::pathfinder, 1}}).merged()}});
    }
    out.note({"ogame.expedition.target"_t, {deep_space}});
    out.note(is_current(in) ? "ogame.expedition.doubt_current"_t : "ogame.expedition.doubt_classic"_t);
}

void answer(const Inputs& in, Answer& out) {
    if (const Result<void> checked = check_flying_ships(in); !checked) {
        out.refuse(checked.error());
        return;
    }
    Result<ExpeditionSettings> settings = read_expedition_settings(in);
    if (!settings) {
        out.refuse(settings.error());
        return;
    }
    const Universe universe = read_universe(in);
    const Account account = read_account(in);
    const Amount slot_total = expedition_slots(universe, account, settings->item_slots, out.steps());
    out.set(slots, slot_total);
    out.set(max_hours, longest_expedition_hours(account));

    const Expedition expedition(in[common::ships], universe, account,
                                universe.classic() ? 0 : in[booster_percent], out.steps());
    const Resources largest = expedition.largest_find(out.steps());
    out.set(metal, largest.metal);
    out.set(crystal, largest.crystal);
    out.set(deuterium, largest.deuterium);
    out.set(points_cap, expedition.points_cap());
    out.set(large_cargoes, expedition.ships_for_largest_find(id::large_cargo));
    if (!universe.classic()) {
        out.set(dark_matter, expedition.max_dark_matter());
    }
    if (!in[common::ships].empty()) {
        answer_fleet(expedition, universe.ruleset, out);
    }
    if (!universe.classic()) {
        settings->booster_percent = in[booster_percent];
        const TradeRate rate = read_trade_rate(in);
        const double daily_flights = settings->flights_per_day * static_cast<double>(slot_total);
        answer_yield({universe, account, *settings, rate, static_cast<int>(in[planet_input::position])},
                     in[common::ships], daily_flights, rate, out);
        // What to expect matters more than the largest find.
        out.demote(metal);
        out.demote(large_cargoes);
        if (daily_flights > 0) {
            out.demote(slots);
        }
    }
    if (out.detailed()) {
        explain(in, expedition, out);
    }
}

/// The fuel depends on where in its system the planet lies.
const AccountPart* place_in_system() {
    static const AccountPart part{.subject = &subject::body, .bindings = {planet_input::position}};
    return &part;
}

} // namespace

Calculator declaration() {
    using namespace yield_output;
    std::vector<Section> own_sections = expedition_sections();
    own_sections.front().collapsed = false;
    own_sections.front().fields.push_back(Field(planet_input::position).when(is_current));
    return {.id = calculator_id::expedition,
            .form = make_form(concatenate(
                {{{.fields = {account_field(common::top_score), account_field(common::player_class),
                              account_field(common::admiral).when(is_current),
                              Field(booster_percent).when(is_current),
                              research_field({id::astrophysics, id::hyperspace_technology}),
                              flying_ships_field()}}},
                 own_sections,
                 {trade_section(),
                  universe_section({&common::economy_speed, &common::hyperspace_cargo_percent,
                                    &common::probe_storage, &common::discoverer_expedition_percent,
                                    &common::collector_cargo_percent, &common::general_cargo_percent}),
                  lifeform_section({&common::lifeform_expedition_resources_percent,
                                    &common::lifeform_expedition_ships_percent,
                                    &common::lifeform_expedition_dark_matter_percent,
                                    &common::lifeform_class_percent, &common::lifeform_cargo_percent})}})),
            .needs = {part::player(), part::lifeform_totals(), part::ships_to_send(), place_in_system()},
            .results = {&daily_worth,    &flight_worth,    &enough_cargoes,    &metal,
                        &large_cargoes,  &slots,           &max_hours,         &crystal,
                        &deuterium,      &fleet_metal,     &fleet_points,      &points_cap,
                        &ship_structure, &best_ship,       &dark_matter,       &mean_losses,
                        &fuel,           &mean_find.metal, &mean_find.crystal, &mean_find.deuterium,
                        &mean_structure, &mean_dark_matter},
            .example = R"({"ships": {"203": 150, "210": 1, "213": 1}})",
            .answer = answer,
            .max_answers = 1 << 14};
}

} // namespace vzorce::ogame::expedition_calculator
