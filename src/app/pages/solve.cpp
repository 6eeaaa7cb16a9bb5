// The solve panel, which finds the input value that makes a result reach a target.
#include "app/pages/analysis_controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

/// An end of an input's range from here on only stands for "no end", and is not worth showing.
constexpr double astronomical = 1e9;
constexpr double near_overflow = 1e12;
constexpr int all_places = 9;

using Changes = std::vector<std::pair<Path, Json>>;

/// The changes that move the target from one bound to another.
Changes change_of_bound(const Session& state, const std::string& from, std::string_view to) {
    const Json target = at(state.scenario(), {"solve", from});
    return {{{"solve", from}, nullptr}, {Path{"solve"} / to, target.is_null() ? Json("") : target}};
}

Node bound_control(const Session& state, const std::string& bound) {
    const auto choose = [bound](Session& session, std::string_view chosen) {
        session.workspace().set_all(change_of_bound(session, bound, chosen));
    };
    return choice_control(state, "solve.bound",
                          {state.translate("app.solve.bound"_t),
                           {{"at_least", state.translate("app.solve.at_least"_t)},
                            {"at_most", state.translate("app.solve.at_most"_t)}},
                           bound,
                           choose});
}

/// Another result brings its own natural bound.
Node solved_result_picker(const Session& state, const std::string& bound) {
    Choices choices = result_choices(state, {"solve"});
    choices.choose = [bound](Session& session, std::string_view name) {
        Changes changes =
            change_of_bound(session, bound, natural_bound(session, *session.calculator().find_result(name)));
        changes.emplace_back(Path{"solve", "result"}, name);
        session.workspace().set_all(changes);
    };
    return picker(state, "solve.result", std::move(choices));
}

/// Until the player chooses, it shows the end that the solve has chosen.
Node direction_control(const Session& state, const Solve* solve) {
    const Path path{"solve", "find"};
    const std::string_view asked = text_of(at(state.scenario(), path));
    const bool largest =
        asked == "auto" ? solve != nullptr && solve->find() == Find::Largest : asked == "largest";
    return choice_control(
        state, dotted(path),
        {state.translate("app.solve.find"_t),
         {{"smallest", state.translate("app.solve.smallest"_t)},
          {"largest", state.translate("app.solve.largest"_t)}},
         largest ? "largest" : "smallest",
         [path](Session& session, std::string_view end) { session.workspace().set(path, end); }});
}

/// Shows every digit, as a value that is rounded for display may miss the target.
Quantity input_of(const Solve& solve, double value) {
    const Quantity digits = Quantity(value).to_places(all_places);
    const Unit unit = solve.variable().input().unit;
    return unit == Unit::Seconds && value != std::floor(value)
               ? Quantity(Message("core.duration.seconds"_t, {digits}))
               : digits.in(unit);
}

/// Shows enough places to tell on which side of the target the result is.
Quantity result_of(const Solve& solve, double value) {
    const bool met = solve.target().is_met_by(value);
    int places = 2;
    for (double scale = 100;
         places < all_places && solve.target().is_met_by(std::round(value * scale) / scale) != met;) {
        scale *= 10;
        ++places;
    }
    return Quantity(value).in(solve.result().unit).to_places(places);
}

/// Whether the largest value is only where the input's range ends, or where results grow too large to
/// compute.
bool has_no_limit(const Solve& solve, double value) {
    const double max = solve.variable().input().max;
    return solve.find() == Find::Largest && solve.high() == max &&
           (value == max || (value >= near_overflow && !solve.nearest_miss()));
}

struct Outcome {
    std::string value;
    std::string hint{};
    std::optional<double> to_use{};
};

Outcome outcome_of_failure(const Session& state, const Solve& solve) {
    const Quantity low = input_of(solve, solve.low());
    const bool endless = solve.high() >= astronomical && solve.high() == solve.variable().input().max;
    std::string hint = state.translate(
        endless ? Message("app.solve.nothing_from"_t, {low})
                : Message("app.solve.nothing_in_range"_t, {low, input_of(solve, solve.high())}));
    if (const auto& miss = solve.nearest_miss()) {
        const Quantity nearest = result_of(solve, miss->y);
        hint += ' ' + state.translate(miss->x >= astronomical ? Message("app.solve.nearest_ever"_t, {nearest})
                                                              : Message("app.solve.nearest"_t,
                                                                        {nearest, input_of(solve, miss->x)}));
    }
    return {state.translate("app.solve.none"_t), hint};
}

