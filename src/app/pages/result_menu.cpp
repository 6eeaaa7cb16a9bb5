// The menu that opens when a result is clicked.
#include "app/pages/analysis_controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

#include <cmath>

namespace vzorce::app {
namespace {

/// Asks which input to vary, and then starts the sweep or the solve with it.
void ask_for_variable(Session& asking, const std::string& anchor, const char* key, Text title,
                      const Json& request) {
    Choices choices = variable_choices(asking, {key}, title);
    choices.chosen.clear();
    choices.choose = [key, request](Session& session, std::string_view path) {
        Json completed = request;
        completed["input"] = path;
        session.workspace().set({key}, completed);
        session.focus(request.contains("find") ? "solve.target" : "sweep.input");
    };
    show_choices(asking, anchor, std::move(choices));
}

Node analysis_menu_entry(const Session& state, const std::string& anchor, const char* key, Text label,
                         Text title, const Json& request) {
    return link(std::string("menu.") + key, state.translate(label), [=](Session& session, std::string_view) {
        ask_for_variable(session, anchor, key, title, request);
    });
}

void fill_result_menu(const Session& state, Node& dialog, const std::string& anchor, const Output& output) {
    dialog.label = state.translate(label_of(state.calculator(), output));
    const auto& answer = state.answers().current().answer;
    const ResultValue* result_value = answer ? answer->find(output.name) : nullptr;
    const double value = result_value != nullptr ? result_value->value.number().value_or(0) : 0;

    Json request = Json::object();
    request["result"] = output.name;
    dialog.add(analysis_menu_entry(state, anchor, "sweep", "app.sweep.menu"_t, "app.sweep.which"_t, request));
    request[natural_bound(state, output)] = json_number(std::round(value * 100) / 100);
    request["find"] = "auto";
    dialog.add(analysis_menu_entry(state, anchor, "solve", "app.solve.menu"_t, "app.solve.which"_t, request));
    add_compare_entries(state, dialog);
    if (!state.answers().current().stale) {
        const std::string digits = with_decimal_mark(write_json(json_number(value)), state.language());
        dialog.add(menu_entry(state, "menu.value", "app.copy.value"_t,
                              [digits](Session& session) { session.copy(digits); }));
    }
}

} // namespace

void show_result_menu(Session& session, const std::string& anchor, const Output& result) {
    session.open_dialog(anchor, [anchor, &result](const Session& state, Node& dialog) {
        fill_result_menu(state, dialog, anchor, result);
    });
}

} // namespace vzorce::app
