#include "core/base/unicode_text.h"
#include "core/calculator/clock_inputs.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/combat/battle_job.h"
#include "games/ogame/calculators/combat/battle_setup_reader.h"
#include "games/ogame/calculators/combat/calculator_list.h"
#include "games/ogame/calculators/combat/strike_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/calendar.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/joint_attack.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>
#include <cmath>
#include <utility>

namespace vzorce::ogame::strike_calculator {
namespace {

using namespace battle;
using namespace strike_input;

enum class Split : std::uint8_t { Equal, ByFleet };
constexpr std::array<std::string_view, 2> split_names{"equal", "by_fleet"};

constexpr auto recyclers_from = input::coordinates("recyclers_from", route::max_coordinates).optional();
constexpr auto recyclers_delay = input::duration("recyclers_delay", 0s, 1h).with_default(3s);
constexpr auto split = input::choice<Split>("split", split_names);

constexpr Output first_departure{"first_departure", Prominence::Headline};
constexpr Output countdown{"countdown_seconds", Prominence::Headline, Unit::Seconds};
constexpr Output profit{"profit", Prominence::Headline};
constexpr Output landing{"landing"};
constexpr Output seconds{"seconds", Prominence::Detail, Unit::Seconds};
constexpr Output wins{"attacker_wins_percent"};
constexpr Output recyclers{"recyclers"};
constexpr Output recyclers_departure{"recyclers_departure"};
constexpr Output recyclers_late_landing{"recyclers_late_landing"};

/// When the fleets land, and what the player's clock shows.
struct Timetable {
    Clock clock;
    ClockTime landing;

    [[nodiscard]] std::optional<Seconds> time_until(ClockTime time) const {
        return clock.now && time.has_date ? std::optional(time - *clock.now) : std::nullopt;
    }
    [[nodiscard]] bool has_passed(ClockTime time) const { return time_until(time).value_or(0s) < 0s; }
    [[nodiscard]] Quantity time_cell(ClockTime time) const {
        return Quantity(clock.format_briefly(time, clock.now.value_or(landing)))
            .with_tone(has_passed(time) ? Tone::Muted : Tone::Plain);
    }
    [[nodiscard]] Quantity countdown_cell(ClockTime time) const {
        if (has_passed(time)) {
            return Quantity("ogame.strike.too_late"_t).with_tone(Tone::Bad);
        }
        return time_until(time) ? as_countdown(*time_until(time)) : Quantity();
    }
};

/// One line of the timetable.
struct Sortie {
    Message name;
    Flight flight;
    Amount distance;
    int throttle_step;
    ClockTime landing;
    bool joins; ///< Whether it is a part of a joint attack
};

Seconds longest_flight(const BattleSetup& setup) {
    Seconds longest = 0s;
    for (const Fleet& fleet : setup.fleets[Attackers]) {
        longest = std::max(longest, trip_of(fleet, setup).seconds);
    }
    return longest;
}

class StrikeJob : public BattleJob {
public:
    StrikeJob(Inputs in, BattleSetup setup, Timetable timetable)
        : BattleJob(std::move(in), std::move(setup)), times_(std::move(timetable)) {}

private:
    void describe(const BattleReport& report, Answer& answer) const override {
        const BattleSetup& setup = report.setup();
        const Seconds longest = longest_flight(setup);
        const ClockTime first = times_.landing - longest;
        answer.set(first_departure, times_.clock.format(first));
        answer.set(landing, times_.clock.format(times_.landing));
        answer.set(seconds, longest);
        if (times_.has_passed(first)) {
            answer.warn({"ogame.strike.missed"_t, {-*times_.time_until(first)}});
        } else if (const std::optional<Seconds> left = times_.time_until(first)) {
            answer.set(countdown, as_countdown(*left));
        }
        answer.set(profit, as_profit(report.stats[MetricLayout::Profit].mean));
        answer.set(wins, Quantity(report.percent_of(MetricLayout::AttackersWin)).to_places(2));

        std::vector<Sortie> sorties = attacking_sorties(setup);
        if (const Amount count = set_recyclers(report, answer); count > 0) {
            const Sortie& sortie = sorties.emplace_back(recycling_sortie(setup, count));
            const Seconds flight = sortie.flight.seconds(sortie.distance, full_throttle);
            answer.set(recyclers_departure, times_.clock.format(sortie.landing - flight));
            if (times_.has_passed(sortie.landing - flight)) {
                answer.add_remark(recyclers_departure, "ogame.strike.too_late"_t);
                answer.set(recyclers_late_landing,
                           times_.clock.format(times_.clock.now.value_or(first) + flight));
            }
        }
        if (answer.detailed()) {
            add_tables(report, sorties, answer);
            warn_of_drives(setup, answer);
            warn_of_origins(answer);
            explain(first, sorties.front().joins, answer);
        }
    }

