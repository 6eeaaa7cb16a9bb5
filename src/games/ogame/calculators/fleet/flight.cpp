#include "games/ogame/calculators/fleet/fleet.h"
#include "games/ogame/calculators/fleet/route.h"
#include "games/ogame/calculators/fleet/schedule.h"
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
constexpr Output homecoming{"return"};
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
struct Journey {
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

Table throttles_table(const Journey& journey, int step, const Schedule& schedule) {
    Table table{
        .title = "ogame.flight.throttles"_t,
        .columns = {"ogame.in.speed_percent"_t, "ogame.flight.out.seconds"_t, "ogame.flight.out.fuel"_t}};
    if (schedule.departure) {
        table.columns.emplace_back("ogame.flight.out.arrival"_t);
    }
    if (journey.returns) {
        table.columns.emplace_back(schedule.departure ? "ogame.flight.out.return"_t
                                                      : "ogame.flight.out.round_trip_seconds"_t);
    }
    for (int throttle = full_throttle; throttle > 0; throttle -= step) {
        const Trip trip = journey.flight.trip(journey.distance, throttle);
        if (!fits(trip.fuel)) {
            continue;
        }
        Row& row = table.rows.emplace_back(
            Row{.cells = {as_percent(throttle), as_duration(trip.seconds), fuel_cell(trip.fuel, trip)},
                .marked = throttle == journey.throttle,
                .action = Action{"ogame.flight.use_throttle"_t, {{route::throttle, throttle}}}});
        if (schedule.departure) {
            row.cells.emplace_back(schedule.format_briefly(trip.seconds));
        }
        if (journey.returns) {
            const Seconds away = journey.time_away(trip);
            row.cells.push_back(schedule.departure ? schedule.format_briefly(away) : as_duration(away));
        }
    }
    return table;
}

Chart fuel_chart(const Journey& journey, int step) {
    const auto point_of = [](const Trip& trip) {
        return Point{static_cast<double>(trip.seconds), static_cast<double>(trip.fuel)};
    };
    Series curve{.name = "ogame.flight.out.fuel"_t};
    for (int throttle = full_throttle; throttle > 0; throttle -= step) {
        const Trip trip = journey.flight.trip(journey.distance, throttle);
        if (fits(trip.fuel) && (curve.points.empty() || curve.points.back().x < point_of(trip).x)) {
            curve.points.push_back(point_of(trip));
        }
    }
    return {.title = "ogame.flight.curve"_t,
            .x = {"ogame.flight.out.seconds"_t, Unit::Seconds},
            .y = {"ogame.flight.out.fuel"_t},
            .series = {std::move(curve)},
            .markers = {
                {{"ogame.flight.at_throttle"_t, {as_percent(journey.throttle)}}, point_of(journey.trip)}}};
}

Table ships_table(const Flight& flight, const Account& account, Ruleset ruleset) {
    Table table{.title = "ogame.in.ships"_t,
                .columns = {"ogame.flight.ship"_t, "ogame.flight.ship_speed"_t, "ogame.flight.drive"_t,
                            "ogame.flight.consumption"_t, "ogame.flight.hourly"_t, "ogame.flight.hold"_t}};
    for (const Flight::Squadron& squadron : flight.squadrons()) {
        table.rows.push_back({.cells = {name_of(squadron.ship), squadron.speed,
                                        name_of(drive_of(squadron.ship, account.research, ruleset)->research),
                                        squadron.fuel_rate, holding_rate(squadron.fuel_rate), squadron.cargo},
                              .marked = squadron.speed == flight.speed() && flight.squadrons().size() > 1});
    }
    return table;
}

void add_recalls(Seconds one_way, const Schedule& schedule, Answer& out) {
    Table table{.title = "ogame.flight.recalls"_t,
                .columns = {"ogame.flight.flown"_t, "ogame.flight.away"_t}};
    if (schedule.departure) {
        table.columns.insert(table.columns.end(), {"ogame.flight.recall"_t, "ogame.flight.out.return"_t});
    }
    for (const int minutes : {1, 10, 30, 60, 120, 240, 480}) {
        const Seconds flown = minutes * seconds_per_minute;
        if (flown >= one_way) {
            break;
        }
        Row& row = table.rows.emplace_back(Row{{as_duration(flown), as_duration(home_after_recall(flown))}});
        if (schedule.departure) {
            row.cells.insert(row.cells.end(), {schedule.format_briefly(flown),
                                               schedule.format_briefly(home_after_recall(flown))});
            row.action =
                Action{"ogame.flight.use_recall"_t, {{recall_at, '+' + std::to_string(minutes) + "min"}}};
        }
    }
    if (!table.rows.empty()) {
        out.add(std::move(table));
    }
}

void answer_arrive_at(Seconds wanted, Seconds one_way, const Schedule& schedule, Answer& out) {
    if (wanted < one_way) {
        out.warn({"ogame.flight.too_slow"_t, {as_duration(one_way - wanted)}});
    } else {
        out.set(departure_needed, schedule.format(wanted - one_way));
    }
}

void answer_recall_at(Seconds flown, Seconds one_way, const Schedule& schedule, Answer& out) {
    if (flown >= one_way) {
        out.warn({"ogame.flight.recall_too_late"_t, {schedule.format(one_way)}});
        return;
    }
    const Seconds away = out.steps().record_in(Unit::Seconds, "ogame.step.home_after_recall"_t,
                                               home_after_recall(flown), as_duration(flown));
    out.set(return_if_recalled,
            out.steps().record("ogame.flight.out.return_if_recalled"_t, schedule.format(away)));
}

void answer_home_at(Seconds away, Seconds one_way, const Schedule& schedule, Answer& out) {
    if (recall_for_home(away) >= one_way) {
        out.warn({"ogame.flight.too_short"_t, {schedule.format(home_after_recall(one_way))}});
        return;
    }
    const Seconds flown = out.steps().record_in(Unit::Seconds, "ogame.step.recall_for_home"_t,
                                                recall_for_home(away), as_duration(away));
    out.set(recall_needed, out.steps().record("ogame.flight.out.recall_needed"_t, schedule.format(flown)));
}

void answer_clock(const Inputs& in, const Journey& journey, const Schedule& schedule, Answer& out) {
    struct Question {
        const InputOf<std::string>* time;
        void (*answer)(Seconds elapsed, Seconds one_way, const Schedule& schedule, Answer& out);
    };
    const Seconds away = journey.time_away(journey.trip);
    if (schedule.departure) {
        out.set(arrival, schedule.format(journey.trip.seconds));
        if (journey.returns) {
            out.set(homecoming, schedule.format(away));
        }
        schedule.explain(away, out);
    }
    for (const auto& question :
         {Question{&arrive_at, answer_arrive_at}, Question{&recall_at, answer_recall_at},
          Question{&home_at, answer_home_at}}) {
        const auto elapsed = schedule.read(in, *question.time);
        if (!elapsed) {
            out.refuse(elapsed.error());
        } else if (*elapsed) {
            question.answer(**elapsed, journey.trip.seconds, schedule, out);
        }
    }
}

void add_cautions(const Inputs& in, const Journey& journey, Answer& out) {
    const Mission mission = in[route::mission];
    check_tank(journey.trip, out);
    if (mission == Mission::Expedition && in[route::to].position != deep_space) {
        out.warn({"ogame.flight.not_deep_space"_t, {deep_space}});
    }
    if (mission == Mission::Deployment) {
        out.note("ogame.flight.deployment"_t);
    }
    if (journey.trip.holding_fuel > 0) {
        out.remark(fuel, {"ogame.flight.with_holding"_t, {journey.trip.all_fuel()}});
    }
    if (is_current(in) && in[common::player_class] == PlayerClass::General) {
        out.note({"ogame.flight.general"_t, {as_percent(in[common::general_fuel_percent])}});
    }
    out.note("ogame.flight.paid_once"_t);
}

void set_results(const Journey& journey, Ruleset ruleset, Answer& out) {
    out.blame(common::ships.name);
    out.set(seconds, journey.trip.seconds);
    out.set(fuel, journey.trip.fuel);
    out.set(holding_fuel, journey.trip.holding_fuel);
    out.set(distance, journey.distance);
    out.set(speed, journey.flight.speed());
    out.set(cargo, journey.flight.cargo());
    if (journey.returns) {
        out.set(round_trip_seconds, journey.time_away(journey.trip));
    }
    if (ruleset == Ruleset::Classic) {
        out.set(free_cargo, journey.trip.free_cargo);
    }
}

void answer(const Inputs& in, Answer& out) {
    const Universe universe = read_universe(in);
    const Account account = read_account(in);
    if (const Result<void> checked = check_flight(in, account); !checked) {
        out.refuse(checked.error());
        return;
    }
    Orders orders = read_orders(in);
    orders.speed = in.has(route::known_speed) ? in.find(route::known_speed) : orders.speed;
    if (in[common::ships].empty() && !orders.speed) {
        out.refuse(common::ships.name, "ogame.route.no_ships"_t);
        return;
    }

    Flight flight(in[common::ships], universe, account, orders, out.steps());
    out.steps().heading("ogame.flight.whole_fleet"_t);
    Journey journey{.flight = std::move(flight),
                    .distance =
                        distance_between(in[route::from], in[route::to], universe,
                                         universe.classic() ? 0 : in[route::skipped_systems], out.steps()),
                    .throttle = static_cast<int>(in[route::throttle]),
                    .returns = orders.mission != Mission::Deployment};
    journey.trip = journey.flight.trip(journey.distance, journey.throttle, out.steps());

    set_results(journey, universe.ruleset, out);
    if (!out.detailed()) {
        return;
    }

    const auto schedule = read_schedule(in);
    if (!schedule) {
        out.refuse(schedule.error());
        return;
    }
    answer_clock(in, journey, *schedule, out);
    out.add(throttles_table(journey, throttle_step(account), *schedule));
    if (!journey.flight.squadrons().empty()) {
        out.add(fuel_chart(journey, throttle_step(account)));
    }
    add_recalls(journey.trip.seconds, *schedule, out);
    if (!journey.flight.squadrons().empty()) {
        out.add(ships_table(journey.flight, account, universe.ruleset));
    }
    if (orders.mission != Mission::Recycling ||
        in[route::to].position != deep_space) { // Pathfinders harvest deep space
        check_orders(in[common::ships], orders, account, out);
    }
    add_cautions(in, journey, out);
}

} // namespace

Calculator declaration() {
    return {.id = "ogame.flight",
            .form = make_flight_form(
                {{.fields = with_orders({Field(route::from).in_profile(), route::to,
                                         Field(route::skipped_systems).when(may_skip_systems),
                                         flying_ships_field(), route::throttle, route::departure})},
                 {.title = "ogame.flight.timing"_t,
                  .fields = {arrive_at, recall_at, home_at, route::known_speed},
                  .folded = true}}),
            .results = {&seconds, &fuel, &arrival, &homecoming, &departure_needed, &return_if_recalled,
                        &recall_needed, &round_trip_seconds, &holding_fuel, &distance, &speed, &cargo,
                        &free_cargo},
            .example = R"({"to": "3:240:4", "ships": {"203": 120, "206": 30}})",
            .answer = answer,
            .max_answers = 1 << 17};
}

} // namespace vzorce::ogame::flight_calculator
