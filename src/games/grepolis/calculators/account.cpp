// The world, the player and their towns.
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/matchup.h"

namespace vzorce::grepolis::account_calculator {

namespace {

constexpr auto own_points = attacker_points.optional();

constexpr Output town_count{"town_count", Prominence::Headline};
constexpr Output population{"population", Prominence::Headline};
constexpr Output smallest_target_points{"smallest_target_points", Prominence::Headline};

void answer(const Inputs& in, Answer& out) {
    Amount soldiers = 0;
    for (const Inputs& record : in[towns]) {
        soldiers = saturating_add(soldiers, total(record[town::units], &UnitType::population));
    }
    out.set(population, soldiers);
    out.set(town_count, out.steps().record("grepolis.account.out.town_count"_t, std::ssize(in[towns])));
    if (in.has(own_points) && in[morale_active]) {
        out.set(smallest_target_points, smallest_target(in[own_points], full_morale, out.steps()));
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::account,
            .form = Form(
                {{.fields = {own_points}},
                 {.title = "grepolis.section.world"_t,
                  .fields = {world_speed, unit_speed, morale_active, city_floor, night_percent, luck_range}},
                 {.title = "grepolis.account.research"_t,
                  .fields = {bunks, meteorology, cartography, set_sail, has_phalanx, has_ram,
                             has_divine_selection, has_commander, has_captain, has_high_priestess},
                  .collapsed = true},
                 {.title = "grepolis.in.towns"_t, .fields = {towns}}}),
            .needs = {part::player(), part::all_towns()},
            .results = {&smallest_target_points, &town_count, &population},
            .answer = answer,
            .max_answers = 10'000};
}

} // namespace vzorce::grepolis::account_calculator