    [[nodiscard]] Message name_of_fleet(std::size_t fleet) const {
        return name_or_number(inputs()[battle_input::attackers][fleet][planet_input::name],
                              "ogame.in.attackers.one"_t, fleet + 1);
    }

    void warn_of_origins(Answer& out) const {
        const std::vector<Inputs>& fleets = inputs()[battle_input::attackers];
        for (std::size_t number = 1; number < fleets.size(); ++number) {
            if (!fleets[number][battle_input::mine] && !fleets[number].has(battle_input::from)) {
                out.warn({"ogame.strike.no_origin"_t, {name_of_fleet(number)}});
            }
        }
    }

    /// No ship can be built without its drive, so a level of 0 is one that was not entered.
    void warn_of_drives(const BattleSetup& setup, Answer& out) const {
        for (std::size_t number = 0; const Fleet& fleet : setup.fleets[Attackers]) {
            for (const auto& entry : battle_input::flying(fleet.units)) {
                const ItemId drive =
                    drive_of(entry.id, fleet.account.research, setup.universe.ruleset)->research;
                if (fleet.account.research[drive] == 0) {
                    out.warn({"ogame.strike.no_drive"_t, {name_of_fleet(number), name_of(drive)}});
                    break;
                }
            }
            ++number;
        }
    }

    [[nodiscard]] std::vector<Sortie> attacking_sorties(const BattleSetup& setup) const {
        std::vector<Sortie> sorties;
        for (const Fleet& fleet : setup.fleets[Attackers]) {
            sorties.push_back(
                {name_of_fleet(sorties.size()),
                 Flight(fleet.units, setup.universe, fleet.account, {.mission = Mission::Attack}),
                 *fleet.distance, throttle_step(fleet.account), times_.landing,
                 setup.fleets[Attackers].size() > 1});
        }
        return sorties;
    }

    /// There are enough for the largest field of all runs, because what they leave goes to somebody else.
    static Amount set_recyclers(const BattleReport& report, Answer& out) {
        const BattleSetup& setup = report.setup();
        const Amount hold = cargo_of(id::recycler, setup.universe, setup.first_attacker());
        const Amount field = std::llround(report.stats[MetricLayout::FieldSize].max);
        const Amount count =
            out.steps().record("ogame.battle.step.recyclers"_t, divide_up(field, hold), field, hold);
        out.set(recyclers, count);
        return count;
    }

    [[nodiscard]] Sortie recycling_sortie(const BattleSetup& setup, Amount count) const {
        const Fleet& first = setup.fleets[Attackers].front();
        const std::optional<Place> origin = inputs().find(recyclers_from);
        const Counts ships{{id::recycler, count}};
        return {list_of(ships),
                Flight(ships, setup.universe, first.account, {.mission = Mission::Recycling}),
                origin ? flown_distance(*origin, inputs()[battle_input::to], inputs(), setup.universe)
                       : *first.distance,
                throttle_step(first.account),
                times_.landing + inputs()[recyclers_delay],
                false};
    }

    [[nodiscard]] Row departure_row(Quantity label, const Sortie& sortie, int throttle) const {
        const Trip trip = sortie.flight.trip(sortie.distance, throttle);
        const ClockTime departure = sortie.landing - trip.seconds;
        return {
            {std::move(label), times_.time_cell(departure), times_.countdown_cell(departure),
             sortie.joins ? times_.time_cell(sortie.landing - time_left_to_join(trip.seconds)) : Quantity(),
             fuel_cell(trip.fuel, trip), times_.time_cell(sortie.landing + trip.seconds)}};
    }

    static Table departures_table(Message title, Text first_column) {
        return {.title = std::move(title),
                .columns = {first_column, "ogame.in.departure"_t, "ogame.strike.out.countdown_seconds"_t,
                            "ogame.strike.column.join"_t, "ogame.battle.out.fuel"_t,
                            "ogame.strike.column.home"_t}};
    }

