#include "games/ogame/calculators/economy/economy.h"
#include "games/ogame/calculators/shared/budget.h"
#include "games/ogame/calculators/shared/order.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/build_time.h"
#include "games/ogame/rules/costs.h"
#include "games/ogame/rules/fields.h"
#include "games/ogame/rules/points.h"

namespace vzorce::ogame::demolition_calculator {
namespace {

using budget_output::resources;
using budget_output::seconds;

constexpr auto item = input::item("item", building_items);
constexpr auto level = input::whole("level", 1, max_level).required();
constexpr auto to_level = input::whole("to_level", 0, max_level - 1).optional();

constexpr Output points_lost{"points_lost"};
constexpr Output fields_freed{"fields_freed"};

bool is_offered(const Inputs& in, int building) {
    return exists(building, in[common::ruleset]) && can_demolish(building);
}

/// Demolishes from the top level down. Only the top level records its steps.
void tear_down(const Purchase& removed, Counts buildings, const Player& player, Answer& out) {
    Table table = start_levels_table("ogame.out.seconds"_t);
    Resources price;
    Seconds time = 0;
    for (Amount standing = removed.to; standing > removed.from; --standing) {
        const Steps steps = standing == removed.to ? out.steps() : Steps();
        const Amount priced_as = demolition_level(removed.item, standing);
        steps.heading("ogame.demolition.step.level"_t, standing, priced_as);
        const Resources fee = demolition_price(removed.item, standing, buildings, player, steps);
        const Seconds work = time_of(removed.item, priced_as, buildings, player, steps);
        price += fee;
        time = saturating_add(time, work);
        if (out.detailed()) {
            table.rows.push_back(resource_row(standing, fee, {as_duration(work)}));
        }
        if (is_factory(removed.item) && buildings[removed.item] > 0) {
            buildings.add(removed.item, -1);
        }
    }
    set_each(resources, price, out);
    out.set(seconds, time);
    if (table.rows.size() > 1) {
        out.steps().record_in(Unit::Seconds, "ogame.cost.step.all_times"_t, time);
        out.add(std::move(table));
    }
}

void answer(const Inputs& in, Answer& out) {
    const Result<Home> home = read_home(in);
    if (!home) {
        out.refuse(home.error());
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
    out.blame(level.name);
    const Player& player = home->player;
    const Amount worth = total(list_price(removed, player.universe.ruleset));
    out.set(points_lost,
            out.steps().record("ogame.demolition.step.points"_t, to_double(points_for(worth)), worth));
    out.set(fields_freed, takes_fields(removed.item) ? removed.to - removed.from : 0);

    tear_down(removed, home->planet.buildings, player, out);
    out.note("ogame.points.demolition"_t);
}

} // namespace

Calculator declaration() {
    return {.id = "ogame.demolition",
            .form = make_form(
                {{.fields = {Field(item).offering(is_offered), level, to_level,
                             setting(common::buildings).only({id::robotics_factory, id::nanite_factory}),
                             research_field({id::ion_technology}).when(is_current)}},
                 universe_section({&common::economy_speed})}),
            .results = {&resources.metal, &resources.crystal, &resources.deuterium, &seconds, &points_lost,
                        &fields_freed},
            .example = R"({"item": 4, "level": 25})",
            .answer = answer,
            .max_answers = 50'000};
}

} // namespace vzorce::ogame::demolition_calculator
