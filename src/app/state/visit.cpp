#include "app/state/visit.h"

#include "app/state/pins.h"
#include "core/account/page_editor.h"
#include "core/base/json_edit.h"
#include "core/calculator/scenario.h"
#include "core/calculator/values.h"

namespace vzorce::app {
namespace {

/// Replaces item names in maps with item keys. A link may use names, but the page looks entries up by key.
void replace_names_with_keys(const Form& form, Json& inputs, Language language) {
    for (const Input* input : form.inputs()) {
        const Json& given = member(inputs, input->name);
        if (input->kind == Kind::Records && given.is_array()) {
            for (Json& record : inputs[input->name]) {
                replace_names_with_keys(input->record(), record, language);
            }
        } else if (input->items != nullptr && given.is_object()) {
            Json map = Json::object();
            bool readable = true; // Parsing the inputs also stops at the first unknown name
            for (const auto& [name, value] : given.items()) {
                const auto id = readable ? input->items().read(name, language) : fail(Error{});
                readable = id.has_value();
                const std::string key = id ? input->items().find(*id)->key : name;
                map[map.contains(key) ? name : key] = value;
            }
            inputs[input->name] = std::move(map);
        }
    }
}

void apply_to_inputs(const Change& change, Json& inputs) {
    if (change.spend) {
        return;
    }
    Path path = Path() / change.input->name;
    if (change.record) {
        const std::string list(change.record->list->name);
        if (member(inputs, list).size() <= change.record->index) {
            inputs[list].push_back(Json::object());
        }
        path.insert(path.begin(), {list, std::to_string(change.record->index)});
    }
    Json value = write_value(*change.input, change.value);
    if (change.merge) {
        Json merged = at(inputs, path);
        for (const ItemId id : change.cleared) {
            put(merged, Path{change.input->items().find(id)->key}, nullptr);
        }
        put_all(merged, value);
        value = std::move(merged);
    }
    put(inputs, path, std::move(value));
}

} // namespace

Json as_visit(const Calculator& calculator, Json scenario) {
    const Language language = language_of(scenario);
    restore_pins(scenario);
    // A link holds only strings. Converting them to numbers lets the page show them in the player's format.
    if (const ParsedInputs parsed = read_inputs(calculator.form, member(scenario, "inputs"), language);
        parsed.errors.empty()) {
        scenario["inputs"] = write_inputs(parsed.inputs);
    } else {
        replace_names_with_keys(calculator.form, scenario["inputs"], language);
    }
    scenario["calculator"] = calculator.id.name;
    scenario.erase("language");
    return scenario;
}

SplitScenario split_scenario(const Game& game, const Calculator& calculator, Json scenario, Instant now) {
    SplitScenario parts{.page = std::move(scenario)};
    parts.page.erase("calculator");
    parts.page.erase(saved_name_key);
    ParsedAccount parsed(*game.account);
    PageEditor(calculator, {parts.page, parts.account, parts.selection}, parsed, now)
        .move_bound_inputs(Intent::Update);
    return parts;
}

Json apply_to_visit(const Action& action, const Json& visit, const Game& game, const Calculator& source,
                    const Calculator& target, Instant now) {
    ParsedAccount parsed(*game.account);
    if (&target != &source) {
        SplitScenario parts = split_scenario(game, source, visit, now);
        const PageSources sources{parts.page, parts.account, parts.selection};
        hand_over(action, source, target, sources, parsed, now);
        return {{"calculator", target.id.name},
                {"inputs", PageEditor(target, sources, parsed, now).projection().inputs}};
    }
    Json changed = visit;
    for (const Change& change : action.changes) {
        apply_to_inputs(change, changed["inputs"]);
    }
    return changed;
}

} // namespace vzorce::app
