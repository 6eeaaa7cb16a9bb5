#include "app/pages/study.h"

#include "app/pages/page.h"
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

bool mark_field(Node& node, const std::string& id, const std::string& message) {
    if (node.id == id && node.act) {
        node.error = message;
        return true;
    }
    return std::ranges::any_of(node.children, [&](Node& child) { return mark_field(child, id, message); });
}

/// Asks which input to vary, and then starts the request with it.
Node entry(Session& session, const std::string& anchor, const char* key, Text label, Text question,
           const Json& request) {
    return link(std::string("menu.") + key, session.translate(label), [=, &session](std::string_view) {
        Choices choices = variable_choices(session, {key}, question);
        choices.chosen.clear();
        choices.choose = [=, &session](std::string_view path) {
            Json whole = request;
            whole["input"] = path;
            session.workspace().set({key}, std::move(whole));
            session.focus(request.contains("at_least") ? "solve.target" : "sweep.input");
        };
        show_choices(session, anchor, std::move(choices));
    });
}

} // namespace

std::optional<Variable> variable_at(Session& session, const Path& path) {
    auto variable = Variable::find(session.answers().own().inputs, text_of(at(session.scenario(), path)),
                                   session.language());
    return variable ? std::optional(std::move(*variable)) : std::nullopt;
}

Choices variable_choices(Session& session, const Path& request, Text title) {
    Choices choices{session.translate(title), {}, {}, [&session, request](std::string_view path) {
                        session.workspace().set_all({{request / "input", path},
                                                     {request / "from", nullptr},
                                                     {request / "to", nullptr}});
                    }};
    std::vector<Variable> variables = Variable::shown(session.answers().own().inputs);
    if (const auto chosen = variable_at(session, request / "input")) {
        choices.chosen = chosen->path();
        if (std::ranges::find(variables, choices.chosen, &Variable::path) == variables.end()) {
            variables.push_back(*chosen);
        }
    }
    // What the player has just been changing is the likeliest.
    const auto last = std::ranges::find(variables, session.ui_state().last_edited, &Variable::path);
    if (last != variables.end()) {
        std::rotate(variables.begin(), last, last + 1);
    }
    for (const Variable& variable : variables) {
        choices.options.push_back(
            {variable.path(), describe_path(session.calculator(), variable.path(), session.language())});
    }
    return choices;
}

Node result_picker(Session& session, const Path& request, Text title) {
    const Path path = request / "result";
    Choices choices{session.translate(title),
                    {},
                    std::string(text_of(at(session.scenario(), path))),
                    [&session, path](std::string_view name) { session.workspace().set(path, name); }};
    const auto& answer = session.answers().own().answer;
    for (const Output* output : session.calculator().results) {
        const ResultValue* finding = answer ? answer->find(output->name) : nullptr;
        if (output->name == choices.chosen || (finding != nullptr && finding->value.number())) {
            choices.options.push_back(
                {std::string(output->name), session.translate(label_of(session.calculator(), *output))});
        }
    }
    return picker(session, dotted(path), std::move(choices));
}

void add_range_fields(Session& session, Node& parent, const Path& request, double from, double to) {
    const auto variable = variable_at(session, request / "input");
    if (!variable) {
        return;
    }
    const auto add = [&](const char* key, Text label, double in_use) {
        const Unit unit = variable->input().unit == Unit::Seconds ? Unit::Seconds : Unit::Plain;
        parent.add(scenario_field(session, request / key, variable->input(), session.translate(label)))
            .placeholder =
            std::isnan(in_use) ? std::string() : format_value(Quantity(in_use).in(unit), session.language());
    };
    add("from", "app.study.from"_t, from);
    add("to", "app.study.to"_t, to);
}

void show_error(Session& session, Node& panel, const std::optional<Error>& error) {
    const auto& own = session.answers().own().errors;
    if (!error || std::ranges::find(own, error->input, &Error::input) != own.end()) {
        return;
    }
    const std::string message = session.translate(error->message);
    if (!mark_field(panel, error->input, message)) {
        panel.add(text(message, Tone::Bad));
    }
}

void adopt(Session& session, const std::vector<std::pair<Variable, double>>& values) {
    Inputs inputs = session.answers().own().inputs;
    std::vector<std::pair<Path, Json>> changes;
    for (const auto& [variable, value] : values) {
        variable.set(inputs, value);
        Path path = path_of(variable.path());
        Json written = json_number(value);
        // A list of decimals may stand as one typed text, so it is replaced whole.
        if (variable.input().kind == Kind::Decimals) {
            path.pop_back();
            written = at(write_inputs(inputs), path);
        }
        path.insert(path.begin(), "inputs");
        changes.emplace_back(std::move(path), std::move(written));
    }
    session.workspace().set_all(std::move(changes));
}

void show_result_menu(Session& session, const std::string& anchor, const Output& result) {
    session.open_dialog(anchor, [anchor, output = &result](Session& open, Node& dialog) {
        dialog.label = open.translate(label_of(open.calculator(), *output));
        const auto& answer = open.answers().own().answer;
        const ResultValue* finding = answer ? answer->find(output->name) : nullptr;
        const double value = finding != nullptr ? finding->value.number().value_or(0) : 0;

        Json request = Json::object();
        request["result"] = output->name;
        dialog.add(entry(open, anchor, "sweep", "app.sweep.menu"_t, "app.sweep.which"_t, request));
        request["at_least"] = json_number(std::round(value * 100) / 100);
        dialog.add(entry(open, anchor, "solve", "app.solve.menu"_t, "app.solve.which"_t, request));
        add_compare_entries(open, dialog);
        dialog.add(menu_entry(open, "menu.value", "app.copy.value"_t,
                              [&open, value] { open.copy(write_json(json_number(value))); }));
    });
}

} // namespace vzorce::app
