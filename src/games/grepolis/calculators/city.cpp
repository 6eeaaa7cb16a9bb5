// A town's points, population and storage, from its buildings.
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/city_inputs.h"

#include <algorithm>

namespace vzorce::grepolis::city_calculator {
namespace {

constexpr Output free_people{"free_population", Prominence::Headline};
constexpr Output points{"points", Prominence::Headline};
constexpr Output warehouse{"warehouse_capacity", Prominence::Headline};
constexpr Output capacity{"population_capacity"};
constexpr Output in_buildings{"building_population"};
constexpr Output in_units{"unit_population"};

Table buildings_table(const Counts& levels) {
    Table table{.title = "grepolis.in.buildings"_t,
                .columns = {"grepolis.in.building"_t, "grepolis.in.level"_t, "grepolis.in.points"_t,
                            "grepolis.out.population"_t}};
    for (const auto& [building, level] : levels) {
        Row row{.cells = {building_name(building), level, building_points(building, level),
                          building_population(building, level)}};
        if (level < building_type(building).max_level) {
            row.action = Action{"grepolis.city.next_level"_t,
                                {{built_type, building}, {wanted_level, level + 1}},
                                calculator_id::building};
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

void explain(const Counts& levels, Amount left, Answer& out) {
    if (left < 0) {
        out.warn({"grepolis.city.overfull"_t, {-left}});
    }
    for (const BuildingGroup group : {BuildingGroup::Left, BuildingGroup::Right}) {
        const auto is_in_group = [group](const Counts::Entry& entry) {
            return building_type(entry.id).group == group;
        };
        if (const auto first = std::ranges::find_if(levels, is_in_group); first != levels.end()) {
            if (const auto second = std::find_if(first + 1, levels.end(), is_in_group);
                second != levels.end()) {
                out.warn(
                    {"grepolis.city.one_special"_t, {building_name(first->id), building_name(second->id)}});
            }
        }
    }
    out.add(buildings_table(levels));
    if (left > 0) {
        out.add_action({"grepolis.city.fill"_t, {{free_population, left}}, calculator_id::defence});
    }
    out.note("grepolis.city.rounding"_t);
}

void answer(const Inputs& in, Answer& out) {
    const Counts& levels = in[town::buildings];
    if (levels.empty()) {
        out.refuse(town::buildings.name, "grepolis.error.no_buildings"_t);
        return;
    }
    for (const Counts::Entry& entry : levels) {
        if (const auto level = read_level(in, entry.id); !level) {
            out.refuse(level.error());
            return;
        }
    }
    const Steps steps = out.steps();
    out.set(points, steps.record("grepolis.step.city_points"_t, city_points(levels)));
    out.set(warehouse,
            warehouse_capacity(levels[id::warehouse], {in[has_ceramics], in[battle_point_villages]}, steps));
    const Amount fed = population_capacity(levels, town::farm_bonuses(in), steps);
    const Amount workers =
        steps.record("grepolis.step.building_population"_t, population_in_buildings(levels));
    const Amount soldiers = total(in[town::units], &UnitType::population);
    const Amount left =
        steps.record("grepolis.step.free_population"_t, fed - workers - soldiers, fed, workers, soldiers);
    out.set(capacity, fed);
    out.set(in_buildings, workers);
    out.set(in_units, soldiers);
    out.set(free_people, left);
    if (out.detailed()) {
        explain(levels, left, out);
    }
}

Field buildings_field() {
    std::vector<ItemId> plain;
    for (const Item& building : all_buildings().items()) {
        if (building_type(building.id).group == BuildingGroup::Plain) {
            plain.push_back(building.id);
        }
    }
    return Field(town::buildings).always_show(plain);
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::city,
            .form = Form({{.fields = {buildings_field(), town::units}},
                          {.title = "grepolis.section.farm_and_warehouse"_t,
                           .fields = {has_plow, town::aphrodite, town::land_expansions, has_ceramics,
                                      battle_point_villages}}}),
            .needs = {part::player(), part::home_town()},
            .results = {&free_people, &points, &warehouse, &capacity, &in_buildings, &in_units},
            .answer = answer,
            .max_answers = 1 << 14};
}

} // namespace vzorce::grepolis::city_calculator
