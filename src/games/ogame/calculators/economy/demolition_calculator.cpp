#include "games/ogame/calculators/economy/calculator_list.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/economy/build_time.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/fields.h"
#include "games/ogame/rules/economy/points.h"

namespace vzorce::ogame::demolition_calculator {
namespace {

using budget_output::resources;
using budget_output::seconds;

constexpr auto item = input::item("item", building_items);
constexpr auto level = input::whole("level", 1, max_level).required();
constexpr auto to_level = input::whole("to_level", 0, max_level - 1).optional();

constexpr Output points_lost{"points_lost"};
constexpr Output fields_freed{"fields_freed"};

bool is_offered(const Inputs& in, ItemId building) {
    return exists(building, in[common::ruleset]) && can_demolish(building);
}

/// Demolishes from the top level down. Only the top level records its steps.
void set_demolition_results(const Purchase& removed, Counts buildings, const Player& player, Answer& out) {
    Table table = start_levels_table("ogame.out.seconds"_t);
    Resources price;
    Seconds time = 0s;
    for (Amount standing = removed.to; standing > removed.from; --standing) {
        const Steps steps = standing == removed.to ? out.steps() : Steps();
        // The level that goes is still standing, whatever the planet is said to have.
        buildings.set(removed.item, standing);
        const Amount priced_as = demolition_level(removed.item, standing);
        steps.heading("ogame.demolition.step.level"_t, standing, priced_as);
        const Resources fee = demolition_price(removed.item, standing, buildings, player, steps);
        const Seconds work = build_time_of(removed.item, priced_as, buildings, player, steps);
        price += fee;
        time = saturating_add(time, work);
        if (out.detailed()) {
            table.rows.push_back(resource_row(standing, fee, {work}));
        }
    }
    set_each(resources, price, out);
    out.set(seconds, time);
    if (table.rows.size() > 1) {
        out.steps().record("ogame.cost.step.all_times"_t, time);
        out.add(std::move(table));
    }
}

void answer(const Inputs& in, Answer& out) {
    const Result<MainPlanet> main_planet = read_main_planet(in);
    if (!main_planet) {
        out.refuse(main_planet.error());
        return;
    }
    if (const Result<void> checked = check_in_ruleset(in, item); !checked) {
        out.refuse(checked.error());
        return;
    }
    const Purchase removed{in[item], in.find(to_level).value_or(in[level] - 1), in[level]};
    if (!can_demolish(removed.item)) {
        out.refuse(item.name, {"ogame.demolition.permanent"_t, {name_of(removed.item)}});
        return;
    }
    if (removed.from >= removed.to) {
        out.refuse(to_level.name, {"ogame.demolition.not_lower"_t, {removed.to}});
        return;
    }
    out.set_overflow_input(level.name);
    const Player& player = main_planet->player;
    const Amount worth = total(list_price(removed, player.universe.ruleset));
    out.set(points_lost,
            out.steps().record("ogame.demolition.step.points"_t, to_double(points_for(worth)), worth));
    out.set(fields_freed, takes_fields(removed.item) ? removed.to - removed.from : 0);

    set_demolition_results(removed, main_planet->planet.buildings, player, out);
    out.note("ogame.points.demolition"_t);
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::demolition,
            .form = make_planet_form({{.fields = {Field(item).filter_items(is_offered), level, to_level,
                                                  account_field(common::buildings)
                                                      .show_only({id::robotics_factory, id::nanite_factory}),
                                                  research_field({id::ion_technology}).when(is_current)}},
                                      universe_section({&common::economy_speed})}),
            .needs = {part::player(), part::lifeform_totals(), part::body()},
            .results = {&resources.metal, &resources.crystal, &resources.deuterium, &seconds, &points_lost,
                        &fields_freed},
            .example = R"({"item": 4, "level": 24})",
            .answer = answer,
            .max_answers = 50'000};
}

} // namespace vzorce::ogame::demolition_calculator
