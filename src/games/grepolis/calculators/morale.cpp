#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/matchup.h"

#include <algorithm>

namespace vzorce::grepolis::morale_calculator {
namespace {

constexpr auto troops = input::whole("troops", 1, 1'000'000'000).optional();

constexpr Output morale_percent{"morale_percent", Prominence::Headline};
constexpr Output extra_troops_percent{"extra_troops_percent", Prominence::Headline};
constexpr Output troops_needed{"troops_needed"};
constexpr Output smallest_target_points{"smallest_target_points"};
constexpr Output largest_attacker_points{"largest_attacker_points"};
constexpr Output floor_percent{"floor_percent"};

Chart curve(const Matchup& matchup, const Morale& morale) {
    const Amount lowest = morale_floor(matchup);
    const Amount full_from = smallest_target(matchup.attacker_points, full_morale);
    const Amount past_full = divide_up(full_from * 5, 4);

    // The curve is piecewise linear, so it needs only the whole points on both sides of each corner.
    const Amount floor_until = smallest_target(matchup.attacker_points, lowest);
    std::vector<Amount> corners{0,           std::max<Amount>(floor_until - 1, 0),
                                floor_until, full_from - 1,
                                full_from,   std::max(past_full, matchup.defender_points)};
    std::ranges::stable_sort(corners);

    Series line{.name = "grepolis.out.morale_percent"_t};
    Matchup other = matchup;
    for (const Amount points : corners) {
        other.defender_points = points;
        if (line.points.empty() || line.points.back().x < static_cast<double>(points)) {
            line.points.push_back({static_cast<double>(points), to_double(morale_of(other).percent)});
        }
    }
    return {.title = "grepolis.morale.curve"_t,
            .x = {"grepolis.in.defender_points"_t},
            .y = {"grepolis.out.morale_percent"_t, Unit::Percent},
            .series = {line},
            .markers = {{"grepolis.morale.this_target"_t,
                         {static_cast<double>(matchup.defender_points), to_double(morale.percent)}}}};
}

Table thresholds(const Matchup& matchup) {
    constexpr int spacing = 10;
    Table table{.title = "grepolis.morale.thresholds"_t,
                .columns = {"grepolis.out.morale_percent"_t, "grepolis.morale.target_from"_t,
                            "grepolis.out.extra_troops_percent"_t}};
    for (int wanted = full_morale; wanted > morale_floor(matchup); wanted -= spacing) {
        const Amount points = smallest_target(matchup.attacker_points, wanted);
        table.rows.push_back({.cells = {as_percent(wanted), points, as_percent(extra_troops(wanted))},
                              .action = Action{"grepolis.morale.try_target"_t, {{defender_points, points}}}});
    }
    return table;
}

void answer_thresholds(const Matchup& matchup, Answer& out) {
    out.set(floor_percent, morale_floor(matchup));
    out.set(smallest_target_points, smallest_target(matchup.attacker_points, full_morale, out.steps()));
    if (fits(largest_attacker(matchup.defender_points, full_morale))) {
        out.set(largest_attacker_points, largest_attacker(matchup.defender_points, full_morale, out.steps()));
    }
}

void answer(const Inputs& in, Answer& out) {
    const Matchup matchup = read_matchup(in);
    const Morale morale = morale_of(matchup, out.steps());
    out.set(morale_percent, as_morale(morale.percent));
    if (morale.by_points()) {
        answer_thresholds(matchup, out);
    }
    out.set(extra_troops_percent, to_double(extra_troops(morale.percent, out.steps())));
    if (const auto count = in.find(troops)) {
        out.set(troops_needed,
                out.steps().record("grepolis.step.troops_needed"_t, ceil(*count / percent(morale.percent)),
                                   *count, morale.percent));
    }
    if (!out.detailed()) {
        return;
    }
    out.add_remark(morale_percent, describe(morale.decided_by));
    if (morale.by_points()) {
        if (matchup.siege) {
            out.warn("grepolis.morale.besieger"_t);
        }
        out.add(curve(matchup, morale));
        out.add(thresholds(matchup));
        out.note("grepolis.morale.rounding"_t);
    }
    out.note("grepolis.morale.attacker_only"_t);
}

} // namespace

Calculator declaration() {
    const auto has_floor = [](const Inputs& in) { return in[morale_active] && in[city_floor]; };
    return {.id = calculator_id::morale,
            .form = Form(
                {{.fields = {attacker_points, target_owner, defender_points,
                             Field(defender_cities).when(has_floor), troops}},
                 {.title = "grepolis.section.city"_t, .fields = {ghost_town, siege, wonder_island, temple}},
                 morale_world_section()}),
            .needs = {part::player()},
            .results = {&morale_percent, &extra_troops_percent, &troops_needed, &smallest_target_points,
                        &largest_attacker_points, &floor_percent},
            .example = R"({"defender_points": 1500, "defender_cities": 1})",
            .answer = answer,
            .monotonic_in = {&attacker_points, &defender_points, &troops}};
}

} // namespace vzorce::grepolis::morale_calculator
