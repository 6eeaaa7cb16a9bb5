// An attack on the player's town: what it can be, who can help in time, and how to dodge it.
#include "core/base/json.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/support.h"
#include "games/grepolis/calculators/timing_inputs.h"
#include "games/grepolis/rules/pace.h"
#include "games/grepolis/rules/timing.h"

#include <algorithm>
#include <set>

namespace vzorce::grepolis::incoming_calculator {
namespace {

constexpr auto seen = input::duration("seen_seconds", 1s, 10'000'000s).optional();
constexpr auto unnoticed = input::duration("unnoticed_seconds", 0s, 10'000'000s).with_default(1min);
constexpr auto leave_before =
    input::duration("leave_before_seconds", 1s, 2 * cancel_window).with_default(1min);
constexpr auto return_after = input::duration("return_after_seconds", 1s, 2 * cancel_window).with_default(5s);

constexpr Output colony_ship{"colony_ship", Prominence::Headline};
constexpr Output towns_in_time{"towns_in_time", Prominence::Headline};
constexpr Output recall_at{"recall_at", Prominence::Headline};
constexpr Output leave_at{"leave_at"};
constexpr Output back_at{"back_at"};
constexpr Output recall_after{"recall_seconds", Prominence::Detail, Unit::Seconds};
constexpr Output colony_ship_fits{"colony_ship_fits", Prominence::Hidden};
constexpr Output only_colony_ship{"only_colony_ship", Prominence::Hidden};
constexpr Output fitting_units{"fitting_units", Prominence::Hidden};

Quantity bonuses_of(const Pace& pace) {
    const SpeedModifiers& modifiers = pace.modifiers;
    const auto bonuses = std::to_array<std::pair<bool, Message>>({
        {modifiers.meteorology, "grepolis.bonus.meteorology"_t},
        {modifiers.cartography, "grepolis.bonus.cartography"_t},
        {modifiers.lighthouse, building_name(id::lighthouse)},
        {modifiers.set_sail, "grepolis.bonus.set_sail"_t},
        {modifiers.movement_boost, "grepolis.bonus.boost"_t},
        {modifiers.atalanta_level > 0, {"grepolis.bonus.atalanta"_t, {modifiers.atalanta_level}}},
        {modifiers.sirens > 0, {"grepolis.bonus.sirens"_t, {modifiers.sirens}}},
        {pace.helmet, "grepolis.bonus.helmet"_t},
    });
    std::optional<Message> list;
    for (const auto& [applies, name] : bonuses) {
        if (applies) {
            list = list ? Message("grepolis.list"_t, {*list, name}) : name;
        }
    }
    return Quantity(list.value_or("grepolis.bonus.none"_t))
        .with_tone(pace.is_unusual() ? Tone::Muted : Tone::Plain);
}

Table paces_table(const std::vector<Pace>& paces, const Rational& pixels) {
    Table table{
        .title = "grepolis.incoming.paces"_t,
        .columns = {"grepolis.column.slowest"_t, "grepolis.column.bonuses"_t, "grepolis.out.seconds"_t}};
    for (const Pace& pace : paces) {
        table.rows.push_back(
            {.cells = {name_of(pace.unit), bonuses_of(pace), travel_time(pace.unit, pixels, pace.modifiers)},
             .highlighted = pace.unit == id::colony_ship});
    }
    return table;
}

Quantity colony_ship_verdict(const std::vector<Pace>& paces) {
    const auto colony = std::ranges::find(paces, id::colony_ship, &Pace::unit);
    if (colony == paces.end()) {
        return paces.empty() ? Quantity("grepolis.attack.unknown"_t).with_tone(Tone::Muted)
                             : Quantity("grepolis.incoming.no"_t).with_tone(Tone::Good);
    }
    if (paces.size() == 1) {
        return Quantity("grepolis.incoming.yes"_t).with_tone(Tone::Bad);
    }
    return colony->is_unusual() ? Quantity("grepolis.incoming.with_bonuses"_t)
                                : Quantity("grepolis.incoming.fits"_t).with_tone(Tone::Bad);
}

Result<void> answer_pace(const Inputs& in, Answer& out) {
    if (!in.has(seen)) {
        out.note("grepolis.incoming.enter_seen"_t);
        return {};
    }
    const auto route = read_route(in, out);
    if (!route) {
        return fail(route.error());
    }
    if (!route->distance) {
        return fail("grepolis.incoming.no_route"_t, std::string(to_place.x.name));
    }
    if (!out.wants(colony_ship_fits) && !out.wants(only_colony_ship)) {
        return {};
    }
    const std::vector<Pace> paces = possible_paces({.distance = *route->distance,
                                                    .destination = route->destination,
                                                    .shortest = in[seen],
                                                    .longest = in[seen] + in[unnoticed],
                                                    .shift = in[random_shift],
                                                    .world = read_world_speeds(in)});
    out.set(colony_ship_fits, std::ranges::count(paces, id::colony_ship, &Pace::unit) > 0);
    out.set(only_colony_ship, paces.size() == 1 && paces.front().unit == id::colony_ship);
    if (!out.detailed()) {
        return {};
    }

    Json keys = Json::array();
    for (const Pace& pace : paces) {
        keys.push_back(unit_type(pace.unit).key);
    }
    out.set_structure(fitting_units, std::move(keys));
    out.set(colony_ship, colony_ship_verdict(paces));
    if (paces.empty()) {
        out.warn("grepolis.incoming.nothing_fits"_t);
    } else {
        out.add(paces_table(paces, route->distance->pixels));
    }
    if (route->distance->estimated) {
        out.warn("grepolis.incoming.estimated"_t);
    }
    out.note("grepolis.incoming.pace_model"_t);
    return {};
}

Result<void> answer_support(const Inputs& in, const Clock& clock, ClockTime attack, Answer& out) {
    if (in[towns].empty() || !from_place.is_given(in)) {
        out.note("grepolis.incoming.enter_towns"_t);
        return {};
    }
    const auto support = read_support(in);
    if (!support) {
        return fail(support.error());
    }
    Table table{.title = {"grepolis.incoming.support"_t, {clock.format_zone(attack)}},
                .columns = {"grepolis.in.town"_t, "grepolis.column.unit"_t, "grepolis.column.leave_by"_t,
                            "grepolis.column.time_left"_t, "grepolis.column.count"_t,
                            "grepolis.out.seconds"_t}};
    std::set<std::size_t> helpers;
    for (const Support& each : *support) {
        const ClockTime deadline = attack - in[random_shift] - 1s - each.travel;
        if (clock.now && deadline - *clock.now < 0s) {
            continue;
        }
        helpers.insert(each.origin);
        if (out.detailed()) {
            table.rows.push_back(
                {.cells = {town::describe(in[towns][each.origin], each.origin), name_of(each.unit),
                           clock.format_briefly(deadline, clock.now.value_or(deadline)),
                           clock.now ? as_countdown(deadline - *clock.now) : Quantity(),
                           each.count ? Quantity(*each.count) : Quantity(), each.travel}});
        }
    }
    if (clock.now) {
        out.set(towns_in_time, helpers.size());
    }
    if (!table.rows.empty()) {
        out.add(std::move(table));
        out.note({"grepolis.incoming.support_model"_t, {in[random_shift]}});
    }
    if (std::ranges::any_of(*support, [](const Support& each) { return !each.count; })) {
        out.warn("grepolis.incoming.units_unknown"_t);
    }
    if (std::ranges::any_of(*support, &Support::estimated)) {
        out.warn("grepolis.incoming.support_estimated"_t);
    }
    return {};
}

void answer_dodge(const Inputs& in, const Clock& clock, ClockTime attack, Seconds away, Answer& out) {
    const ClockTime back = attack + in[return_after];
    const ClockTime start = back - 2 * away;
    const auto briefly = [&](ClockTime time) {
        return clock.format_briefly(time, clock.now.value_or(start));
    };
    out.set(leave_at, briefly(start));
    out.set(recall_at, briefly(start + away));
    out.add_remark(recall_at, {"grepolis.incoming.after_leaving"_t, {briefly(start)}});
    out.set(back_at, briefly(back));
    if (clock.now && start - *clock.now < 0s) {
        out.warn(attack - *clock.now < 0s ? "grepolis.incoming.landed"_t : "grepolis.incoming.dodge_late"_t);
    }
    if (clock.warning) {
        out.warn(*clock.warning);
    }
    out.note({"grepolis.incoming.dodge_model"_t, {away, cancel_window}});
}

Result<void> answer_all(const Inputs& in, Answer& out) {
    const auto clock = read_clock(in);
    const auto attack = clock.and_then([&](const Clock& read) { return read_arrival(in, read); });
    if (!attack) {
        return fail(attack.error());
    }
    if (!*attack && !in.has(seen)) {
        return fail("grepolis.error.no_arrival"_t, std::string(arrival_time.name));
    }
    if (auto pace = answer_pace(in, out); !pace) {
        return pace;
    }
    const Seconds away = time_until_recall(in[leave_before], in[return_after], out.steps());
    if (away > cancel_window) {
        return fail({"grepolis.error.recall"_t, {cancel_window, 2 * cancel_window}},
                    std::string((in[leave_before] > in[return_after] ? leave_before : return_after).name));
    }
    if (*attack && clock->now && in.has(seen) && in[seen] + 1min < **attack - *clock->now) {
        out.warn("grepolis.incoming.seen_too_short"_t);
    }
    out.set(recall_after, away);
    if (!*attack) {
        out.note("grepolis.incoming.enter_arrival"_t);
        return {};
    }
    if (out.detailed()) {
        answer_dodge(in, *clock, **attack, away, out);
    }
    return answer_support(in, *clock, **attack, out);
}

void answer(const Inputs& in, Answer& out) {
    if (const auto done = answer_all(in, out); !done) {
        out.refuse(done.error());
    }
}

Form form() {
    // The player's own bonuses matter only for a time that they read in the game.
    Section route = route_section();
    for (const Input* input : {&meteorology, &cartography, &set_sail, &lighthouse}) {
        route.fields.push_back(Field(*input).when([](const Inputs& in) { return in.has(known_seconds); }));
    }
    return Form({{.fields = {arrival_time, seen,
                             Field(unnoticed).when([](const Inputs& in) { return in.has(seen); })}},
                 route,
                 {.title = "grepolis.section.dodge"_t, .fields = {leave_before, return_after}},
                 places_section(),
                 clock_section(),
                 {.title = "grepolis.in.towns"_t, .fields = {Field(towns).as_tabs()}, .collapsed = true}},
                std::to_array<const Input*>({&from_name, &older_heroes}));
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::incoming,
            .form = form(),
            .needs = {part::player(), part::home_town(), part::all_towns()},
            .results = {&colony_ship, &towns_in_time, &recall_at, &leave_at, &back_at, &recall_after,
                        &colony_ship_fits, &only_colony_ship, &fitting_units},
            .example = R"({"arrival": "+7h 10m", "seen_seconds": 26050,
                           "to_town": "Ithaka", "to_x": 512, "to_y": 495, "to_island_type": 3, "to_slot": 7})",
            .answer = answer,
            .max_answers = 1 << 10};
}

} // namespace vzorce::grepolis::incoming_calculator
