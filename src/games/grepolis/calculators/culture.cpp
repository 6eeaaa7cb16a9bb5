// The culture points that the next cities need, and how long the celebrations for them take.
#include "games/grepolis/rules/culture.h"

#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/city_inputs.h"

#include <algorithm>

namespace vzorce::grepolis::culture_calculator {
namespace {

constexpr Amount max_level = 10'000;
constexpr auto goal_level = input::whole("level", first_culture_level, max_level).optional();

constexpr auto cities_holding(std::string_view name) {
    return input::whole(name, 0, max_level);
}
constexpr ByCelebration<InputOf<Amount>> holding{cities_holding("processions"), cities_holding("festivals"),
                                                 cities_holding("plays"), cities_holding("olympic_games")};

constexpr Output missing{"points_missing", Prominence::Headline};
constexpr Output seconds{"seconds", Prominence::Headline, Unit::Seconds};
constexpr Output current_level{"current_level", Prominence::Headline};
constexpr Output needed{"points_needed"};
constexpr Output battle_points{"battle_points"};
constexpr Output gold{"gold"};

void answer_plan(const CulturePlan& plan, Answer& out) {
    Table table{.title = "grepolis.culture.celebrations"_t,
                .columns = {"grepolis.column.celebration"_t, "grepolis.column.count"_t,
                            "grepolis.column.each_takes"_t}};
    Celebration sum{};
    for (std::size_t kind = 0; kind < celebrations.size(); ++kind) {
        const Celebration& each = celebrations[kind];
        const Amount count = plan.held[kind];
        sum.resources +=
            {count * each.resources.wood, count * each.resources.stone, count * each.resources.silver};
        sum.battle_points += count * each.battle_points;
        sum.gold += count * each.gold;
        table.rows.push_back({.cells = {each.name, count, plan.durations[kind]}});
    }
    out.set(seconds, plan.time);
    set_price(sum.resources, out);
    out.set(battle_points, sum.battle_points);
    out.set(gold, sum.gold);
    if (out.detailed()) {
        out.add(std::move(table));
        out.note("grepolis.culture.model"_t);
    }
}

Table levels_table(Amount reached, Amount goal, Amount points) {
    constexpr Amount rows = 10;
    Table table{.title = "grepolis.culture.next_levels"_t,
                .columns = {"grepolis.column.cities"_t, "grepolis.out.points_needed"_t,
                            "grepolis.out.points_missing"_t}};
    for (Amount level = reached + 1; level <= reached + rows; ++level) {
        table.rows.push_back({.cells = {level, culture_points_for(level), culture_points_for(level) - points},
                              .highlighted = level == goal,
                              .action = Action{"grepolis.culture.aim"_t, {{goal_level, level}}}});
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    if (!in.has(culture_points) && !in.has(goal_level)) {
        out.refuse(culture_points.name, "core.error.required"_t);
        return;
    }
    const Amount points = in[culture_points];
    const Amount reached = culture_level(points);
    const Amount goal = in.find(goal_level).value_or(reached + 1);
    const Amount in_all = culture_points_for(goal, out.steps());
    const Amount lacking = out.steps().record("grepolis.step.culture_missing"_t,
                                              std::max<Amount>(0, in_all - points), in_all, points);
    out.set(current_level, reached);
    out.set(needed, in_all);
    out.set(missing, lacking);

    ByCelebration<Amount> cities{};
    std::ranges::transform(holding, cities.begin(), [&](const InputOf<Amount>& input) { return in[input]; });
    if (lacking == 0) {
        out.set(seconds, 0s);
    } else if (std::ranges::max(cities) == 0) {
        out.note("grepolis.culture.enter_celebrations"_t);
    } else {
        answer_plan(plan_culture(lacking, cities, exact(in[world_speed]), in[has_strong_wine]), out);
    }
    if (out.detailed()) {
        out.add_remark(missing, {"grepolis.culture.for_cities"_t, {goal}});
        out.add(levels_table(reached, goal, points));
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::culture,
            .form = Form(
                {{.fields = {culture_points, goal_level}},
                 {.title = "grepolis.section.celebrations"_t,
                  .fields = {holding[0], holding[1], holding[2], holding[3], has_strong_wine, world_speed}}}),
            .needs = {part::player(), part::common_research()},
            .results = {&missing, &seconds, &current_level, &needed, &price::wood, &price::stone,
                        &price::silver, &battle_points, &gold},
            .example = R"({"festivals": 8, "processions": 2})",
            .answer = answer,
            .max_answers = 1 << 14};
}

} // namespace vzorce::grepolis::culture_calculator
