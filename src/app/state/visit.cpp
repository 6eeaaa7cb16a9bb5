#include "app/state/visit.h"

#include "app/state/json_edit.h"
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

Json values_of(const Calculator& calculator, const Json& scenario, Owner owner) {
    Json values =
        write_inputs(read_inputs(calculator.form, member(scenario, "inputs"), default_language).inputs);
    for (const Input* input : calculator.form.inputs()) {
        const Owner input_owner = in_profile(calculator, input->name) ? Owner::Profile : Owner::Page;
        if (input_owner != owner || input->device_value != DeviceValue::None) {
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

Json example_with_profile_of(const Calculator& calculator, const Json& visit) {
    Json scenario = Json::object();
    scenario["calculator"] = calculator.id.name;
    scenario["inputs"] = parse_trusted(calculator.example);
    const Json& given = member(visit, "inputs");
    for (const Input* input : calculator.form.inputs()) {
        if (in_profile(calculator, input->name) && given.contains(input->name)) {
            scenario["inputs"][input->name] = member(given, input->name);
        }
    }
    return scenario;
}

bool same_values(const Calculator& calculator, const Json& a, const Json& b, Owner owner) {
    return values_of(calculator, a, owner) == values_of(calculator, b, owner);
}

} // namespace vzorce::app
