// The answer: its verdict, results, warnings, figures, steps and notes.
#include "app/pages/fields.h"
#include "app/pages/page.h"
#include "app/pages/verdict.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

constexpr std::size_t actions_in_summary = 2;

Node build_results(Session& session, const Answer& answer, Prominence prominence) {
    const Clock clock = session.clock_for(session.answers().current().inputs);
    Node results(Role::Results);
    for (const Output* output : session.calculator().results) {
        const ResultValue* result_value = answer.find(output->name);
        if (result_value == nullptr || result_value->structure || result_value->prominence != prominence) {
            continue;
        }
        const std::string id = "out." + std::string(output->name);
        Node& result = results.add(result_node(session, id, session.calculator(), *result_value, clock));
        result.hint = result_value->remark
                          ? format_value(clock.speak(*result_value->remark), session.language())
                          : std::string();
        result.on = prominence == Prominence::Headline;
        // Sweeps and solves run in workers, which lack the dataset.
        if (result_value->value.number() && session.calculator().answer_from == nullptr) {
            result.act = [&session, id, output](std::string_view) { show_result_menu(session, id, *output); };
        }
    }
    return results;
}

/// The notice's button focuses the invalid field, adds to an empty list, or removes a value that has no
/// field.
Node error_notice(Session& session, const Node& form, const Error& error) {
    Node node = notice(describe_error(session, error), is_lacking(session, error) ? Tone::Plain : Tone::Bad);
    node.id = "error";
    const Path path = path_of("inputs." + error.input);
    const Node* field = form.find(id_of(path));
    if (field != nullptr && field->act) {
        node.add(button("error.show", session.translate("app.error.show"_t),
                        [&session, id = field->id](std::string_view) { session.focus(id); }));
    } else if (const Node* add_button = form.find(add_button_id(path));
               add_button != nullptr && at(session.scenario(), path).empty()) {
        node.add(button("error.add", add_button->label, add_button->act));
    } else if (field == nullptr && !at(session.scenario(), path).is_null()) {
        node.add(button("error.remove", session.translate("app.error.remove"_t),
                        [&session, path](std::string_view) { session.workspace().set(path, nullptr); }));
    }
    return node;
}

Node build_steps(Session& session, const Answer& answer) {
    Node node(Role::Card, "steps");
    if (answer.recorded_steps().empty() ||
        !node.add(fold_header(session, "steps.fold", session.translate("app.steps"_t), false)).on) {
        return node;
    }
    for (const Step& step : answer.recorded_steps()) {
        StepText described = describe(step, session.language());
        Node& line = node.add(Node(Role::Step, {}, std::move(described.title)));
        line.value = std::move(described.value);
        line.hint = std::move(described.note);
        if (!described.formula.empty()) {
            line.add(text(std::move(described.formula), Tone::Muted));
        }
        if (!described.numbers.empty()) {
            line.add(text("= " + described.numbers));
        }
    }
    return node;
}

Node figure_card(Session& session, const std::string& id, const Figure& figure) {
    return std::visit(
        [&]<typename T>(const T& shown) {
            if constexpr (std::is_same_v<T, Table>) {
                return table_card(session, id, shown);
            } else if constexpr (std::is_same_v<T, DotMap>) {
                return map_card(session, id, shown);
            } else {
                return plot_card(session, id, shown.title, shown);
            }
        },
        figure);
}

void add_verdict(Session& session, Node& parent, const Answer& answer) {
    const CachedAnswer& current = session.answers().current();
    if (std::optional<Node> verdict = build_verdict(session, session.calculator(), current.inputs, answer)) {
        parent.add(std::move(*verdict)).id = "verdict";
    }
}

/// The answer's actions from `first` on, and at most `count` of them.
Node build_actions(Session& session, std::string id, const Answer& answer, std::size_t first,
                   std::size_t count) {
    Node buttons(Role::Toolbar, std::move(id));
    for (std::size_t index = first; index < answer.actions().size() && index - first < count; ++index) {
        buttons.add(action_button(session, "action." + std::to_string(index), answer.actions()[index]));
    }
    return buttons;
}

bool leads_with_figures(const Answer& answer) {
    return std::ranges::any_of(answer.figures(), [](const Figure& figure) {
        return std::holds_alternative<Table>(figure) && std::get<Table>(figure).leads;
    });
}

void add_detailed_results(Session& session, Node& parent, const Answer& answer) {
    Node results = build_results(session, answer, Prominence::Detail);
    if (!results.children.empty()) {
        Node& details = parent.add(Node(Role::Card, "details"));
        if (details.add(fold_header(session, "details.fold", session.translate("app.details"_t), true)).on) {
            details.add(std::move(results));
        }
    }
}

