// What one building costs and gives over a range of levels.
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/city_inputs.h"

namespace vzorce::grepolis::building_calculator {
namespace {

constexpr auto from_level = input::whole("from_level", 0, max_building_level).optional();
constexpr auto discount = input::decimal("discount_percent", 0, 100);
constexpr auto time_discount = input::decimal("time_discount_percent", 0, 100);

constexpr Output resources{"resources", Prominence::Headline};
constexpr Output seconds{"seconds", Prominence::Headline, Unit::Seconds};
constexpr Output points{"points", Prominence::Headline};
constexpr Output population{"population"};

/// From this level on, the formulas hold in every world.
constexpr Amount first_sure_level = 15;

/// The range starts at the level that the town has.
void derive_start(const AccountView& view, Inputs& derived) {
    if (view.record != nullptr && view.page.has(built_type)) {
        const Amount built = (*view.record)[town::buildings][view.page[built_type]];
        if (built > 0 && built < view.page[wanted_level]) {
            derived.set(from_level, built);
        }
    }
}

const AccountPart* built_level() {
    static const AccountPart part{.subject = part::home_town()->subject, .derive = derive_start};
    return &part;
}

void explain(const Inputs& in, Amount start, Answer& out) {
    const ItemId building = in[built_type];
    if (const Amount highest = building_type(building).max_level; in[wanted_level] > highest) {
        out.warn({"grepolis.building.highest"_t, {building_name(building), highest}});
    }
    for (const auto& [needed, level] : start == 0 ? requirements_of(building) : Counts()) {
        if (in[town::buildings][needed] < level) {
            out.warn({"grepolis.building.needs"_t, {building_name(needed), level}});
        }
    }
    if (building == id::senate) {
        out.note("grepolis.building.own_senate"_t);
    }
    if (start + 1 < first_sure_level && building_type(building).max_level > 1) {
        out.note({"grepolis.building.low_levels"_t, {first_sure_level}});
    }
}

void answer(const Inputs& in, Answer& out) {
    const ItemId building = in[built_type];
    const Amount end = in[wanted_level];
    const Amount start = in.find(from_level).value_or(end - 1);
    const auto senate = read_level(in, id::senate);
    if (!senate) {
        out.refuse(senate.error());
        return;
    }
    if (start >= end) {
        out.refuse(from_level.name, {"grepolis.error.from_level"_t, {end}});
        return;
    }
    const BuildingSpeed speed{*senate, in[world_speed], in[time_discount]};
    const auto gain = [building](Amount (*value)(ItemId, Amount), Amount from, Amount to) {
        return value(building, to) - value(building, from);
    };
    Table table{.title = "grepolis.building.by_level"_t,
                .columns = {"grepolis.in.level"_t, "grepolis.out.wood"_t, "grepolis.out.stone"_t,
                            "grepolis.out.silver"_t, "grepolis.building.out.seconds"_t,
                            "grepolis.in.points"_t, "grepolis.out.population"_t}};
    Resources sum;
    Seconds duration{};
    out.steps().heading("grepolis.building.at_level"_t, building_name(building), end);
    for (Amount level = start + 1; level <= end; ++level) {
        const Steps steps = level == end ? out.steps() : Steps();
        const Resources cost = building_cost(building, level, exact(in[discount]), steps);
        const Seconds time = building_time(building, level, speed, steps);
        sum += cost;
        duration += time;
        if (out.detailed()) {
            table.rows.push_back({.cells = {level, cost.wood, cost.stone, cost.silver, time,
                                            gain(building_points, level - 1, level),
                                            gain(building_population, level - 1, level)}});
        }
    }
    set_price(sum, out);
    out.set(resources, sum.wood + sum.stone + sum.silver);
    out.set(seconds, end - start > 1
                         ? out.steps().record("grepolis.step.all_levels"_t, duration, start + 1, end)
                         : duration);
    out.set(points, gain(building_points, start, end));
    out.set(population, gain(building_population, start, end));
    if (out.detailed()) {
        out.add(std::move(table));
        explain(in, start, out);
    }
}

} // namespace

Calculator declaration() {
    return {
        .id = calculator_id::building,
        .form = Form({{.fields = {built_type, wanted_level, from_level}},
                      {.title = "grepolis.section.town_and_world"_t,
                       .fields = {Field(town::buildings).show_only({id::senate}), world_speed, discount,
                                  time_discount}}}),
        .needs = {part::player(), part::home_town(), built_level()},
        .results = {&resources, &seconds, &points, &price::wood, &price::stone, &price::silver, &population},
        .example = R"({"building": "wall", "level": 25})",
        .answer = answer,
        .max_answers = 1 << 14};
}

} // namespace vzorce::grepolis::building_calculator
