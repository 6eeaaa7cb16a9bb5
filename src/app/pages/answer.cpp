// The answer: its verdict, results, warnings, figures, steps and notes.
#include "app/pages/fields.h"
#include "app/pages/page.h"
#include "app/pages/verdict.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

constexpr std::size_t actions_in_summary = 2;

Node build_results(const Session& state, const Answer& answer, Prominence prominence) {
    const Clock clock = state.clock_for(state.answers().current().inputs);
    Node results(Role::Results);
    for (const Output* output : state.calculator().results) {
        const ResultValue* result_value = answer.find(output->name);
        if (result_value == nullptr || result_value->structure || result_value->prominence != prominence) {
            continue;
        }
        const std::string id = "out." + std::string(output->name);
        Node& result = results.add(result_node(state, id, state.calculator(), *result_value, clock));
        result.hint = result_value->remark
                          ? format_value(clock.speak(*result_value->remark), state.language())
                          : std::string();
        result.on = prominence == Prominence::Headline;
        // Sweeps and solves run in workers, which lack the dataset.
        if (result_value->value.number() && state.calculator().answer_from == nullptr) {
            result.act = [id, output](Session& session, std::string_view) {
                show_result_menu(session, id, *output);
            };
        }
    }
    return results;
}

/// The notice's button focuses the invalid field, adds to an empty list, or removes a value that has no
/// field.
Node error_notice(const Session& state, const Node& form, const Error& error) {
    Node node = notice(describe_error(state, error), is_lacking(state, error) ? Tone::Plain : Tone::Bad);
    node.id = "error";
    const Path path = path_of("inputs." + error.input);
    const Node* field = form.find(id_of(path));
    if (field != nullptr && field->act) {
        node.add(button("error.show", state.translate("app.error.show"_t),
                        [id = field->id](Session& session, std::string_view) { session.focus(id); }));
    } else if (const Node* add_button = form.find(add_button_id(path));
               add_button != nullptr && at(state.scenario(), path).empty()) {
        node.add(button("error.add", add_button->label, add_button->act));
    } else if (field == nullptr && !at(state.scenario(), path).is_null()) {
        node.add(
            button("error.remove", state.translate("app.error.remove"_t),
                   [path](Session& session, std::string_view) { session.workspace().set(path, nullptr); }));
    }
    return node;
}

