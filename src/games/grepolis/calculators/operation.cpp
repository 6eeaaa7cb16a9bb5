// When each of many commands must leave, to arrive together or in order.
#include "core/base/json.h"
#include "core/time/zone_text.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/commands.h"
#include "games/grepolis/calculators/forum.h"
#include "games/grepolis/calculators/timing_inputs.h"
#include "games/grepolis/calculators/unit_list.h"
#include "games/grepolis/rules/timing.h"

#include <algorithm>

namespace vzorce::grepolis::operation_calculator {
namespace {

constexpr auto lead_time = input::duration("lead_seconds", 0s, 24h).with_default(5min);

constexpr Output status{"status", Prominence::Headline};
constexpr Output next_departure{"next_departure", Prominence::Headline};
constexpr Output countdown{"countdown_seconds", Prominence::Headline, Unit::Seconds};
constexpr Output first_arrival{"first_arrival"};
constexpr Output last_arrival{"last_arrival"};
constexpr Output longest{"longest_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output late_commands{"late_commands", Prominence::Hidden};
constexpr Output night_attacks{"night_attacks", Prominence::Hidden};
constexpr Output departure_list{"departures", Prominence::Hidden};
constexpr Output forum_code{"forum_code", Prominence::Hidden};

struct Departure {
    const Command* command;
    Amount number; ///< In the player's list, from 1
    ClockTime leaves;
    ClockTime arrives;
    Night at_night;
};

struct Schedule {
    Clock clock;
    std::vector<Departure> departures; ///< The earliest first
    bool follows_clock;                ///< No arrival is set, so the plan moves on with the present

    [[nodiscard]] bool is_late(const Departure& departure) const {
        return clock.now && departure.leaves - *clock.now < 0s;
    }
    [[nodiscard]] Message briefly(ClockTime time) const {
        // Counting from the earlier of the two keeps a weekday from meaning two days.
        const ClockTime first = departures.front().leaves;
        return clock.format_briefly(time, is_late(departures.front()) ? first : clock.now.value_or(first));
    }
};

/// The earliest arrival that leaves the player time to send the first command.
ClockTime soonest_arrival(const std::vector<Command>& commands, ClockTime now, Seconds lead) {
    const auto head_start = [](const Command& command) { return command.travel - command.delay; };
    return now + lead + head_start(*std::ranges::max_element(commands, {}, head_start));
}

bool knows_night(const Inputs& in) {
    return in.has(night_start) && in.has(night_end);
}

Result<Schedule> read_schedule(const Inputs& in, const std::vector<Command>& commands) {
    const auto clock = read_clock(in);
    if (!clock) {
        return fail(clock.error());
    }
    const auto wanted = read_arrival(in, *clock);
    if (!wanted) {
        return fail(wanted.error());
    }
    if (!*wanted && !clock->now) {
        return fail("grepolis.error.no_arrival"_t, std::string(arrival_time.name));
    }
    const ClockTime start = *wanted ? **wanted : soonest_arrival(commands, *clock->now, in[lead_time]);
    const NightHours hours = knows_night(in) ? NightHours{in[night_start], in[night_end]} : NightHours();
    Schedule schedule{*clock, {}, !*wanted};
    for (const Command& command : commands) {
        const ClockTime arrives = start + command.delay;
        schedule.departures.push_back(
            {&command, std::ssize(schedule.departures) + 1, arrives - command.travel, arrives,
             command.support ? Night::No : night_at(arrives.instant, in[random_shift], hours, clock->zone)});
    }
    std::ranges::stable_sort(schedule.departures, {},
                             [](const Departure& each) { return each.leaves.instant; });
    return schedule;
}

Quantity kind_of(const Departure& departure) {
    switch (departure.at_night) {
    case Night::Yes: return Quantity("grepolis.operation.at_night"_t).with_tone(Tone::Bad);
    case Night::Possibly: return Quantity("grepolis.operation.near_night"_t).with_tone(Tone::Bad);
    case Night::No: break;
    }
    return departure.command->support ? "grepolis.operation.support"_t : "grepolis.column.attack"_t;
}

Quantity pace_of(const Command& command) {
    return command.slowest ? Quantity(name_of(*command.slowest)) : Quantity();
}

Quantity time_left(const Schedule& schedule, const Departure& departure) {
    if (schedule.is_late(departure)) {
        return Quantity("grepolis.operation.too_late"_t).with_tone(Tone::Bad);
    }
    if (!schedule.clock.now) {
        return {};
    }
    const Seconds left = departure.leaves - *schedule.clock.now;
    return schedule.follows_clock ? left : as_countdown(left);
}

Table departures_table(const Schedule& schedule, const Departure* next) {
    Table table{.title = {"grepolis.operation.departures"_t,
                          {schedule.clock.format_zone(schedule.departures.front().leaves)}},
                .columns = {"grepolis.in.town"_t, "grepolis.column.leaves"_t, "grepolis.column.time_left"_t,
                            "grepolis.column.arrives"_t, "grepolis.column.command"_t,
                            "grepolis.column.slowest"_t, "grepolis.out.seconds"_t}};
    for (const Departure& departure : schedule.departures) {
        const Command& command = *departure.command;
        table.rows.push_back({.cells = {command.name, schedule.briefly(departure.leaves),
                                        time_left(schedule, departure), schedule.briefly(departure.arrives),
                                        kind_of(departure), pace_of(command), command.travel},
                              .highlighted = &departure == next});
    }
    return table;
}

Quantity forum_town(const Command& command) {
    if (command.origin != nullptr && command.origin->has(town::game_id)) {
        return town::forum_code(*command.origin);
    }
    if (command.origin != nullptr && !(*command.origin)[town::name].empty()) {
        return forum::text((*command.origin)[town::name]);
    }
    const auto* typed = std::get_if<std::string>(&command.name.content);
    return typed != nullptr ? forum::text(*typed) : command.name;
}

Quantity describe_army(const Counts& army) {
    const std::optional<Message> list = list_units(army);
    return list ? Quantity(*list) : Quantity();
}

/// Starts with a space, unless nothing is known.
std::string forum_target(const Inputs& in) {
    if (in.has(target_id)) {
        return ' ' + town::forum_code(in[target_id]);
    }
    std::string target = in[target_town].empty() ? "" : ' ' + forum::text(in[target_town]);
    if (in.has(to_place.x) && in.has(to_place.y)) {
        target += " (" + std::to_string(in[to_place.x]) + ':' + std::to_string(in[to_place.y]) + ')';
    }
    return target;
}

Quantity forum_post(const Inputs& in, const Schedule& schedule) {
    std::string target = forum_target(in);
    target += in[target_owner].empty() ? "" : ' ' + forum::player_link(in[target_owner]);
    Table table{.title = {"grepolis.forum.operation"_t, {target}},
                .columns = {"grepolis.in.town"_t, "grepolis.column.command"_t, "grepolis.column.slowest"_t,
                            "grepolis.column.leaves"_t, "grepolis.column.arrives"_t,
                            "grepolis.column.army"_t}};
    for (const Departure& departure : schedule.departures) {
        table.rows.push_back(
            {.cells = {forum_town(*departure.command), kind_of(departure), pace_of(*departure.command),
                       schedule.clock.format(departure.leaves), schedule.clock.format(departure.arrives),
                       describe_army(departure.command->army)}});
    }
    return forum::table(table);
}

Json departures_json(const Schedule& schedule) {
    Json list = Json::array();
    for (const Departure& departure : schedule.departures) {
        Json& entry = list.emplace_back(Json::object());
        entry["command"] = departure.number;
        entry["seconds"] = departure.command->travel.count();
        if (departure.leaves.has_date) {
            entry["leaves"] = departure.leaves.instant.time_since_epoch().count();
            entry["arrives"] = departure.arrives.instant.time_since_epoch().count();
        }
    }
    return list;
}

/// Two arrivals keep their order only if both shifts together cannot close the gap.
void check_order(const Inputs& in, const std::vector<Command>& commands, Answer& out) {
    const Seconds safe_gap = 2 * in[random_shift] + 1s;
    std::vector<Seconds> delays(commands.size());
    std::ranges::transform(commands, delays.begin(), &Command::delay);
    std::ranges::sort(delays);
    const auto may_swap = [&](Seconds earlier, Seconds later) {
        return earlier < later && later - earlier < safe_gap;
    };
    if (std::ranges::adjacent_find(delays, may_swap) != delays.end()) {
        out.warn({"grepolis.operation.may_swap"_t, {safe_gap}});
        if (in[arrival_gap] > 0s && in[arrival_gap] < safe_gap) {
            out.add_action({{"grepolis.operation.widen_gap"_t, {safe_gap}}, {{arrival_gap, safe_gap}}});
        }
    }
    out.note({"grepolis.operation.shift"_t, {in[random_shift]}});
}

void explain(const Inputs& in, const std::vector<Command>& commands, const Schedule& schedule, Answer& out) {
    const Clock& clock = schedule.clock;
    const auto [first, last] = std::ranges::minmax(
        schedule.departures, {}, [](const Departure& each) { return each.arrives.instant; });
    out.set(first_arrival, clock.format(first.arrives));
    if (last.arrives.instant != first.arrives.instant) {
        out.set(last_arrival, clock.format(last.arrives));
    }
    out.set_structure(departure_list, departures_json(schedule));
    const Quantity post = forum_post(in, schedule);
    out.set(forum_code, post);
    out.add_action({.label = "grepolis.operation.copy"_t, .copies = post});

    const bool is_open = in[arrival_time].empty() || schedule.is_late(schedule.departures.front());
    if (is_open && clock.now->has_date) {
        const Instant soonest = soonest_arrival(commands, *clock.now, in[lead_time]).instant;
        out.add_action(
            {"grepolis.operation.take_soonest"_t, {{arrival_time, write_instant(soonest, clock.zone)}}});
    }
    if (in[arrival_time].empty()) {
        out.warn("grepolis.operation.follows_clock"_t);
    }
    if (std::ranges::any_of(commands, &Command::estimated)) {
        out.warn("grepolis.operation.estimated"_t);
    }
    check_order(in, commands, out);
    for (const auto& warning :
         {clock.warning, clock.describe_offset_change(schedule.departures.front().leaves, last.arrives)}) {
        if (warning) {
            out.warn(*warning);
        }
    }
    out.note(knows_night(in) ? "grepolis.operation.night_zone"_t : "grepolis.operation.night_unknown"_t);
}

Quantity status_of(Amount late, Amount at_night) {
    if (late > 0) {
        return Quantity(Message("grepolis.operation.some_late"_t, {late})).with_tone(Tone::Bad);
    }
    if (at_night > 0) {
        return Quantity(Message("grepolis.operation.some_at_night"_t, {at_night})).with_tone(Tone::Bad);
    }
    return Quantity("grepolis.operation.ready"_t).with_tone(Tone::Good);
}

void answer(const Inputs& in, Answer& out) {
    const auto commands = read_commands(in, out);
    const auto schedule = commands.and_then([&](const auto& list) { return read_schedule(in, list); });
    if (!schedule) {
        out.refuse(schedule.error());
        return;
    }
    const std::vector<Departure>& departures = schedule->departures;
    const auto next =
        std::ranges::find_if(departures, [&](const Departure& each) { return !schedule->is_late(each); });
    const Amount late = next - departures.begin();
    const Amount at_night =
        std::ssize(departures) - std::ranges::count(departures, Night::No, &Departure::at_night);
    out.set(late_commands, late);
    out.set(night_attacks, at_night);
    out.steps().heading("grepolis.operation.title"_t);
    out.set(longest, out.steps().record("grepolis.out.longest_seconds"_t,
                                        std::ranges::max_element(*commands, {}, &Command::travel)->travel));
    const bool has_next = next != departures.end();
    if (has_next && schedule->clock.now) {
        out.set(countdown, time_left(*schedule, *next));
    }
    if (!out.detailed()) {
        return;
    }
    out.set(status, status_of(late, at_night));
    if (has_next) {
        out.set(next_departure, schedule->briefly(next->leaves));
        out.add_remark(next_departure, {"grepolis.operation.from"_t, {next->command->name}});
    }
    out.add(departures_table(*schedule, has_next ? &*next : nullptr));
    explain(in, *commands, *schedule, out);
}

Form form() {
    return Form({{.fields = {arrival_time,
                             Field(lead_time).when([](const Inputs& in) { return in[arrival_time].empty(); }),
                             arrival_gap}},
                 {.title = "grepolis.section.target"_t,
                  .fields = {target_town, to_place.x, to_place.y, to_place.island_type, to_place.slot,
                             target_id, target_owner}},
                 {.title = "grepolis.in.commands"_t, .fields = {command_list}},
                 {.title = "grepolis.section.world"_t,
                  .fields = {world_speed, unit_speed, night_start, night_end, older_heroes},
                  .collapsed = true},
                 clock_section(),
                 {.title = "grepolis.in.towns"_t, .fields = {Field(towns).as_tabs()}, .collapsed = true}});
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::operation,
            .form = form(),
            .needs = {part::player(), part::all_towns(), commands_of_towns()},
            .results = {&status, &next_departure, &countdown, &first_arrival, &last_arrival, &longest,
                        &late_commands, &night_attacks, &departure_list, &forum_code},
            .example = R"({"arrival": "tomorrow 9:00", "gap_seconds": 30,
                           "to_town": "Ithaka", "to_x": 512, "to_y": 495, "to_island_type": 3, "to_slot": 7})",
            .answer = answer,
            .max_answers = 1 << 12};
}

} // namespace vzorce::grepolis::operation_calculator
