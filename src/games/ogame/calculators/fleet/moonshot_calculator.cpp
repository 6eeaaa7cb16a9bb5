#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/fleet/moon_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/data/units.h"

namespace vzorce::ogame::moonshot_calculator {
namespace {

constexpr auto ship = input::item("ship", ship_items);
constexpr auto chance_percent = input::whole("chance_percent", 1, 100).with_default(default_moon_cap_percent);
constexpr auto deuterium_counts = input::flag("deuterium_counts");

constexpr Output ships{"ships", Prominence::Headline};
constexpr Output debris{"debris"};
constexpr Output net_loss{"net_loss"};

bool has_deuterium_debris(const Inputs& in) {
    return is_current(in) && in[common::deuterium_in_debris];
}

struct Moonshot {
    Amount count;
    Resources cost;
    Amount debris;   ///< The debris that counts towards the moon chance
    Amount net_loss; ///< Once all the debris is collected
};

Moonshot moonshot_with(ItemId lost_ship, Amount debris_needed, const Inputs& in, Steps steps = {}) {
    const Resources price = unit_type(lost_ship).price[in[common::ruleset]];
    const Amount debris_price =
        price.metal + price.crystal + (has_deuterium_debris(in) ? price.deuterium : 0);
    const Amount counted = in[deuterium_counts] ? debris_price : price.metal + price.crystal;
    const Rational part = share(in[common::debris_percent]);
    const Amount count = steps.record("ogame.step.moonshot"_t, ceil(debris_needed / (counted * part)),
                                      debris_needed, counted, part);
    return {.count = count,
            .cost = price * count,
            .debris = floor(part * counted * count),
            .net_loss = total(price * count) - floor(part * debris_price * count)};
}

Table ships_table(Amount debris_needed, const Inputs& in) {
    Table table{.title = "ogame.moonshot.every_ship"_t,
                .columns = {"ogame.flight.ship"_t, "ogame.moonshot.out.ships"_t, "ogame.metal"_t,
                            "ogame.crystal"_t, "ogame.deuterium"_t, "ogame.moonshot.out.net_loss"_t}};
    for (const Item& item : ship_items().items()) {
        const Moonshot moonshot = moonshot_with(item.id, debris_needed, in);
        if (exists(item.id, in[common::ruleset]) && fits(total(moonshot.cost))) {
            table.rows.push_back(
                {.cells = {item.name, moonshot.count, moonshot.cost.metal, moonshot.cost.crystal,
                           moonshot.cost.deuterium, moonshot.net_loss},
                 .highlighted = item.id == in[ship],
                 .action = Action{"ogame.moonshot.use_ship"_t, {{ship, item.id}}}});
        }
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    const MoonModifiers modifiers = read_moon_modifiers(in);
    if (const Result<void> checked = check_in_ruleset(in, ship); !checked) {
        out.refuse(checked.error());
        return;
    }
    if (in[chance_percent] > highest_moon_chance(modifiers)) {
        out.refuse(chance_percent.name,
                   {"ogame.moonshot.above_cap"_t, {as_percent(highest_moon_chance(modifiers))}});
        return;
    }
    if (in[common::debris_percent] == 0) {
        out.refuse(common::debris_percent.name, "ogame.moonshot.no_debris"_t);
        return;
    }
    const Amount debris_needed = debris_for_chance(in[chance_percent], modifiers, out.steps());
    const Moonshot moonshot = moonshot_with(in[ship], debris_needed, in, out.steps());
    out.set_overflow_input(common::debris_percent.name);
    out.set(ships, moonshot.count);
    out.set(debris, moonshot.debris);
    set_each(resource_details, moonshot.cost, out);
    out.set(net_loss, moonshot.net_loss);
    if (out.detailed()) {
        out.add(ships_table(debris_needed, in));
        out.add_action(
            {"ogame.moonshot.to_moon"_t,
             {{moon_input::debris, moonshot.debris}, {moon_input::cap_percent, in[moon_input::cap_percent]}},
             calculator_id::moon});
        out.note("ogame.moon.one_battle"_t);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::moonshot,
            .form = make_form(
                {{.fields = {items_field(ship), chance_percent, account_field(common::debris_percent),
                             account_field(common::deuterium_in_debris),
                             Field(deuterium_counts).when(has_deuterium_debris)}},
                 moon_modifiers_section()}),
            .needs = {part::player(), part::planet()},
            .results = {&ships, &debris, &resource_details.metal, &resource_details.crystal,
                        &resource_details.deuterium, &net_loss},
            .example = R"({"ship": "204"})",
            .answer = answer};
}

} // namespace vzorce::ogame::moonshot_calculator