/// A wide page has the verdict, the headlines and the first actions in its summary instead.
void add_headlines(Session& session, Node& parent, const Answer& answer) {
    if (!is_wide(session)) {
        Node summary(Role::Card, "summary");
        add_verdict(session, summary, answer);
        summary.add_unless_empty(build_results(session, answer, Prominence::Headline));
        parent.add_unless_empty(std::move(summary));
    }
    for (const Message& warning : answer.warnings()) {
        parent.add(notice(session.translate(warning), Tone::Strong));
    }
    parent.add_unless_empty(build_actions(
        session, "actions", answer, is_wide(session) ? actions_in_summary : 0, answer.actions().size()));
    if (!leads_with_figures(answer)) {
        add_detailed_results(session, parent, answer);
    }
    if (std::ranges::any_of(answer.results(), is_moment, &ResultValue::value)) {
        const Clock clock = session.clock_for(session.answers().current().inputs);
        parent.add(text(session.translate({"app.zone"_t, {clock.format_zone(*clock.now)}}), Tone::Muted));
    }
}

void add_details(Session& session, Node& parent, const Answer& answer) {
    constexpr float min_figure_width = 460;
    Node beside = columns("figures", min_figure_width, 2);
    for (int number = 0; const Figure& figure : answer.figures()) {
        (is_wide(session) ? beside : parent)
            .add(figure_card(session, "figure." + std::to_string(number++), figure));
    }
    parent.add_unless_empty(std::move(beside));
    if (leads_with_figures(answer)) {
        add_detailed_results(session, parent, answer);
    }
    parent.add_unless_empty(build_steps(session, answer));
    Node notes(Role::Section, "notes", session.translate("app.notes"_t));
    for (const Message& note : answer.notes()) {
        notes.add(text(session.translate(note), Tone::Muted));
    }
    parent.add_unless_empty(std::move(notes));
}

/// Greys out what belongs to earlier inputs.
void mark_if_stale(Session& session, Node& node) {
    node.stale = session.answers().current().stale;
    if (node.stale) {
        disable_actions(node);
    }
}

} // namespace

Node result_node(Session& session, std::string id, const Calculator& calculator, const ResultValue& result,
                 const Clock& clock) {
    const Text label = label_of(calculator, *result.output);
    Node node(Role::Result, std::move(id), session.translate(label));
    node.value = format_value(clock.speak(result.value), session.language());
    node.tone = result.value.tone;
    node.colour = result.value.colour;
    node.symbol = session.pages().symbol_for(label);
    return node;
}

Node build_summary(Session& session, const Node& form) {
    const CachedAnswer& current = session.answers().current();
    Node summary(Role::Summary, "summary");
    if (!current.errors.empty()) {
        summary.add(error_notice(session, form, current.errors.front()));
    } else if (current.answer) {
        Node words(Role::Section, "summary.words");
        add_verdict(session, words, *current.answer);
        Node buttons = build_actions(session, "summary.actions", *current.answer, 0, actions_in_summary);
        if (!current.answer->figures().empty()) { // They lie below the form
            buttons.add(button(
                "summary.more", session.translate("app.whole_answer"_t),
                [&session](std::string_view) { session.focus("answer"); }, Look::Quiet, Icon::Down));
        }
        words.add_unless_empty(std::move(buttons));
        summary.add_unless_empty(std::move(words));
        summary.add_unless_empty(build_results(session, *current.answer, Prominence::Headline));
        mark_if_stale(session, summary);
    }
    return summary;
}

Node build_headlines(Session& session) {
    const CachedAnswer& current = session.answers().current();
    Node headlines =
        current.answer ? build_results(session, *current.answer, Prominence::Headline) : Node(Role::Results);
    headlines.id = "headlines";
    headlines.stale = current.stale;
    for (Node& result : headlines.children) {
        // A tap scrolls to the whole answer, which a phone shows below the inputs.
        result.act = [&session](std::string_view) { session.focus("answer"); };
        result.id = "headline." + result.id;
        result.hint.clear();
    }
    return headlines;
}

Node build_answer(Session& session, const Node& form) {
    const CachedAnswer& current = session.answers().current();
    Node node(Role::Answer, "answer", session.translate("app.answer"_t));
    if (session.waits_for_dataset(session.calculator())) {
        node.add(text(session.translate("app.loading"_t), Tone::Muted));
        return node;
    }
    if (!current.errors.empty() && !is_wide(session)) {
        node.add(error_notice(session, form, current.errors.front()));
    }
    const auto add_part = [&](const char* id, void (*fill)(Session&, Node&, const Answer&)) {
        Node part(Role::Section, id);
        if (current.answer) {
            fill(session, part, *current.answer);
        }
        mark_if_stale(session, part);
        node.add_unless_empty(std::move(part));
    };
    add_part("answer.summary", add_headlines);
    add_solve(session, node);
    add_sweep(session, node);
    add_comparison(session, node);
    add_part("answer.details", add_details);
    return node;
}

} // namespace vzorce::app
