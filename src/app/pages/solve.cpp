// The solve panel, which finds the input value that makes a result reach a target.
#include "app/pages/analysis_controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

Node bound_control(Session& session, const std::string& bound) {
    const auto choose = [&session, bound](std::string_view chosen) {
        const Json target = at(session.scenario(), {"solve", bound});
        session.workspace().set_all(
            {{{"solve", bound}, nullptr}, {Path{"solve"} / chosen, target.is_null() ? Json("") : target}});
    };
    return choice_control(session, "solve.bound",
                          {session.translate("app.solve.bound"_t),
                           {{"at_least", session.translate("app.solve.at_least"_t)},
                            {"at_most", session.translate("app.solve.at_most"_t)}},
                           bound,
                           choose});
}

Node direction_control(Session& session) {
    const Path path{"solve", "find"};
    return choice_control(session, dotted(path),
                          {session.translate("app.solve.find"_t),
                           {{"smallest", session.translate("app.solve.smallest"_t)},
                            {"largest", session.translate("app.solve.largest"_t)}},
                           text_of(at(session.scenario(), path)) == "largest" ? "largest" : "smallest",
                           [&session, path](std::string_view end) { session.workspace().set(path, end); }});
}

Quantity input_of(const Solve& solve, double value) {
    constexpr int input_places = 6;
    return Quantity(value).in(solve.variable().input().unit).to_places(input_places);
}

void add_outcome(Session& session, Node& panel, const CachedJob<Solve>& cached) {
    const Solve& solve = *cached.shown;
    const Variable& variable = solve.variable();
    const bool finished = cached.finished();
    const auto input = [&](double value) { return input_of(solve, value); };
    const auto result = [&](double value) { return Quantity(value).in(solve.result().unit); };
    const Text result_name = label_of(session.calculator(), solve.result());

    Node& results = panel.add(Node(Role::Results));
    results.stale = !finished;
    Node& outcome =
        results.add(Node(Role::Result, "solve.value",
                         describe_path(session.calculator(), variable.path(), session.language())));
    outcome.on = true;
    if (const auto& found = solve.found()) {
        outcome.value = format_value(input(found->x), session.language());
        outcome.hint = session.translate({"app.solve.gives"_t, {result_name, result(found->y)}});
        Node& use = panel.add(Node(Role::Toolbar))
                        .add(button(
                            "solve.use", session.translate("app.solve.use"_t),
                            [&session, variable, value = found->x](std::string_view) {
                                apply_values(session, {{variable, value}});
                            },
                            Look::Primary));
        if (cached.shown != cached.job) {
            disable_actions(use);
        }
    } else {
        const auto [low, high] = std::minmax({solve.first(), solve.last()});
        outcome.value = finished ? session.translate("app.solve.none"_t) : "…";
        outcome.hint =
            finished ? session.translate({"app.solve.nothing_in_range"_t, {input(low), input(high)}}) : "";
        if (const auto& miss = solve.nearest_miss(); miss && finished) {
            outcome.hint +=
                ' ' + session.translate({"app.solve.nearest"_t, {result(miss->y), input(miss->x)}});
        }
    }
    if (finished && !solve.exhaustive()) {
        panel.add(text(session.translate("app.solve.sampled"_t), Tone::Muted));
    }
}

} // namespace

std::optional<Table> solution_table(Session& session) {
    const CachedJob<Solve>& cached = session.answers().solve();
    if (!cached.finished() || !cached.job->found()) {
        return std::nullopt;
    }
    const Solve& solve = *cached.job;
    const Point found = *solve.found();
    const std::string input =
        describe_path(session.calculator(), solve.variable().path(), session.language());
    return Table{"app.solve.title"_t,
                 {{"core.verbatim"_t, {input}}, label_of(session.calculator(), solve.result())},
                 {{{input_of(solve, found.x), Quantity(found.y).in(solve.result().unit)}}}};
}

void add_solve(Session& session, Node& answer) {
    const Json& request = member(session.scenario(), "solve");
    if (request.is_null()) {
        return;
    }
    const CachedJob<Solve>& cached = session.answers().solve();
    Node panel = card(session, "solve", session.translate("app.solve.title"_t),
                      [&session](std::string_view) { session.workspace().set({"solve"}, nullptr); });
    const std::string bound = request.contains("at_most") ? "at_most" : "at_least";
    const Output* output = session.calculator().find_result(text_of(member(request, "result")));
    constexpr auto max_target = static_cast<double>(max_amount);
    Input target = input::decimal("target", -max_target, max_target)
                       .in(output != nullptr ? output->unit : Unit::Plain)
                       .required();
    if (output != nullptr && session.answers().takes_whole_target(output->name)) {
        target.kind = Kind::Whole;
    }

    panel.add(result_picker(session, {"solve"}, "app.study.result"_t));
    panel.add(bound_control(session, bound));
    Node& field =
        panel.add(scenario_field(session, {"solve", bound}, target, session.translate("app.solve.target"_t)));
    field.id = "solve.target";
    panel.add(picker(session, "solve.input", variable_choices(session, {"solve"}, "app.solve.input"_t)));
    panel.add(direction_control(session));

    std::optional<Error> error = cached.error;
    if (error && (error->input == "solve.at_least" || error->input == "solve.at_most")) {
        error->input = "solve.target";
    }
    const bool range_is_invalid = error && (error->input == "solve.from" || error->input == "solve.to");
    if (panel.add(fold_header(session, "solve.fold", session.translate("app.study.range"_t), false)).on ||
        range_is_invalid) {
        constexpr double unknown = std::numeric_limits<double>::quiet_NaN();
        const Solve* solve = cached.job.get();
        add_range_fields(session, panel, {"solve"},
                         solve != nullptr ? std::min(solve->first(), solve->last()) : unknown,
                         solve != nullptr ? std::max(solve->first(), solve->last()) : unknown);
    }
    if (cached.shown) {
        add_outcome(session, panel, cached);
    }
    show_error(session, panel, error);
    answer.add(std::move(panel));
}

} // namespace vzorce::app
