// What an army costs and how long it takes, as typed or scaled to fill a town.
#include "core/base/json.h"
#include "core/calculator/values.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/city_inputs.h"
#include "games/grepolis/calculators/hero_inputs.h"
#include "games/grepolis/rules/recruiting.h"

#include <algorithm>

namespace vzorce::grepolis::recruit_calculator {
namespace {

constexpr auto fill_town = input::flag("fill");
constexpr auto population_growth = input::flag("population_growth");
constexpr auto call_of_the_ocean = input::flag("call_of_the_ocean");
constexpr HeroInputs town_hero{"hero", "hero_level", recruiting_heroes, recruiting_hero};

constexpr Output seconds{"seconds", Prominence::Headline, Unit::Seconds};
constexpr Output resources{"resources", Prominence::Headline};
constexpr Output population{"population", Prominence::Headline};
constexpr Output favour{"favour"};
constexpr Output barracks_seconds{"barracks_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output harbour_seconds{"harbour_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output recruited{"army", Prominence::Hidden};

Result<Recruiting> read_recruiting(const Inputs& in) {
    const auto barracks = read_level(in, id::barracks);
    const auto harbour = read_level(in, id::harbour);
    if (!barracks || !harbour) {
        return fail(barracks ? harbour.error() : barracks.error());
    }
    return Recruiting{.barracks = {std::max<Amount>(1, *barracks), in[has_trainer], in[has_conscription],
                                   in[population_growth]},
                      .harbour = {std::max<Amount>(1, *harbour), in[has_shipwright], in[has_mathematics],
                                  in[call_of_the_ocean]},
                      .world_speed = in[world_speed],
                      .hero = town_hero.read(in)};
}

Result<Counts> read_army(const Inputs& in) {
    const Shipping shipping = read_shipping(in);
    Counts typed = shipping.equip(in[recruits]);
    if (typed.empty()) {
        return fail("grepolis.error.no_army"_t, std::string(recruits.name));
    }
    if (!in[fill_town]) {
        return typed;
    }
    if (!in.has(army_population)) {
        return fail("grepolis.error.no_population"_t, std::string(army_population.name));
    }
    Counts army = full_army(typed, in[army_population], shipping);
    if (army.empty()) {
        return fail("grepolis.error.nothing_fits"_t, std::string(army_population.name));
    }
    return army;
}

void explain(const Inputs& in, const Counts& army, Answer& out) {
    out.set_structure(recruited, write_value(recruits, army));
    out.add_remark(seconds, "grepolis.recruit.side_by_side"_t);
    if (const Amount excess = total(army, &UnitType::population) - in[army_population];
        in.has(army_population) && excess > 0) {
        out.warn({"grepolis.city.overfull"_t, {excess}});
    }
    for (const ItemId building : {id::barracks, id::harbour}) {
        const auto is_built_there = [building](const Counts::Entry& entry) {
            return unit_type(entry.id).ship() == (building == id::harbour);
        };
        if (in[town::buildings][building] == 0 && std::ranges::any_of(army, is_built_there)) {
            out.warn({"grepolis.recruit.no_building"_t, {building_name(building)}});
        }
    }
    out.note("grepolis.recruit.model"_t);
    out.note("grepolis.attack.data"_t);
}

void answer(const Inputs& in, Answer& out) {
    const auto army = read_army(in);
    const auto recruiting = read_recruiting(in);
    if (!army || !recruiting) {
        out.refuse(army ? recruiting.error() : army.error());
        return;
    }
    Table table{.title = "grepolis.column.army"_t,
                .columns = {"grepolis.column.unit"_t, "grepolis.column.count"_t,
                            "grepolis.recruit.out.seconds"_t, "grepolis.out.wood"_t, "grepolis.out.stone"_t,
                            "grepolis.out.silver"_t, "grepolis.out.favour"_t}};
    ArmyCost sum;
    Seconds on_land{};
    Seconds at_sea{};
    for (const auto& [unit, count] : *army) {
        const ArmyCost cost = recruiting_cost(unit, count, *recruiting);
        const Seconds time = count * recruiting_time(unit, *recruiting, out.steps());
        sum.resources += cost.resources;
        sum.favour += cost.favour;
        (unit_type(unit).ship() ? at_sea : on_land) += time;
        if (out.detailed()) {
            table.rows.push_back(
                {.cells = {name_of(unit), count, time, cost.resources.wood, cost.resources.stone,
                           cost.resources.silver, cost.favour > 0 ? Quantity(cost.favour) : Quantity()}});
        }
    }
    set_price(sum.resources, out);
    out.set(resources, sum.resources.wood + sum.resources.stone + sum.resources.silver);
    out.set(favour, sum.favour);
    out.set(population, total(*army, &UnitType::population));
    out.set(barracks_seconds, on_land);
    out.set(harbour_seconds, at_sea);
    out.set(seconds,
            out.steps().record("grepolis.step.both_queues"_t, std::max(on_land, at_sea), on_land, at_sea));
    if (out.detailed()) {
        out.add(std::move(table));
        explain(in, *army, out);
    }
}

} // namespace

Calculator declaration() {
    return {
        .id = calculator_id::recruit,
        .form = Form(
            {{.fields = {recruits, transport_kind, bunks_field(), fill_town, army_population}},
             {.title = "grepolis.section.town_and_world"_t,
              .fields = {Field(town::buildings).show_only({id::barracks, id::harbour}), world_speed}},
             {.title = "grepolis.section.recruiting_bonuses"_t,
              .fields = {has_trainer, has_conscription, population_growth, has_shipwright, has_mathematics,
                         call_of_the_ocean, town_hero.hero,
                         Field(town_hero.level).when([](const Inputs& in) { return in.has(town_hero.hero); }),
                         Field(older_heroes).when([](const Inputs& in) { return in.has(town_hero.hero); })},
              .collapsed = true}}),
        .needs = {part::player(), part::home_town()},
        .results = {&seconds, &resources, &population, &price::wood, &price::stone, &price::silver, &favour,
                    &barracks_seconds, &harbour_seconds, &recruited},
        .example = R"({"fill": true, "transports": "slow"})",
        .answer = answer,
        .max_answers = 1 << 14};
}

} // namespace vzorce::grepolis::recruit_calculator
