#include "games/grepolis/calculators/matchup.h"

namespace vzorce::grepolis {

Matchup read_matchup(const Inputs& in) {
    return {.attacker_points = in[attacker_points],
            .defender_points = in[defender_points],
            .defender_cities = in[defender_cities],
            .morale_active = in[morale_active],
            .city_floor = in[city_floor],
            .ghost_town = in[ghost_town],
            .siege = in[siege],
            .wonder_island = in[wonder_island],
            .temple = in[temple]};
}

Section morale_world_section() {
    return {
        .title = "grepolis.section.world"_t,
        .fields = {morale_active, Field(city_floor).when([](const Inputs& in) { return in[morale_active]; })},
        .collapsed = true};
}

Quantity as_morale(const Rational& percent) {
    constexpr int fine_places = 6;
    const Quantity shown = as_percent(to_double(percent));
    return percent > full_morale - Rational(1, 100) ? shown.to_places(fine_places) : shown;
}

} // namespace vzorce::grepolis