Outcome outcome_of(const Session& state, const CachedJob<Solve>& cached) {
    const Solve& solve = *cached.shown;
    const auto found = solve.rounded();
    if (!found) {
        return cached.finished() ? outcome_of_failure(state, solve) : Outcome{"…"};
    }
    const Quantity value = input_of(solve, found->x);
    if (has_no_limit(solve, found->x)) {
        const std::string no_limit = state.translate("app.solve.no_limit"_t);
        return found->x >= astronomical
                   ? Outcome{no_limit, state.translate("app.solve.however_large"_t)}
                   : Outcome{no_limit, state.translate({"app.solve.even_highest"_t, {value}}), found->x};
    }
    const Text result_name = label_of(state.calculator(), solve.result());
    return {format_value(value, state.language()),
            state.translate({"app.solve.gives"_t, {result_name, result_of(solve, found->y)}}), found->x};
}

void add_outcome(const Session& state, Node& panel, const CachedJob<Solve>& cached) {
    const Solve& solve = *cached.shown;
    const bool current = cached.shown == cached.job;
    const Outcome outcome = outcome_of(state, cached);

    Node& results = panel.add(Node(Role::Results));
    results.stale = !cached.finished() && !(current && solve.narrowed());
    Node& result = results.add(Node(Role::Result, "solve.value", name_of(state, solve.variable())));
    result.on = true;
    result.value = outcome.value;
    result.hint = outcome.hint;
    if (outcome.to_use) {
        const auto use = [variable = solve.variable(), value = *outcome.to_use](Session& session,
                                                                                std::string_view) {
            apply_values(session, {{variable, value}});
        };
        panel.add(Node(Role::Toolbar))
            .add(button("solve.use", state.translate("app.solve.use"_t), current ? use : Node::Act(),
                        Look::Primary));
    }
    if (cached.finished() && !solve.exhaustive()) {
        panel.add(text(state.translate("app.solve.sampled"_t), Tone::Muted));
    } else if (current && !cached.finished() && solve.found()) {
        panel.add(text(state.translate("app.solve.unchecked"_t), Tone::Muted));
    }
}

} // namespace

std::vector<Fact> solve_facts(const Session& state) {
    const CachedJob<Solve>& cached = state.answers().solve();
    if (!cached.job) {
        return {};
    }
    const Solve& solve = *cached.job;
    const Quantity target = Quantity(solve.target().value).in(solve.result().unit).to_places(all_places);
    const Outcome outcome = cached.shown == cached.job ? outcome_of(state, cached) : Outcome{"…"};
    std::string name = name_of(state, solve.variable());
    if (solve.find() != Find::Auto) {
        name = state.translate(
            {solve.find() == Find::Largest ? "app.solve.largest_of"_t : "app.solve.smallest_of"_t, {name}});
    }
    return {{state.translate(label_of(state.calculator(), solve.result())),
             state.translate(solve.target().at_most ? "app.solve.at_most"_t : "app.solve.at_least"_t) + ' ' +
                 format_value(target, state.language())},
            {name, outcome.value, outcome.hint, true}};
}

void add_solve(const Session& state, Node& answer) {
    const Json& request = member(state.scenario(), "solve");
    if (request.is_null()) {
        return;
    }
    const CachedJob<Solve>& cached = state.answers().solve();
    Node panel =
        card(state, "solve", state.translate("app.solve.title"_t),
             [](Session& session, std::string_view) { session.workspace().set({"solve"}, nullptr); });
    const std::string bound = request.contains("at_most") ? "at_most" : "at_least";
    const Output* output = state.calculator().find_result(text_of(member(request, "result")));
    constexpr auto max_target = static_cast<double>(max_amount);
    Input target = input::decimal("target", -max_target, max_target)
                       .in(output != nullptr ? output->unit : Unit::Plain)
                       .required();
    if (output != nullptr && state.answers().takes_whole_target(output->name)) {
        target.kind = Kind::Whole;
    }

    panel.add(solved_result_picker(state, bound));
    panel.add(bound_control(state, bound));
    Node& field =
        panel.add(scenario_field(state, {"solve", bound}, target, state.translate("app.solve.target"_t)));
    field.id = "solve.target";
    panel.add(picker(state, "solve.input", variable_choices(state, {"solve"}, "app.solve.input"_t)));
    panel.add(direction_control(state, cached.shown.get()));

    std::optional<Error> error = cached.error;
    if (error && (error->input == "solve.at_least" || error->input == "solve.at_most")) {
        error->input = "solve.target";
    }
    const bool range_is_invalid = error && (error->input == "solve.from" || error->input == "solve.to");
    if (panel.add(fold_header(state, "solve.fold", state.translate("app.study.range"_t), false)).on ||
        range_is_invalid) {
        constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
        const Solve* solve = cached.job.get();
        add_range_fields(state, panel, {"solve"}, solve != nullptr ? solve->low() : unknown,
                         solve != nullptr ? solve->high() : unknown);
    }
    if (cached.shown) {
        add_outcome(state, panel, cached);
    }
    show_error(state, panel, error);
    answer.add(std::move(panel));
}

} // namespace vzorce::app
