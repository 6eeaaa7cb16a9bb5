#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/pages/pages.h"

namespace vzorce::hexstats {
namespace {

bool has_no_loadouts(const Answer& answer) {
    return number_in(answer, "mine") == 0 && number_in(answer, "opponents") == 0;
}

bool never_wins(const Answer& answer) {
    return number_in(answer, "win_percent") == 0;
}

bool is_favoured(const Answer& answer) {
    return number_in(answer, "win_percent") > 50;
}

} // namespace

std::vector<Verdict> verdicts() {
    using namespace calculator_id;
    return {
        {loadouts, "hexstats.verdict.loadouts.none"_t, {}, has_no_loadouts},
        {loadouts, "hexstats.verdict.loadouts"_t, {"mine", "opponents"}},
        {pieces, "hexstats.verdict.pieces"_t, {"armor", "magic_resistance"}},
        {hit, "hexstats.verdict.hit.kill"_t, {"damage", "hits_to_kill"}},
        {hit, "hexstats.verdict.hit"_t, {"damage"}},
        {seen_damage, "hexstats.verdict.seen_armor"_t, {"armor"}},
        {seen_damage, "hexstats.verdict.seen_magic_resistance"_t, {"magic_resistance"}},
        {duel, "hexstats.verdict.duel.favoured"_t, {"win_percent"}, is_favoured, Tone::Good},
        {duel, "hexstats.verdict.duel.never"_t, {}, never_wins, Tone::Bad},
        {duel, "hexstats.verdict.duel"_t, {"win_percent"}},
        {group, "hexstats.verdict.group"_t, {"seconds_to_kill"}},
        {weapons, "hexstats.verdict.weapons"_t, {"best_weapon"}},
        {armour, "hexstats.verdict.armour"_t, {"best_set"}},
        {matchups, "hexstats.verdict.matchups"_t, {"best_loadout"}},
        {defence, "hexstats.verdict.defence"_t, {"effective_health", "effective_health_magic"}},
        {hazard, "hexstats.verdict.hazard"_t, {"damage"}},
    };
}

} // namespace vzorce::hexstats
