#include "app/pages/analysis_controls.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

/// Returns the enabled control with this id, at any depth, or null.
Node* find_control(Node& node, const std::string& id) {
    if (node.id == id && node.act) {
        return &node;
    }
    for (Node& child : node.children) {
        if (Node* found = find_control(child, id)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace

std::optional<Variable> variable_at(const Session& state, const Path& path) {
    auto variable = Variable::find(state.answers().current().inputs, text_of(at(state.scenario(), path)),
                                   state.language());
    return variable ? std::optional(std::move(*variable)) : std::nullopt;
}

std::string name_of(const Session& state, const Variable& variable) {
    return describe_path(state.calculator(), state.answers().current().inputs, variable.path(),
                         state.language());
}

void remove_record(Session& session, const Path& record) {
    const Path list(record.begin() + 1, record.end() - 1);
    const int removed = read_digits(record.back()).value_or(0);
    std::vector<std::pair<Path, Json>> changes{{record, nullptr}};
    for (const Path& request : {Path{"solve"}, Path{"sweep", "against"}, Path{"sweep"}}) {
        const std::string varied(trim(text_of(at(session.scenario(), request / "input"))));
        if (!varied.starts_with(dotted(list) + '.')) {
            continue;
        }
        Path path = path_of(varied);
        const int index = read_digits(path[list.size()]).value_or(-1);
        if (index == removed) {
            changes.emplace_back(request, nullptr);
        } else if (index > removed) {
            path[list.size()] = std::to_string(index - 1);
            changes.emplace_back(request / "input", dotted(path));
        }
    }
    session.workspace().set_all(changes);
}

const char* natural_bound(const Session& state, const Output& result) {
    return state.workspace().game().wants_low(state.calculator(), result) ? "at_most" : "at_least";
}

Choices variable_choices(const Session& state, const Path& request, Text title) {
    Choices choices{state.translate(title), {}, {}, [request](Session& session, std::string_view path) {
                        session.workspace().set_all({{request / "input", path},
                                                     {request / "from", nullptr},
                                                     {request / "to", nullptr}});
                    }};
    std::vector<Variable> variables = Variable::shown(state.answers().current().inputs);
    if (const auto chosen = variable_at(state, request / "input")) {
        choices.chosen = chosen->path();
        if (std::ranges::find(variables, choices.chosen, &Variable::path) == variables.end()) {
            variables.push_back(*chosen);
        }
    }
    // The input that was edited last is the likeliest choice, so it goes first.
    const auto last = std::ranges::find(variables, state.ui_state().last_edited, &Variable::path);
    if (last != variables.end()) {
        std::rotate(variables.begin(), last, last + 1);
    }
    for (const Variable& variable : variables) {
        choices.options.push_back({variable.path(), name_of(state, variable)});
    }
    return choices;
}

Choices result_choices(const Session& state, const Path& request) {
    const Path path = request / "result";
    Choices choices{state.translate("app.study.result"_t),
                    {},
                    std::string(text_of(at(state.scenario(), path))),
                    [path](Session& session, std::string_view name) { session.workspace().set(path, name); }};
    const auto& answer = state.answers().current().answer;
    for (const Output* output : state.calculator().results) {
        const ResultValue* result_value = answer ? answer->find(output->name) : nullptr;
        if (output->name == choices.chosen || (result_value != nullptr && result_value->value.number())) {
            choices.options.push_back(
                {std::string(output->name), state.translate(label_of(state.calculator(), *output))});
        }
    }
    return choices;
}

void add_range_fields(const Session& state, Node& parent, const Path& request, double from, double to) {
    const auto variable = variable_at(state, request / "input");
    if (!variable) {
        return;
    }
    const auto add = [&](const char* key, Text label, double in_use) {
        const Unit unit = variable->input().unit == Unit::Seconds ? Unit::Seconds : Unit::Plain;
        parent.add(scenario_field(state, request / key, variable->input(), state.translate(label)))
            .as<Entry>()
            .placeholder =
            std::isnan(in_use) ? std::string() : format_value(Quantity(in_use).in(unit), state.language());
    };
    add("from", "app.study.from"_t, from);
    add("to", "app.study.to"_t, to);
}

void show_error(const Session& state, Node& panel, const std::optional<Error>& error) {
    const auto& current = state.answers().current().errors;
    if (!error || std::ranges::find(current, error->input, &Error::input) != current.end()) {
        return;
    }
    // The record may have been removed on another page. These two messages speak of paths, as scripts do.
    const bool gone =
        error->message.text == "variable.needs_index"_t || error->message.text == "variable.empty_list"_t;
    const std::string message = state.translate(gone ? "app.study.gone"_t : error->message);
    if (Node* control = find_control(panel, error->input)) {
        control->error = message;
    } else {
        panel.add(text(message, Tone::Bad));
    }
}

void apply_values(Session& session, const std::vector<std::pair<Variable, double>>& values) {
    Inputs inputs = session.answers().current().inputs;
    std::vector<std::pair<Path, Json>> changes;
    for (const auto& [variable, value] : values) {
        variable.set(inputs, value);
        Path path = path_of(variable.path());
        Json written = json_number(value);
        // A list of decimals may be stored as one typed text, so it is replaced as a whole.
        if (variable.input().kind == Kind::Decimals) {
            path.pop_back();
            written = at(write_inputs(inputs), path);
        }
        path.insert(path.begin(), "inputs");
        changes.emplace_back(std::move(path), std::move(written));
    }
    session.workspace().set_all(changes, Intent::Try);
}

} // namespace vzorce::app
