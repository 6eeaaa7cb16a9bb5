#include "games/hexstats/game.h"

#include "games/hexstats/account/account.h"
#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/pages/pages.h"

namespace vzorce::hexstats {

const Game& game() {
    static const Game hexstats{
        .id = "hexstats",
        .accent = 0x3E9B4F,
        .account = &account_schema(),
        .calculators = {loadouts_calculator::declaration(), hit_calculator::declaration(),
                        weapons_calculator::declaration(), armour_calculator::declaration(),
                        duel_calculator::declaration(), matchups_calculator::declaration(),
                        group_calculator::declaration(), seen_damage_calculator::declaration(),
                        defence_calculator::declaration(), hazard_calculator::declaration(),
                        pieces_calculator::declaration()},
        .pages = &pages(),
        .account_calculator = calculator_id::loadouts,
        .wanted_low = {"armor_needed", "defence_needed", "loss_percent", "group.hits_to_kill",
                       "hazard.damage", "hit.critical_hits_to_kill", "hit.defence", "hit.hits_to_kill"}};
    return hexstats;
}

} // namespace vzorce::hexstats
