#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/pages/pages.h"

namespace vzorce::grepolis {
namespace {

bool is_full_morale(const Answer& answer) {
    return number_in(answer, "morale_percent") >= 100;
}

bool has_no_towns(const Answer& answer) {
    return !(number_in(answer, "world_towns") > 0);
}

bool finds_none(const Answer& answer) {
    return number_in(answer, "targets") == 0;
}

bool wins(const Answer& answer) {
    return number_in(answer, "wins") == 1;
}

bool loses(const Answer& answer) {
    return number_in(answer, "wins") == 0;
}

bool is_late(const Answer& answer) {
    return number_in(answer, "late_commands") > 0;
}

bool must_be_colony_ship(const Answer& answer) {
    return number_in(answer, "only_colony_ship") == 1;
}

bool may_be_colony_ship(const Answer& answer) {
    return number_in(answer, "colony_ship_fits") == 1;
}

bool is_no_colony_ship(const Answer& answer) {
    return number_in(answer, "colony_ship_fits") == 0;
}

bool is_overcrowded(const Answer& answer) {
    return number_in(answer, "free_population") < 0;
}

bool has_the_culture(const Answer& answer) {
    return number_in(answer, "points_missing") == 0;
}

} // namespace

std::vector<Verdict> verdicts() {
    using namespace calculator_id;
    return {
        {account, "grepolis.verdict.account"_t, {"smallest_target_points"}},
        {world, "grepolis.verdict.world.empty"_t, {}, has_no_towns},
        {world, "grepolis.verdict.world.known"_t, {"own_towns", "own_points"}},
        {world, "grepolis.verdict.world"_t, {"world_towns"}},
        {map, "grepolis.verdict.map.empty"_t, {}, has_no_towns},
        {map, "grepolis.verdict.map.none"_t, {}, finds_none},
        {map, "grepolis.verdict.map.nearest"_t, {"nearest_town", "nearest_seconds"}},
        {map, "grepolis.verdict.map"_t, {"targets"}},
        {morale, "grepolis.verdict.morale.full"_t, {}, is_full_morale, Tone::Good},
        {morale, "grepolis.verdict.morale"_t, {"morale_percent", "extra_troops_percent"}},
        {targets, "grepolis.verdict.targets"_t, {"targets_at_full_morale", "targets_read"}},
        {attack, "grepolis.verdict.attack.wins"_t, {"attacker_losses_percent"}, wins},
        {attack, "grepolis.verdict.attack.loses"_t, {}, loses, Tone::Bad},
        {attack, "grepolis.verdict.attack.unknown"_t},
        {travel, "grepolis.verdict.travel"_t, {"seconds"}},

        {operation, "grepolis.verdict.operation.late"_t, {"late_commands"}, is_late, Tone::Bad},
        {operation, "grepolis.verdict.operation"_t, {"countdown_seconds"}},
        {incoming, "grepolis.verdict.incoming.only_colony"_t, {}, must_be_colony_ship, Tone::Bad},
        {incoming, "grepolis.verdict.incoming.colony"_t, {}, may_be_colony_ship, Tone::Bad},
        {incoming, "grepolis.verdict.incoming.no_colony"_t, {}, is_no_colony_ship},
        {defence, "grepolis.verdict.defence"_t, {"best_mix"}},
        {city, "grepolis.verdict.city.crowded"_t, {}, is_overcrowded, Tone::Bad},
        {city, "grepolis.verdict.city"_t, {"free_population"}},
        {building, "grepolis.verdict.building"_t, {"seconds", "resources"}},
        {recruit, "grepolis.verdict.recruit"_t, {"seconds", "resources"}},
        {culture, "grepolis.verdict.culture.enough"_t, {}, has_the_culture, Tone::Good},
        {culture, "grepolis.verdict.culture"_t, {"points_missing"}},
    };
}

} // namespace vzorce::grepolis
