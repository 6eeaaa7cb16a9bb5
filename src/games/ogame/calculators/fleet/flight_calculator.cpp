#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/fleet/flight_clock.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"

#include <string>

namespace vzorce::ogame::flight_calculator {
namespace {

constexpr auto arrive_at = input::line("arrive_at");
constexpr auto recall_at = input::line("recall_at");
constexpr auto home_at = input::line("home_at");

constexpr Output seconds{"seconds", Prominence::Headline, Unit::Seconds};
constexpr Output fuel{"fuel", Prominence::Headline};
constexpr Output arrival{"arrival"};
constexpr Output return_time{"return"};
constexpr Output departure_needed{"departure_needed"};
constexpr Output return_if_recalled{"return_if_recalled"};
constexpr Output recall_needed{"recall_needed"};
constexpr Output round_trip_seconds{"round_trip_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output holding_fuel{"holding_fuel"};
constexpr Output distance{"distance"};
constexpr Output speed{"speed"};
constexpr Output cargo{"cargo"};
constexpr Output free_cargo{"free_cargo"};

/// One flight that the player asks about.
struct PlannedFlight {
    Flight flight;
    Amount distance;
    int throttle;
    bool returns;
    Trip trip{};

    [[nodiscard]] Seconds time_away(const Trip& flown) const {
        return returns ? flight.round_trip(flown.seconds) : flown.seconds;
    }
};

bool may_skip_systems(const Inputs& in) {
    return is_current(in) && (in[common::skips_systems] || in[route::skipped_systems] > 0);
}

Result<void> check_flight(const Inputs& in, const Account& account) {
    return check_route(in).and_then([&] { return check_flying_ships(in); }).and_then([&] {
        return check_throttle(in[route::throttle], account);
    });
}

Table throttles_table(const PlannedFlight& planned, int step, const FlightClock& flight_clock) {
    Table table{
        .title = "ogame.flight.throttles"_t,
        .columns = {"ogame.in.speed_percent"_t, "ogame.flight.out.seconds"_t, "ogame.flight.out.fuel"_t}};
    if (flight_clock.departure) {
        table.columns.emplace_back("ogame.flight.out.arrival"_t);
    }
    if (planned.returns) {
        table.columns.emplace_back(flight_clock.departure ? "ogame.flight.out.return"_t
                                                          : "ogame.flight.out.round_trip_seconds"_t);
    }
    for (int throttle = full_throttle; throttle > 0; throttle -= step) {
        const Trip trip = planned.flight.trip(planned.distance, throttle);
        if (!fits(trip.fuel)) {
            continue;
        }
        Row& row = table.rows.emplace_back(
            Row{.cells = {as_percent(throttle), trip.seconds, fuel_cell(trip.fuel, trip)},
                .highlighted = throttle == planned.throttle,
                .action = Action{"ogame.flight.use_throttle"_t, {{route::throttle, throttle}}}});
        if (flight_clock.departure) {
            row.cells.emplace_back(flight_clock.format_briefly(trip.seconds));
        }
        if (planned.returns) {
            const Seconds away = planned.time_away(trip);
            row.cells.push_back(flight_clock.departure ? Quantity(flight_clock.format_briefly(away))
                                                       : Quantity(away));
        }
    }
    return table;
}

Chart fuel_chart(const PlannedFlight& planned, int step) {
    const auto point_of = [](const Trip& trip) {
        return Point{static_cast<double>(trip.seconds.count()), static_cast<double>(trip.fuel)};
    };
    Series curve{.name = "ogame.flight.out.fuel"_t};
    for (int throttle = full_throttle; throttle > 0; throttle -= step) {
        const Trip trip = planned.flight.trip(planned.distance, throttle);
        if (fits(trip.fuel) && (curve.points.empty() || curve.points.back().x < point_of(trip).x)) {
            curve.points.push_back(point_of(trip));
        }
    }
    return {.title = "ogame.flight.curve"_t,
            .x = {"ogame.flight.out.seconds"_t, Unit::Seconds},
            .y = {"ogame.flight.out.fuel"_t},
            .series = {std::move(curve)},
            .markers = {
                {{"ogame.flight.at_throttle"_t, {as_percent(planned.throttle)}}, point_of(planned.trip)}}};
}

Table ships_table(const Flight& flight, const Account& account, Ruleset ruleset) {
    Table table{.title = "ogame.in.ships"_t,
                .columns = {"ogame.flight.ship"_t, "ogame.flight.ship_speed"_t, "ogame.flight.drive"_t,
                            "ogame.flight.consumption"_t, "ogame.flight.hourly"_t, "ogame.flight.hold"_t}};
    for (const Flight::ShipGroup& group : flight.groups()) {
        table.rows.push_back({.cells = {name_of(group.ship), group.speed,
                                        name_of(drive_of(group.ship, account.research, ruleset)->research),
                                        group.fuel_rate, holding_rate(group.fuel_rate), group.cargo},
                              .highlighted = group.speed == flight.speed() && flight.groups().size() > 1});
    }
    return table;
}

void add_recalls(Seconds one_way, const FlightClock& flight_clock, Answer& out) {
    Table table{.title = "ogame.flight.recalls"_t,
                .columns = {"ogame.flight.flown"_t, "ogame.flight.away"_t}};
    if (flight_clock.departure) {
        table.columns.insert(table.columns.end(), {"ogame.flight.recall"_t, "ogame.flight.out.return"_t});
    }
    for (const int minutes : {1, 10, 30, 60, 120, 240, 480}) {
        const Seconds flown = std::chrono::minutes(minutes);
        if (flown >= one_way) {
            break;
        }
        Row& row = table.rows.emplace_back(Row{{flown, home_after_recall(flown)}});
        if (flight_clock.departure) {
            row.cells.insert(row.cells.end(), {flight_clock.format_briefly(flown),
                                               flight_clock.format_briefly(home_after_recall(flown))});
            row.action =
                Action{"ogame.flight.use_recall"_t, {{recall_at, '+' + std::to_string(minutes) + "min"}}};
        }
    }
    if (!table.rows.empty()) {
        out.add(std::move(table));
    }
}

void answer_arrive_at(Seconds wanted, Seconds one_way, const FlightClock& flight_clock, Answer& out) {
    if (wanted < one_way) {
        out.warn({"ogame.flight.too_slow"_t, {one_way - wanted}});
    } else {
        out.set(departure_needed, flight_clock.format(wanted - one_way));
    }
}

void answer_recall_at(Seconds flown, Seconds one_way, const FlightClock& flight_clock, Answer& out) {
    if (flown >= one_way) {
        out.warn({"ogame.flight.recall_too_late"_t, {flight_clock.format(one_way)}});
        return;
    }
    const Seconds away =
        out.steps().record("ogame.step.home_after_recall"_t, home_after_recall(flown), flown);
    out.set(return_if_recalled,
            out.steps().record("ogame.flight.out.return_if_recalled"_t, flight_clock.format(away)));
}

void answer_home_at(Seconds away, Seconds one_way, const FlightClock& flight_clock, Answer& out) {
    if (recall_for_home(away) >= one_way) {
        out.warn({"ogame.flight.too_short"_t, {flight_clock.format(home_after_recall(one_way))}});
        return;
    }
    const Seconds flown = out.steps().record("ogame.step.recall_for_home"_t, recall_for_home(away), away);
    out.set(recall_needed,
            out.steps().record("ogame.flight.out.recall_needed"_t, flight_clock.format(flown)));
}

void answer_clock(const Inputs& in, const PlannedFlight& planned, const FlightClock& flight_clock,
                  Answer& out) {
    struct Question {
        const InputOf<std::string>* time;
        void (*answer)(Seconds elapsed, Seconds one_way, const FlightClock& flight_clock, Answer& out);
    };
    const Seconds away = planned.time_away(planned.trip);
    if (flight_clock.departure) {
        out.set(arrival, flight_clock.format(planned.trip.seconds));
        if (planned.returns) {
            out.set(return_time, flight_clock.format(away));
        }
        flight_clock.explain(away, out);
    }
    for (const auto& question :
         {Question{&arrive_at, answer_arrive_at}, Question{&recall_at, answer_recall_at},
          Question{&home_at, answer_home_at}}) {
        const auto elapsed = flight_clock.read(in, *question.time);
        if (!elapsed) {
            out.refuse(elapsed.error());
        } else if (*elapsed) {
            question.answer(**elapsed, planned.trip.seconds, flight_clock, out);
        }
    }
}

void add_warnings(const Inputs& in, const PlannedFlight& planned, Answer& out) {
    const Mission mission = in[route::mission];
    warn_of_fuel_capacity(planned.trip, out);
    if (mission == Mission::Expedition && in[route::to].position != deep_space) {
        out.warn({"ogame.flight.not_deep_space"_t, {deep_space}});
    }
    if (mission == Mission::Deployment) {
        out.note("ogame.flight.deployment"_t);
    }
    if (planned.trip.holding_fuel > 0) {
        out.add_remark(fuel, {"ogame.flight.with_holding"_t, {planned.trip.all_fuel()}});
    }
    if (is_current(in) && in[common::player_class] == PlayerClass::General) {
        out.note({"ogame.flight.general"_t, {as_percent(in[common::general_fuel_percent])}});
    }
    out.note("ogame.flight.paid_once"_t);
    if (is_current(in)) {
        out.note("ogame.flight.refund_not_counted"_t);
    }
}

void set_results(const PlannedFlight& planned, Ruleset ruleset, Answer& out) {
    out.set_overflow_input(common::ships.name);
    out.set(seconds, planned.trip.seconds);
    out.set(fuel, planned.trip.fuel);
    out.set(holding_fuel, planned.trip.holding_fuel);
    out.set(distance, planned.distance);
    out.set(speed, planned.flight.speed());
    out.set(cargo, planned.flight.cargo());
    if (planned.returns) {
        out.set(round_trip_seconds, planned.time_away(planned.trip));
    }
    if (ruleset == Ruleset::Classic) {
        out.set(free_cargo, planned.trip.free_cargo);
    }
}

void answer(const Inputs& in, Answer& out) {
    const Universe universe = read_universe(in);
    const Account account = read_account(in);
    if (const Result<void> checked = check_flight(in, account); !checked) {
        out.refuse(checked.error());
        return;
    }
    FlightOptions options = read_flight_options(in);
    options.speed = in.has(route::known_speed) ? in.find(route::known_speed) : options.speed;
    if (in[common::ships].empty() && !options.speed) {
        out.refuse(common::ships.name, "ogame.route.no_ships"_t);
        return;
    }

    Flight flight(in[common::ships], universe, account, options, out.steps());
    out.steps().heading("ogame.flight.whole_fleet"_t);
    PlannedFlight planned{.flight = std::move(flight),
                          .distance = distance_between(in[route::from], in[route::to], universe,
                                                       universe.classic() ? 0 : in[route::skipped_systems],
                                                       out.steps()),
                          .throttle = static_cast<int>(in[route::throttle]),
                          .returns = options.mission != Mission::Deployment};
    planned.trip = planned.flight.trip(planned.distance, planned.throttle, out.steps());

    set_results(planned, universe.ruleset, out);
    if (!out.detailed()) {
        return;
    }

    const auto flight_clock = read_flight_clock(in);
    if (!flight_clock) {
        out.refuse(flight_clock.error());
        return;
    }
    answer_clock(in, planned, *flight_clock, out);
    out.add(throttles_table(planned, throttle_step(account), *flight_clock));
    if (!planned.flight.groups().empty()) {
        out.add(fuel_chart(planned, throttle_step(account)));
    }
    add_recalls(planned.trip.seconds, *flight_clock, out);
    if (!planned.flight.groups().empty()) {
        out.add(ships_table(planned.flight, account, universe.ruleset));
    }
    if (options.mission != Mission::Recycling ||
        in[route::to].position != deep_space) { // Pathfinders harvest deep space
        warn_of_mission(in[common::ships], options, account, out);
    }
    add_warnings(in, planned, out);
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::flight,
            .form = make_flight_form(
                {{.fields = with_mission_fields({route::from, route::to,
                                                 Field(route::skipped_systems).when(may_skip_systems),
                                                 flying_ships_field(), route::throttle, route::departure})},
                 {.title = "ogame.flight.timing"_t,
                  .fields = {arrive_at, recall_at, home_at, route::known_speed},
                  .collapsed = true}}),
            .needs = {part::player(), part::lifeform_totals(), origin_part(), part::ships_to_send()},
            .results = {&seconds, &fuel, &arrival, &return_time, &departure_needed, &return_if_recalled,
                        &recall_needed, &round_trip_seconds, &holding_fuel, &distance, &speed, &cargo,
                        &free_cargo},
            .example = R"({"to": "3:240:4", "ships": {"203": 120, "206": 30}})",
            .answer = answer,
            .max_answers = 1 << 17};
}

} // namespace vzorce::ogame::flight_calculator