    /// Leaves out the last moment to join, which only a joint attack has.
    static Table trimmed(Table table, const Sortie& sortie) {
        constexpr std::ptrdiff_t join_column = 3;
        if (!sortie.joins) {
            table.columns.erase(table.columns.begin() + join_column);
            for (Row& row : table.rows) {
                row.cells.erase(row.cells.begin() + join_column);
            }
        }
        return table;
    }

    void add_tables(const BattleReport& report, const std::vector<Sortie>& sorties, Answer& out) const {
        const std::size_t fleets = report.setup().fleets[Attackers].size();
        const auto planned_throttle = [&](std::size_t sortie) {
            return sortie < fleets ? report.setup().throttle : full_throttle;
        };
        Table plan = departures_table({"ogame.strike.table.timetable"_t, {inputs()[battle_input::to]}},
                                      "ogame.battle.column.fleet"_t);
        for (const Sortie& sortie : sorties) {
            plan.rows.push_back(departure_row(sortie.name, sortie, planned_throttle(plan.rows.size())));
        }
        out.add(trimmed(std::move(plan), sorties.front()));
        if (fleets > 1) {
            out.add(split_table(report));
        }
        for (std::size_t number = 0; const Sortie& sortie : sorties) {
            Table table = departures_table({"ogame.strike.table.throttles"_t, {sortie.name}},
                                           "ogame.in.speed_percent"_t);
            for (int throttle = full_throttle; throttle > 0; throttle -= sortie.throttle_step) {
                table.rows.push_back(departure_row(as_percent(throttle), sortie, throttle));
                table.rows.back().highlighted = throttle == planned_throttle(number);
            }
            out.add(trimmed(std::move(table), sortie));
            if (number < fleets) {
                warn_of_fuel_capacity(sortie.flight.trip(sortie.distance, planned_throttle(number)), out);
            }
            ++number;
        }
    }

    /// The first attacker fires the missiles and collects all the debris.
    [[nodiscard]] std::vector<Stake> stakes(const BattleReport& report) const {
        const BattleSetup& setup = report.setup();
        std::vector<Stake> all;
        for (const Fleet& fleet : setup.fleets[Attackers]) {
            const double price = setup.worth_of(price_of(fleet.units, setup.universe.ruleset));
            all.push_back({.expenses = report.lost_by_attacker(all.size()) +
                                       setup.worth_of({.deuterium = trip_of(fleet, setup).fuel}),
                           .collected = report.stats[report.simulation.layout().plunder_of(all.size())].mean,
                           .weight = inputs()[split] == Split::ByFleet ? price : 1});
        }
        all.front().expenses +=
            setup.worth_of(price_of({{id::interplanetary_missile, setup.missiles}}, setup.universe.ruleset));
        all.front().collected +=
            setup.worth_of(report.mean(MetricLayout::AttackersReaped)) +
            setup.worth_of(report.mean(MetricLayout::Field)) * setup.harvest_percent / 100;
        return all;
    }

    [[nodiscard]] Table split_table(const BattleReport& report) const {
        Table table{.title = "ogame.strike.table.split"_t,
                    .columns = {"ogame.battle.column.fleet"_t, "ogame.strike.column.transfer"_t,
                                "ogame.fleet_search.out.profit"_t, "ogame.strike.column.expenses"_t,
                                "ogame.strike.column.collected"_t}};
        const std::vector<Stake> all = stakes(report);
        for (const Settlement& settlement : split_profit(all)) {
            const std::size_t fleet = table.rows.size();
            table.rows.push_back(
                {{name_of_fleet(fleet), as_whole(settlement.transfer), as_profit(settlement.profit),
                  as_whole(all[fleet].expenses), as_whole(all[fleet].collected)}});
        }
        return table;
    }

