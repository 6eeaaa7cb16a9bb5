#include "core/base/unicode_text.h"
#include "games/ogame/account/own_destination.h"
#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/fleet/flight_clock.h"
#include "games/ogame/calculators/fleet/own_places.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/rules/fleet/fleet_save.h"

#include <algorithm>
#include <array>
#include <cstdlib>

namespace vzorce::ogame::fleet_save_calculator {
namespace {

constexpr Seconds max_tolerance = std::chrono::days(30);

using route::back_at;
constexpr auto tolerance =
    input::duration("tolerance", 0s, max_tolerance).with_default(10min).typed_in_minutes();
constexpr auto one_way = input::flag("one_way");

constexpr Output destination{"to", Prominence::Headline};
constexpr Output throttle{"speed_percent", Prominence::Headline};
constexpr Output fuel{"fuel", Prominence::Headline};
constexpr Output landing{"landing"};
constexpr Output away_seconds{"away_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output free_cargo{"free_cargo"};
constexpr Output matches{"matches"};
constexpr Output recall{"recall"};

bool wants_fleet_home(const Inputs& in) {
    return !in[one_way];
}

bool may_deploy(const Inputs& in) {
    return wants_fleet_home(in) || in[route::mission] == Mission::Deployment;
}

Amount skipped_on_the_way(const Inputs& in, Place to) {
    return systems_passed(in[route::from], to, read_empty_systems(in), read_universe(in));
}

/// Only some missions hold at their target, and an expedition has to.
Amount allowed_hours(Mission mission, Amount typed) {
    return holds(mission) ? std::max<Amount>(typed, mission == Mission::Expedition ? 1 : 0) : 0;
}

Action open_flight(const Inputs& in, Mission mission, Place to, int percent) {
    return {.label = "ogame.fleet_save.open"_t,
            .changes = {start_at(in.find(route::from)),
                        {route::to, to},
                        {route::skipped_systems, skipped_on_the_way(in, to)},
                        {route::throttle, percent},
                        {route::mission, mission},
                        {common::ships, in[common::ships]},
                        {route::hold_hours, allowed_hours(mission, in[route::hold_hours])},
                        {route::to_ally, in[route::to_ally]},
                        {route::fixed_moon_speed, in[route::fixed_moon_speed]},
                        {route::departure, in[route::departure]}},
            .calculator = calculator_id::flight};
}

Quantity lateness_cell(Seconds late) {
    if (late == 0s) {
        return Quantity("ogame.fleet_save.on_time"_t).with_tone(Tone::Good);
    }
    return Message(late > 0s ? "ogame.fleet_save.late"_t : "ogame.fleet_save.early"_t,
                   {std::chrono::abs(late)});
}

Table options_table(const Inputs& in, const FleetSaveRequest& request, const FleetSavePlan& plan,
                    const FlightClock& flight_clock) {
    Table table{.title = "ogame.fleet_save.options"_t,
                .columns = {"ogame.fleet_save.out.to"_t, "ogame.in.speed_percent"_t,
                            "ogame.fleet_save.out.fuel"_t, "ogame.fleet_save.out.landing"_t,
                            "ogame.fleet_save.miss"_t}};
    for (const FleetSaveOption& option : plan.options) {
        if (fits(option.trip.all_fuel())) {
            table.rows.push_back({.cells = {option.to, as_percent(option.throttle),
                                            fuel_cell(option.trip.all_fuel(), option.trip),
                                            flight_clock.format_briefly(request.away + option.late),
                                            lateness_cell(option.late)},
                                  .highlighted = table.rows.empty(),
                                  .action = open_flight(in, request.mission, option.to, option.throttle)});
        }
    }
    return table;
}

/// Lists the other kind of fleet save: a deployment that is slow enough to be recalled at half the time.
void add_deployments(const Inputs& in, Place to, Seconds away, const FlightClock& flight_clock, Answer& out) {
    const Universe universe = read_universe(in);
    const Account account = read_account(in);
    const Flight flight(in[common::ships], universe, account,
                        {.mission = Mission::Deployment, .to_ally = in[route::to_ally]});
    const Amount distance = flown_distance(in[route::from], to, in, universe);

    Table table{
        .title = {"ogame.fleet_save.deployments"_t, {to, flight_clock.format_briefly(recall_for_home(away))}},
        .columns = {"ogame.in.speed_percent"_t, "ogame.fleet_save.out.fuel"_t,
                    "ogame.fleet_save.last_recall"_t}};
    for (int percent = throttle_step(account); percent <= full_throttle; percent += throttle_step(account)) {
        const Trip trip = flight.trip(distance, percent);
        if (trip.seconds > recall_for_home(away) && fits(trip.fuel)) {
            table.rows.push_back({.cells = {as_percent(percent), fuel_cell(trip.fuel, trip),
                                            flight_clock.format_briefly(trip.seconds)},
                                  .action = open_flight(in, Mission::Deployment, to, percent)});
        }
    }
    if (table.rows.empty()) {
        out.warn({"ogame.fleet_save.too_near"_t, {to}});
    } else {
        out.add(std::move(table));
    }
}

void remark_on_destination(const FleetSaveRequest& request, Place to, Answer& out) {
    const bool expedition = request.mission == Mission::Expedition;
    if (to == request.from && !expedition) {
        out.add_remark(destination, request.mission == Mission::Recycling ? "ogame.fleet_save.own_debris"_t
                                                                          : "ogame.fleet_save.own_moon"_t);
    }
    if (request.mission == Mission::Deployment) {
        return;
    }
    if (to.galaxy != request.from.galaxy) {
        out.add_remark(destination, "ogame.fleet_save.whole_galaxy"_t);
    } else if (to.system != request.from.system && !expedition) {
        out.add_remark(destination, "ogame.fleet_save.whole_system"_t);
    }
}

void answer_cheapest(const FleetSaveRequest& request, const FleetSaveOption& best,
                     const FlightClock& flight_clock, Answer& out) {
    out.set_overflow_input(common::ships.name);
    out.set(destination, best.to);
    out.set(throttle, best.throttle);
    const Steps summing = best.trip.holding_fuel > 0 ? out.steps() : Steps();
    out.set(fuel, summing.record("ogame.fleet_save.out.fuel"_t, best.trip.all_fuel()));
    out.set(landing, flight_clock.format(request.away + best.late));
    out.set(away_seconds, request.away + best.late);
    out.set(free_cargo, best.trip.free_cargo);
    out.add_remark(landing, request.one_way ? "ogame.fleet_save.at_target"_t : "ogame.fleet_save.at_home"_t);
    warn_of_fuel_capacity(best.trip, out);
    remark_on_destination(request, best.to, out);
}

void offer_wider_tolerance(const FleetSavePlan& plan, Answer& out) {
    if (plan.nearest_miss <= max_tolerance) {
        out.add_action({{"ogame.fleet_save.widen"_t, {plan.nearest_miss}}, {{tolerance, plan.nearest_miss}}});
    }
}

void answer_no_match(const FleetSaveRequest& request, const FleetSavePlan& plan, Answer& out) {
    out.steps().record("ogame.fleet_save.out.matches"_t, plan.matches);
    if (request.mission == Mission::Deployment && request.own_places.empty()) {
        out.warn("ogame.fleet_save.no_own_place"_t);
        return;
    }
    if (plan.nearest_miss > max_tolerance) {
        out.warn("ogame.fleet_save.nothing_near"_t);
        return;
    }
    out.warn({"ogame.fleet_save.no_match"_t, {plan.nearest_miss}});
    offer_wider_tolerance(plan, out);
}

void plan_and_answer(const Inputs& in, const FlightClock& flight_clock, Seconds away, Answer& out) {
    const Universe universe = read_universe(in);
    const Account account = read_account(in);
    FlightOptions options = read_flight_options(in);
    options.hold_hours = allowed_hours(options.mission, options.hold_hours);
    FleetSaveRequest request{.from = in[route::from],
                             .mission = options.mission,
                             .away = away,
                             .tolerance = in[tolerance],
                             .one_way = in[one_way] || options.mission == Mission::Deployment,
                             .own_places = read_deployment_targets(in),
                             .skipped = read_empty_systems(in)};
    const Flight flight(in[common::ships], universe, account, options, out.steps());
    const FleetSavePlan plan = plan_fleet_save(flight, request, universe, account);

    out.set(matches, plan.matches);
    // With few places to deploy to, mostly none is at the right distance. A recall is on time from any that
    // is far enough.
    const bool may_recall =
        request.mission == Mission::Deployment && wants_fleet_home(in) && !in.has(route::to_if_given);
    const auto recalled = plan.options.empty() && may_recall
                              ? cheapest_to_recall(flight, request, universe, account)
                              : std::nullopt;
    if (plan.options.empty() && !recalled) {
        answer_no_match(request, plan, out);
    } else {
        request.one_way = request.one_way && !recalled;
        FleetSaveOption best = recalled ? *recalled : plan.options.front();
        out.steps().heading("ogame.fleet_save.cheapest"_t, best.to);
        const Amount distance =
            distance_between(request.from, best.to, universe, skipped_on_the_way(in, best.to), out.steps());
        best.trip = flight.trip(distance, best.throttle, out.steps()); // Recalculated to record the steps
        answer_cheapest(request, best, flight_clock, out);
    }
    if (!out.detailed()) {
        return;
    }
    if (recalled) {
        add_deployments(in, recalled->to, away, flight_clock, out);
        out.add_remark(landing, "ogame.fleet_save.if_recalled"_t);
        out.demote(matches, Prominence::Hidden);
        out.warn({"ogame.fleet_save.needs_recall"_t, {std::min(plan.nearest_miss, Seconds(max_amount))}});
        offer_wider_tolerance(plan, out);
    }
    if (!plan.options.empty()) {
        out.add(options_table(in, request, plan, flight_clock));
        out.note(request.mission == Mission::Deployment ? "ogame.fleet_save.own_places_only"_t
                                                        : "ogame.fleet_save.same_distance"_t);
    }
    if (options.hold_hours != in[route::hold_hours]) {
        out.note(holds(options.mission) ? "ogame.fleet_save.shortest_stay"_t : "ogame.fleet_save.no_stay"_t);
    }
    if (request.mission == Mission::Transport && !request.one_way) {
        out.warn("ogame.fleet_save.unloads"_t);
    }
    warn_of_mission(in[common::ships], options, account, out);
    if (request.mission == Mission::Recycling && in[common::ships][id::recycler] == 0) {
        out.add_action({"ogame.fleet_save.deploy_instead"_t, {{route::mission, Mission::Deployment}}});
    }
    if (universe.skips_systems && request.skipped.empty()) {
        out.warn("ogame.fleet_save.skipped"_t);
    }
}

Result<Seconds> read_time_away(const Inputs& in, const FlightClock& flight_clock) {
    const Result<std::optional<Seconds>> away = flight_clock.read(in, back_at);
    if (!away) {
        return fail(away.error());
    }
    if (!*away) {
        return fail({"clock.error.time"_t, {excerpt(in[back_at])}}, std::string(back_at.name));
    }
    return **away;
}

void answer(const Inputs& in, Answer& out) {
    if (const Result<void> checked = check_route(in).and_then([&] { return check_flying_ships(in); });
        !checked) {
        out.refuse(checked.error());
        return;
    }
    if (in[common::ships].empty()) {
        out.refuse(common::ships.name, "ogame.route.no_ships"_t);
        return;
    }
    const auto flight_clock = read_flight_clock(in);
    const auto away =
        flight_clock.and_then([&in](const FlightClock& known) { return read_time_away(in, known); });
    if (!away) {
        out.refuse(away.error());
        return;
    }
    if (out.detailed() && wants_fleet_home(in)) {
        out.set(recall, flight_clock->format(recall_for_home(*away)));
        out.add_remark(recall, "ogame.fleet_save.recall_any"_t);
        if (in.has(route::to_if_given)) { // The player asked for this table, so it comes first
            add_deployments(in, in[route::to_if_given], *away, *flight_clock, out);
        }
    }
    plan_and_answer(in, *flight_clock, *away, out);
    if (out.detailed()) {
        flight_clock->explain(*away, out);
    }
}

} // namespace

Calculator declaration() {
    // The times come first, because they change every night and a long fleet would push them off a phone's
    // screen.
    Section times{.fields =
                      with_mission_fields({route::from, route::departure, back_at, tolerance, one_way})};
    times.fields.insert(times.fields.end(), {empty_systems_field(), flying_ships_field()});
    return {
        .id = calculator_id::fleet_save,
        .form = make_flight_form({times,
                                  {.title = "ogame.fleet_save.by_recall"_t,
                                   .fields = {Field(account_input::own_destination).when(may_deploy)},
                                   .collapsed = true}},
                                 std::to_array<const Input*>({&route::own_places})),
        .needs = {part::player(), part::lifeform_totals(), origin_part(), part::ships_to_send(),
                  own_places_part()},
        .results = {&destination, &throttle, &fuel, &landing, &away_seconds, &free_cargo, &matches, &recall},
        .example =
            R"({"ships": {"203": 120, "206": 80, "207": 40, "209": 20}, "mission": "recycling", "departure": "23:00", "back_at": "07:30"})",
        .answer = answer,
        .max_answers = 1 << 10};
}

} // namespace vzorce::ogame::fleet_save_calculator
