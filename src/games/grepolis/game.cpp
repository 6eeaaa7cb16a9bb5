#include "games/grepolis/game.h"

#include "games/grepolis/account/account.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/forum.h"
#include "games/grepolis/pages/pages.h"

namespace vzorce::grepolis {

Game game_without_late_parts() {
    return {.id = "grepolis",
            .accent = 0xD2622A,
            .account = &account_schema(),
            .calculators = {account_calculator::declaration(), morale_calculator::declaration()},
            .pages = &pages(),
            .account_calculator = calculator_id::account,
            .paste_calculator = calculator_id::targets,
            .dataset_calculator = calculator_id::world,
            .wanted_low = {"attacker_losses_percent",
                           "break_even_luck_percent",
                           "extra_troops_percent",
                           "fast_transports_needed",
                           "smallest_population",
                           "smallest_target_points",
                           "transports_needed",
                           "troops_needed",
                           "favour",
                           "silver",
                           "stone",
                           "wood",
                           "gold",
                           "battle_points",
                           "late_commands",
                           "night_attacks",
                           "points_missing",
                           "attack.population",
                           "building.population",
                           "recruit.population"},
            .table_codes = forum::table_codes};
}

std::vector<Calculator> world_calculators() {
    return {world_calculator::declaration()};
}

std::vector<Calculator> map_calculators() {
    return {map_calculator::declaration()};
}

std::vector<Calculator> target_calculators() {
    return {targets_calculator::declaration()};
}

std::vector<Calculator> attack_calculators() {
    return {attack_calculator::declaration(), defence_calculator::declaration()};
}

std::vector<Calculator> timing_calculators() {
    return {travel_calculator::declaration(), operation_calculator::declaration(),
            incoming_calculator::declaration()};
}

std::vector<Calculator> city_calculators() {
    return {city_calculator::declaration(), building_calculator::declaration(),
            recruit_calculator::declaration(), culture_calculator::declaration()};
}

const Game& game() {
    static const Game whole = [] {
        Game all = game_without_late_parts();
        for (const auto part : {world_calculators, map_calculators, target_calculators, attack_calculators,
                                timing_calculators, city_calculators}) {
            all.add(part());
        }
        return all;
    }();
    return whole;
}

} // namespace vzorce::grepolis
