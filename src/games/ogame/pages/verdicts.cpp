#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/pages/pages.h"

namespace vzorce::ogame {
namespace {

bool is_all_fine(const Answer& answer) {
    return number_in(answer, "concerns") == 0;
}

bool is_at_goal(const Answer& answer) {
    return number_in(answer, "purchases") == 0;
}

bool has_reached_goal(const Answer& answer) {
    return number_in(answer, "goal_reached") == 1;
}

bool is_in_stock(const Answer& answer) {
    return number_in(answer, "wait_seconds") == 0;
}

bool costs_nothing(const Answer& answer) {
    return number_in(answer, "points") == 0;
}

bool is_undefended_target(const Answer& answer) {
    return number_in(answer, "best_is_defended") == 0;
}

bool is_defended_target(const Answer& answer) {
    return number_in(answer, "best_is_defended") == 1;
}

bool lacks_energy(const Answer& answer) {
    return number_in(answer, "energy_balance") < 0;
}

bool has_enough_energy(const Answer& answer) {
    return number_in(answer, "shortage") <= 0;
}

bool leaves_loot(const Answer& answer) {
    return number_in(answer, "missed") > 0;
}

bool mostly_wins(const Answer& answer) {
    return number_in(answer, "attacker_wins_percent") >= 50;
}

bool wins_with_profit(const Answer& answer) {
    return mostly_wins(answer) && number_in(answer, "profit") > 0;
}

bool mostly_draws(const Answer& answer) {
    return number_in(answer, "draws_percent") >= 50;
}

bool has_no_ships(const Answer& answer) {
    return number_in(answer, "draws_percent") == 100 && number_in(answer, "rounds.mean") == 0;
}

bool has_found(const Answer& answer) {
    return number_in(answer, "found") == 1;
}

bool has_found_with_allies(const Answer& answer) {
    return has_found(answer) && number_in(answer, "with_allies") == 1;
}

bool needs_no_fix(const Answer& answer) {
    return number_in(answer, "cost") == 0 && number_in(answer, "attacker_profit") <= 0;
}

bool is_saved_by_fleet_save(const Answer& answer) {
    return number_in(answer, "profit_after_saving") <= 0;
}

bool is_worth_raiding(const Answer& answer) {
    return number_in(answer, "profit_now") > 0;
}

bool stays_worth_raiding(const Answer& answer) {
    return number_in(answer, "attacker_profit") > 0;
}

bool has_no_match(const Answer& answer) {
    return number_in(answer, "matches") == 0;
}

bool is_out_of_range(const Answer& answer) {
    return number_in(answer, "reachable") == 0;
}

} // namespace

std::vector<Verdict> verdicts() {
    using namespace calculator_id;
    return {
        {account, "ogame.verdict.account"_t, {"planet_limit"}},
        {planet, "ogame.verdict.planet"_t, {"points"}},
        {empire, "ogame.verdict.empire"_t, {"daily_worth"}},
        {status, "ogame.verdict.status.fine"_t, {}, is_all_fine, Tone::Good},
        {status, "ogame.verdict.status"_t, {"concerns"}},
        {points, "ogame.verdict.points"_t, {"points"}},
        {paste, "ogame.verdict.paste.changes"_t, {"changed_values"}},
        {paste, "ogame.verdict.paste.loot"_t, {"loot"}},
        {next, "ogame.verdict.next.colony"_t, {"founding"}},
        {next, "ogame.verdict.next"_t, {"first", "where"}},
        {build_order, "ogame.verdict.build_order"_t, {"first", "seconds"}},
        {build_order, "ogame.verdict.build_order.reached"_t, {}, has_reached_goal, Tone::Good},
        {build_order, "ogame.verdict.build_order.no_goal"_t},
        {goal, "ogame.verdict.goal.reached"_t, {}, is_at_goal, Tone::Good},
        {goal, "ogame.verdict.goal.dated"_t, {"purchases", "done_seconds"}},
        {goal, "ogame.verdict.goal"_t, {"purchases"}},
        {cost, "ogame.verdict.cost.in_stock"_t, {"seconds"}, is_in_stock, Tone::Good},
        {cost, "ogame.verdict.cost.wait"_t, {"wait_seconds", "seconds"}},
        {cost, "ogame.verdict.cost"_t, {"seconds"}},
        {bill, "ogame.verdict.goal.reached"_t, {}, costs_nothing, Tone::Good},
        {bill, "ogame.verdict.bill.in_stock"_t, {}, is_in_stock, Tone::Good},
        {bill, "ogame.verdict.bill.dated"_t, {"paid_at"}},
        {bill, "ogame.verdict.bill"_t, {"large_cargoes"}},
        {demolition, "ogame.verdict.demolition"_t, {"seconds"}},
        {trade, "ogame.verdict.trade"_t, {"worth_in_metal"}},
        {production, "ogame.verdict.production.short"_t, {"energy_factor_percent"}, lacks_energy, Tone::Bad},
        {production, "ogame.verdict.production"_t, {"energy_balance"}},
        {energy, "ogame.verdict.energy.enough"_t, {}, has_enough_energy, Tone::Good},
        {energy, "ogame.verdict.energy"_t, {"shortage", "build"}},
        {lifeform_slots, "ogame.verdict.lifeform_slots"_t, {"best"}},
        {lifeform_slots, "ogame.verdict.population"_t, {"people"}},
        {lifeform, "ogame.verdict.lifeform"_t, {"bonus_percent"}},
        {raids, "ogame.verdict.raids"_t, {"best_target"}, is_undefended_target, Tone::Good},
        {raids, "ogame.verdict.raids.defended"_t, {"best_target"}, is_defended_target},
        {raids, "ogame.verdict.raids.unknown"_t, {"best_target"}},
        {plunder, "ogame.verdict.plunder.missed"_t, {"total", "missed"}, leaves_loot},
        {plunder, "ogame.verdict.plunder"_t, {"total"}},
        {espionage, "ogame.verdict.espionage"_t, {"probes_research"}},
        {battle, "ogame.verdict.battle.luck"_t, {"luck_percent"}},
        {battle,
         "ogame.verdict.battle.pays"_t,
         {"attacker_wins_percent", "profit"},
         wins_with_profit,
         Tone::Good},
        {battle, "ogame.verdict.battle.costs"_t, {"attacker_wins_percent"}, mostly_wins},
        {battle, "ogame.verdict.battle.empty"_t, {}, has_no_ships},
        {battle, "ogame.verdict.battle.draws"_t, {"draws_percent"}, mostly_draws},

        {battle, "ogame.verdict.battle.fails"_t, {"attacker_wins_percent"}, nullptr, Tone::Bad},
        {fleet_search,
         "ogame.verdict.fleet_search.with_allies"_t,
         {"attacker_wins_percent", "profit"},
         has_found_with_allies},
        {fleet_search, "ogame.verdict.fleet_search"_t, {"attacker_wins_percent", "profit"}, has_found},
        {fleet_search, "ogame.verdict.fleet_search.none"_t, {}, nullptr, Tone::Bad},
        {strike,
         "ogame.verdict.strike.late_recyclers"_t,
         {"first_departure", "landing", "recyclers_late_landing"}},
        {strike, "ogame.verdict.strike.recyclers"_t, {"first_departure", "landing", "recyclers_departure"}},
        {strike, "ogame.verdict.strike"_t, {"first_departure", "landing"}},
        {defence_plan,
         "ogame.verdict.defence_plan.safe_for"_t,
         {"pays_after_seconds"},
         needs_no_fix,
         Tone::Good},
        {defence_plan, "ogame.verdict.defence_plan.safe"_t, {}, needs_no_fix, Tone::Good},
        {defence_plan, "ogame.verdict.defence_plan.save"_t, {}, is_saved_by_fleet_save, Tone::Bad},
        {defence_plan, "ogame.verdict.defence_plan.hopeless"_t, {}, stays_worth_raiding, Tone::Bad},
        {defence_plan,
         "ogame.verdict.defence_plan.now"_t,
         {"profit_now", "cost"},
         is_worth_raiding,
         Tone::Bad},
        {defence_plan, "ogame.verdict.defence_plan.later"_t, {"pays_after_seconds", "cost"}},
        {defence_plan, "ogame.verdict.defence_plan.so_far"_t, {"profit_now"}, is_worth_raiding, Tone::Bad},
        {flight, "ogame.verdict.flight.dated"_t, {"arrival", "return"}},
        {flight, "ogame.verdict.flight"_t, {"seconds", "fuel"}},
        {fleet_save, "ogame.verdict.fleet_save.recall"_t, {"to", "speed_percent", "recall"}, has_no_match},
        {fleet_save, "ogame.verdict.fleet_save"_t, {"to", "speed_percent"}},
        {phalanx, "ogame.verdict.out_of_range"_t, {"level_needed"}, is_out_of_range, Tone::Bad},
        {phalanx, "ogame.verdict.phalanx"_t, {"range"}},
        {expedition, "ogame.verdict.expedition.yield"_t, {"flight_worth", "enough_cargoes"}},
        {expedition, "ogame.verdict.expedition"_t, {"slots"}},
        {missile_strike, "ogame.verdict.missile_strike"_t, {"missiles_needed"}},
        {missiles, "ogame.verdict.out_of_range"_t, {"level_needed"}, is_out_of_range, Tone::Bad},
        {missiles, "ogame.verdict.missiles"_t, {"range"}},
        {moon, "ogame.verdict.moon"_t, {"chance_percent"}},
        {moonshot, "ogame.verdict.moonshot"_t, {"ships"}},
        {moon_destruction, "ogame.verdict.moon_destruction"_t, {"moon_percent", "fleet_loss_percent"}},
    };
}

} // namespace vzorce::ogame
