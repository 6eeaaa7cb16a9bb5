#include "app/state/visit.h"

#include "app/state/json_edit.h"
#include "core/calculator/scenario.h"
#include "core/calculator/values.h"

namespace vzorce::app {
namespace {

/// The page finds a map's entries by their keys, but a link may give their names.
void name_items_by_key(const Form& form, Json& inputs, Language language) {
    for (const Input* input : form.inputs()) {
        const Json& given = member(inputs, input->name);
        if (input->kind == Kind::Records && given.is_array()) {
            for (Json& record : inputs[input->name]) {
                name_items_by_key(input->record(), record, language);
            }
        } else if (input->items != nullptr && given.is_object()) {
            Json map = Json::object();
            bool readable = true; // Past an unknown name, reading stops anyway
            for (const auto& [name, value] : given.items()) {
                const auto id = readable ? input->items().read(name, language) : fail({});
                readable = id.has_value();
                const std::string key = id ? input->items().find(*id)->key : name;
                map[map.contains(key) ? name : key] = value;
            }
            inputs[input->name] = std::move(map);
        }
    }
}

Json values_of(const Calculator& calculator, const Json& scenario, Owner owner) {
    Json values =
        write_inputs(read_inputs(calculator.form, member(scenario, "inputs"), default_language).inputs);
    for (const Input* input : calculator.form.inputs()) {
        const Owner keeper = in_profile(calculator, input->name) ? Owner::Profile : Owner::Page;
        if (keeper != owner || input->device_value != DeviceValue::None) {
            values.erase(input->name);
        }
    }
    return values;
}

} // namespace

bool in_profile(const Calculator& calculator, std::string_view input) {
    const Field* field = calculator.form.find_field(input);
    return field != nullptr && field->profile;
}

Json as_visit(const Calculator& calculator, Json scenario) {
    const Language language = language_of(scenario);
    // A link holds only text. As numbers, the values show in the player's own format.
    if (const ParsedInputs reading = read_inputs(calculator.form, member(scenario, "inputs"), language);
        reading.errors.empty()) {
        scenario["inputs"] = write_inputs(reading.inputs);
    } else {
        name_items_by_key(calculator.form, scenario["inputs"], language);
    }
    scenario["calculator"] = calculator.id;
    scenario.erase("language");
    return scenario;
}

Json carried_to(const Calculator& calculator, const Json& visit) {
    Json carried = Json::object();
    carried["calculator"] = calculator.id;
    carried["inputs"] = parse_own(calculator.example);
    const Json& given = member(visit, "inputs");
    for (const Input* input : calculator.form.inputs()) {
        if (in_profile(calculator, input->name) && given.contains(input->name)) {
            carried["inputs"][input->name] = member(given, input->name);
        }
    }
    return carried;
}

bool same_values(const Calculator& calculator, const Json& a, const Json& b, Owner owner) {
    return values_of(calculator, a, owner) == values_of(calculator, b, owner);
}

} // namespace vzorce::app
