// The answer: results, warnings, figures, steps and notes.
#include "app/pages/fields.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

Node build_results(Session& session, const Answer& answer, Prominence prominence) {
    Node results(Role::Results);
    for (const Output* output : session.calculator().results) {
        const ResultValue* result_value = answer.find(output->name);
        if (result_value == nullptr || result_value->structure || result_value->prominence != prominence) {
            continue;
        }
        const std::string id = "out." + std::string(output->name);
        Node& result =
            results.add(Node(Role::Result, id, session.translate(label_of(session.calculator(), *output))));
        result.value = format_value(result_value->value, session.language());
        result.hint = result_value->remark ? session.translate(*result_value->remark) : std::string();
        result.tone = result_value->value.tone;
        result.colour = result_value->value.colour;
        result.on = prominence == Prominence::Headline;
        if (result_value->value.number()) {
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
        !node.add(fold_header(session, "steps.fold", session.translate("app.steps"_t), true)).on) {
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

void add_figures(Session& session, Node& parent, const Answer& answer) {
    int number = 0;
    for (const Figure& figure : answer.figures()) {
        const std::string id = "figure." + std::to_string(number++);
        if (const auto* table = std::get_if<Table>(&figure)) {
            parent.add(table_card(session, id, *table));
        } else if (const auto* chart = std::get_if<Chart>(&figure)) {
            parent.add(plot_card(session, id, *chart));
        } else {
            parent.add(plot_card(session, id, std::get<RangeMap>(figure)));
        }
    }
}

void add_summary(Session& session, Node& parent, const Answer& answer) {
    Node summary(Role::Card, "summary");
    summary.add_unless_empty(build_results(session, answer, Prominence::Headline));
    summary.add_unless_empty(build_results(session, answer, Prominence::Detail));
    parent.add_unless_empty(std::move(summary));
    for (const Message& warning : answer.warnings()) {
        parent.add(notice(session.translate(warning), Tone::Strong));
    }
    Node buttons(Role::Toolbar, "actions");
    for (const Action& action : answer.actions()) {
        buttons.add(action_button(session, "action." + std::to_string(buttons.children.size()), action));
    }
    parent.add_unless_empty(std::move(buttons));
}

void add_details(Session& session, Node& parent, const Answer& answer) {
    add_figures(session, parent, answer);
    parent.add_unless_empty(build_steps(session, answer));
    Node notes(Role::Section, "notes", session.translate("app.notes"_t));
    for (const Message& note : answer.notes()) {
        notes.add(text(session.translate(note), Tone::Muted));
    }
    parent.add_unless_empty(std::move(notes));
}

} // namespace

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
    if (!current.errors.empty()) {
        node.add(error_notice(session, form, current.errors.front()));
    }
    const auto add_part = [&](const char* id, void (*fill)(Session&, Node&, const Answer&)) {
        Node part(Role::Section, id);
        part.stale = current.stale;
        if (current.answer) {
            fill(session, part, *current.answer);
        }
        if (current.stale) {
            disable_actions(part);
        }
        node.add_unless_empty(std::move(part));
    };
    add_part("answer.summary", add_summary);
    add_solve(session, node);
    add_sweep(session, node);
    add_comparison(session, node);
    add_part("answer.details", add_details);
    return node;
}

} // namespace vzorce::app