    void explain(ClockTime first, bool joint, Answer& out) const {
        if (times_.clock.warning) {
            out.warn(*times_.clock.warning);
        }
        if (const auto change = times_.clock.describe_offset_change(first, times_.landing)) {
            out.warn(*change);
        }
        if (inputs()[common::skips_systems] && is_current(inputs()) &&
            inputs()[route::empty_systems].empty()) {
            out.warn("ogame.strike.skipped"_t);
        }
        if (joint) {
            out.note("ogame.strike.join"_t);
            out.note("ogame.strike.split"_t);
        }
        out.note({"ogame.schedule.zone"_t, {times_.clock.format(first), times_.clock.zone.name}});
        out.add_action({"ogame.fleet_search.action.simulate"_t, battle_input::attack_changes(inputs()),
                        calculator_id::battle});
    }

    Timetable times_;
};

Result<void> check_fleets(const Inputs& in, const BattleSetup& setup) {
    if (setup.fleets[Attackers].empty()) {
        return fail("ogame.battle.no_attack"_t, std::string(battle_input::attackers.name));
    }
    if (!in.has(battle_input::to)) {
        return fail("ogame.strike.error.no_target"_t, std::string(battle_input::to.name));
    }
    for (std::size_t number = 0; const Fleet& fleet : setup.fleets[Attackers]) {
        const std::string path = "attackers." + std::to_string(number++) + '.';
        if (battle_input::flying(fleet.units).empty()) {
            return fail("ogame.route.no_ships"_t, path + std::string(common::ships.name));
        }
        if (!fleet.distance) {
            return fail("ogame.strike.error.no_origin"_t, path + std::string(battle_input::from.name));
        }
    }
    const Universe& universe = setup.universe;
    return in.has(recyclers_from)
               ? check_place(in[recyclers_from], universe.galaxies, universe.systems, recyclers_from.name)
               : Result<void>();
}

/// Without a landing time, the slowest fleet leaves now.
Result<Timetable> read_timetable(const Inputs& in, const BattleSetup& setup) {
    const Result<Clock> clock = read_clock(in);
    if (!clock) {
        return fail(clock.error());
    }
    if (trim(in[land_at]).empty()) {
        if (!clock->now) {
            return fail("ogame.strike.error.no_time"_t, std::string(land_at.name));
        }
        return Timetable{*clock, *clock->now + longest_flight(setup)};
    }
    const Result<ClockTime> time = clock->read(in[land_at]);
    if (!time) {
        return fail(time.error().message, std::string(land_at.name));
    }
    return Timetable{*clock, *time + in[delay]};
}

Result<std::unique_ptr<AnswerJob>> start(const Inputs& in) {
    Result<BattleSetup> setup = read_battle_setup(in);
    if (!setup) {
        return fail(std::move(setup.error()));
    }
    Result<Timetable> timetable =
        check_fleets(in, *setup).and_then([&] { return read_timetable(in, *setup); });
    if (!timetable) {
        return fail(std::move(timetable.error()));
    }
    auto job = std::make_unique<StrikeJob>(in, std::move(*setup), std::move(*timetable));
    if (const Result<void> checked = job->check_limits(); !checked) {
        return fail(checked.error());
    }
    return job;
}

AccountPart at_own_base(AccountPart part) {
    part.subject = &subject::strike_base;
    return part;
}

} // namespace

Calculator declaration() {
    static const AccountPart origin = at_own_base(*battle_input::attack_origin_part());
    static const AccountPart attack = at_own_base(*battle_input::own_attack_part());
    static const std::string example = battle_input::example_with(R"("land_at": "21:30", "attackers": [
        {"mine": true, "ships": {"203": 45, "206": 150}},
        {"name": "Orion", "from": "3:260:9", "ships": {"207": 40},
         "research": {"109": 12, "110": 11, "111": 12, "115": 10, "117": 8, "118": 7}}])");
    return {.id = calculator_id::strike,
            .form = battle_input::make_battle_form(
                {{.fields = {land_at, delay, battle_input::to, battle_input::from}, .beside_next = true},
                 {.fields = {recyclers_from, recyclers_delay, split}},
                 {.fields = {Field(battle_input::named_attackers).as_tabs()}, .beside_next = true},
                 {.fields = {Field(battle_input::defenders).as_tabs()}}},
                {clock_section()}),
            .needs = {part::player(), part::lifeform_totals(), &origin, &attack},
            .results = {&first_departure, &countdown, &profit, &landing, &seconds, &wins, &recyclers,
                        &recyclers_departure, &recyclers_late_landing},
            .example = example,
            .start = start,
            .max_answers = 64,
            .wide = true};
}

} // namespace vzorce::ogame::strike_calculator
