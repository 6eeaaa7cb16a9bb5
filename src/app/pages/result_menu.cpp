// The menu that opens when a result is clicked.
#include "app/pages/analysis_controls.h"
#include "app/pages/page.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

#include <cmath>

namespace vzorce::app {
namespace {

/// A menu entry that asks which input to vary, and then starts the sweep or the solve with it.
Node analysis_menu_entry(Session& session, const std::string& anchor, const char* key, Text label, Text title,
                         const Json& request) {
    return link(std::string("menu.") + key, session.translate(label), [=, &session](std::string_view) {
        Choices choices = variable_choices(session, {key}, title);
        choices.chosen.clear();
        choices.choose = [=, &session](std::string_view path) {
            Json completed = request;
            completed["input"] = path;
            session.workspace().set({key}, completed);
            session.focus(request.contains("find") ? "solve.target" : "sweep.input");
        };
        show_choices(session, anchor, std::move(choices));
    });
}

} // namespace

void show_result_menu(Session& session, const std::string& anchor, const Output& result) {
    session.open_dialog(anchor, [anchor, output = &result](Session& owner, Node& dialog) {
        dialog.label = owner.translate(label_of(owner.calculator(), *output));
        const auto& answer = owner.answers().current().answer;
        const ResultValue* result_value = answer ? answer->find(output->name) : nullptr;
        const double value = result_value != nullptr ? result_value->value.number().value_or(0) : 0;

        Json request = Json::object();
        request["result"] = output->name;
        dialog.add(
            analysis_menu_entry(owner, anchor, "sweep", "app.sweep.menu"_t, "app.sweep.which"_t, request));
        request[natural_bound(owner, *output)] = json_number(std::round(value * 100) / 100);
        request["find"] = "auto";
        dialog.add(
            analysis_menu_entry(owner, anchor, "solve", "app.solve.menu"_t, "app.solve.which"_t, request));
        add_compare_entries(owner, dialog);
        if (!owner.answers().current().stale) {
            const std::string digits = with_decimal_mark(write_json(json_number(value)), owner.language());
            dialog.add(menu_entry(owner, "menu.value", "app.copy.value"_t,
                                  [&owner, digits] { owner.copy(digits); }));
        }
    });
}

} // namespace vzorce::app