Node build_steps(const Session& state, const Answer& answer) {
    Node node(Role::Card, "steps");
    if (answer.recorded_steps().empty() ||
        !node.add(fold_header(state, "steps.fold", state.translate("app.steps"_t), false)).on) {
        return node;
    }
    for (const Step& step : answer.recorded_steps()) {
        StepText described = describe(step, state.language());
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

Node figure_card(const Session& state, const std::string& id, const Figure& figure) {
    return std::visit(
        [&]<typename T>(const T& shown) {
            if constexpr (std::is_same_v<T, Table>) {
                return table_card(state, id, shown);
            } else if constexpr (std::is_same_v<T, DotMap>) {
                return map_card(state, id, shown);
            } else {
                return plot_card(state, id, shown.title, shown);
            }
        },
        figure);
}

void add_verdict(const Session& state, Node& parent, const Answer& answer) {
    const CachedAnswer& current = state.answers().current();
    if (std::optional<Node> verdict = build_verdict(state, state.calculator(), current.inputs, answer)) {
        parent.add(std::move(*verdict)).id = "verdict";
    }
}

/// The answer's actions from `first` on, and at most `count` of them.
Node build_actions(const Session& state, std::string id, const Answer& answer, std::size_t first,
                   std::size_t count) {
    Node buttons(Role::Toolbar, std::move(id));
    for (std::size_t index = first; index < answer.actions().size() && index - first < count; ++index) {
        if (const Action& action = answer.actions()[index];
            action.url.empty()) { // The form has the downloads
            buttons.add(action_button(state, "action." + std::to_string(index), action));
        }
    }
    return buttons;
}

std::vector<Message> all_warnings(const Session& state, const Answer& answer) {
    std::vector<Message> warnings = state.workspace().page().projection.warnings;
    warnings.insert(warnings.end(), answer.warnings().begin(), answer.warnings().end());
    return warnings;
}

bool leads_with_figures(const Answer& answer) {
    return std::ranges::any_of(answer.figures(), [](const Figure& figure) {
        return std::holds_alternative<Table>(figure) && std::get<Table>(figure).leads;
    });
}

void add_detailed_results(const Session& state, Node& parent, const Answer& answer) {
    Node results = build_results(state, answer, Prominence::Detail);
    if (!results.children.empty()) {
        Node& details = parent.add(Node(Role::Card, "details"));
        if (details.add(fold_header(state, "details.fold", state.translate("app.details"_t), true)).on) {
            details.add(std::move(results));
        }
    }
}

/// A wide page has the verdict, the headlines and the first actions in its summary instead.
void add_headlines(const Session& state, Node& parent, const Answer& answer) {
    if (!is_wide(state)) {
        Node summary(Role::Card, "summary");
        add_verdict(state, summary, answer);
        summary.add_unless_empty(build_results(state, answer, Prominence::Headline));
        parent.add_unless_empty(std::move(summary));
    }
    for (const Message& warning : all_warnings(state, answer)) {
        parent.add(notice(state.translate(warning), Tone::Strong));
    }
    parent.add_unless_empty(build_actions(state, "actions", answer, is_wide(state) ? actions_in_summary : 0,
                                          answer.actions().size()));
    if (!leads_with_figures(answer)) {
        add_detailed_results(state, parent, answer);
    }
    if (std::ranges::any_of(answer.results(), is_moment, &ResultValue::value)) {
        const Clock clock = state.clock_for(state.answers().current().inputs);
        parent.add(text(state.translate({"app.zone"_t, {clock.format_zone(*clock.now)}}), Tone::Muted));
    }
}

void add_details(const Session& state, Node& parent, const Answer& answer) {
    constexpr float min_figure_width = 460;
    Node beside = columns("figures", min_figure_width, 2);
    for (int number = 0; const Figure& figure : answer.figures()) {
        (is_wide(state) ? beside : parent)
            .add(figure_card(state, "figure." + std::to_string(number++), figure));
    }
    parent.add_unless_empty(std::move(beside));
    if (leads_with_figures(answer)) {
        add_detailed_results(state, parent, answer);
    }
    parent.add_unless_empty(build_steps(state, answer));
    Node notes(Role::Section, "notes", state.translate("app.notes"_t));
    for (const Message& note : answer.notes()) {
        notes.add(text(state.translate(note), Tone::Muted));
    }
    parent.add_unless_empty(std::move(notes));
}

/// The rest of the answer lies below the form, so this also tells of its warnings.
Node whole_answer_button(const Session& state, const Answer& answer) {
    const std::size_t warnings = all_warnings(state, answer).size();
    return button(
        "summary.more",
        state.translate(warnings > 0 ? Message("app.warnings"_t, {warnings}) : "app.whole_answer"_t),
        [](Session& session, std::string_view) { session.focus("answer"); }, Look::Quiet,
        warnings > 0 ? Icon::Alert : Icon::Down);
}

/// Greys out what belongs to earlier inputs.
void mark_if_stale(const Session& state, Node& node) {
    node.stale = state.answers().current().stale;
    if (node.stale) {
        disable_actions(node);
    }
}

} // namespace

Node result_node(const Session& state, std::string id, const Calculator& calculator,
                 const ResultValue& result, const Clock& clock) {
    const Text label = label_of(calculator, *result.output);
    Node node(Role::Result, std::move(id), state.translate(label));
    node.value = format_value(clock.speak(result.value), state.language());
    node.tone = result.value.tone;
    node.colour = result.value.colour;
    node.symbol = state.pages().symbol_for(label);
    return node;
}

Node build_summary(const Session& state, const Node& form) {
    const CachedAnswer& current = state.answers().current();
    Node summary(Role::Summary, "summary");
    if (!current.errors.empty()) {
        summary.add(error_notice(state, form, current.errors.front()));
    } else if (current.answer) {
        Node words(Role::Section, "summary.words");
        add_verdict(state, words, *current.answer);
        Node buttons = build_actions(state, "summary.actions", *current.answer, 0, actions_in_summary);
        buttons.add(whole_answer_button(state, *current.answer));
        words.add(std::move(buttons));
        summary.add_unless_empty(std::move(words));
        summary.add_unless_empty(build_results(state, *current.answer, Prominence::Headline));
        mark_if_stale(state, summary);
    }
    return summary;
}

/// An error would make the fields jump while the player types, so an earlier verdict stays, greyed out.
Node build_narrow_summary(const Session& state) {
    const CachedAnswer& current = state.answers().current();
    Node summary(Role::Summary, "lead");
    Node& words = summary.add(Node(Role::Section, "lead.words"));
    auto verdict = current.answer ? build_verdict(state, state.calculator(), current.inputs, *current.answer)
                                  : std::nullopt;
    if (!verdict) {
        words.add(text(state.translate(description_of(state.calculator())), Tone::Muted));
        if (!current.errors.empty() && is_lacking(state, current.errors.front())) {
            words.add(text(describe_error(state, current.errors.front())));
        }
        return summary;
    }
    words.add(std::move(*verdict));
    words.add(whole_answer_button(state, *current.answer));
    words.stale = current.stale;
    return summary;
}

Node build_headlines(const Session& state) {
    const CachedAnswer& current = state.answers().current();
    Node headlines =
        current.answer ? build_results(state, *current.answer, Prominence::Headline) : Node(Role::Results);
    headlines.id = "headlines";
    headlines.stale = current.stale;
    for (Node& result : headlines.children) {
        // A tap scrolls to the whole answer, which a phone shows below the inputs.
        result.act = [](Session& session, std::string_view) { session.focus("answer"); };
        result.id = "headline." + result.id;
        result.hint.clear();
    }
    return headlines;
}

Node build_answer(const Session& state, const Node& form) {
    const CachedAnswer& current = state.answers().current();
    Node node(Role::Answer, "answer", state.translate("app.answer"_t));
    if (state.waits_for_dataset(state.calculator())) {
        node.add(text(state.translate("app.loading"_t), Tone::Muted));
        return node;
    }
    if (!current.errors.empty() && !is_wide(state)) {
        node.add(error_notice(state, form, current.errors.front()));
    }
    const auto add_part = [&](const char* id, void (*fill)(const Session&, Node&, const Answer&)) {
        Node part(Role::Section, id);
        if (current.answer) {
            fill(state, part, *current.answer);
        }
        mark_if_stale(state, part);
        node.add_unless_empty(std::move(part));
    };
    add_part("answer.summary", add_headlines);
    add_solve(state, node);
    add_sweep(state, node);
    add_comparison(state, node);
    add_part("answer.details", add_details);
    return node;
}

} // namespace vzorce::app
