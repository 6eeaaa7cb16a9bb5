// Scenarios that are shown without being saved: links, named scenarios and old entries of the history.
#include "app/workspace.h"
#include "core/scenario.h"
#include "core/values.h"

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

/// The values that can be read, of the profile's inputs or of the others. The clock's are left out.
Json values_of(const Calculator& calculator, const Json& scenario, bool of_profile) {
    Json values =
        write_inputs(read_inputs(calculator.form, member(scenario, "inputs"), Language::English).inputs);
    for (const Input* input : calculator.form.inputs()) {
        if (in_profile(calculator, input->name) != of_profile || input->ambient != Ambient::None) {
            values.erase(input->name);
        }
    }
    return values;
}

} // namespace

Result<void> Workspace::visit(Json scenario) {
    const auto calculator = read_calculator(member(scenario, "calculator"), *registry_);
    if (!calculator) {
        return tl::unexpected(calculator.error());
    }
    const Form& form = (*calculator)->form;
    const Language language = language_of(scenario);
    // A link holds only text. As numbers, the values show in the player's own format.
    if (const Reading reading = read_inputs(form, member(scenario, "inputs"), language);
        reading.errors.empty()) {
        scenario["inputs"] = write_inputs(reading.inputs);
    } else {
        name_items_by_key(form, scenario["inputs"], language);
    }
    scenario["calculator"] = (*calculator)->id;
    scenario.erase("language");
    now_.calculator = *calculator;
    now_.visit = std::move(scenario);
    last_subject_.clear();
    return {};
}

Result<void> Workspace::return_to(Json scenario) {
    return visit(std::move(scenario)).map([this] {
        store_.pull();
        if (values_of(calculator(), now_.visit, false) ==
            values_of(calculator(), own_page(store_.state()), false)) {
            open(calculator());
        }
    });
}

void Workspace::carry_visit_to(const Calculator& target) {
    const Json inputs = member(now_.visit, "inputs");
    now_.calculator = &target;
    now_.visit = Json::object();
    now_.visit["calculator"] = target.id;
    now_.visit["inputs"] = parse_own(target.example);
    for (const Input* input : target.form.inputs()) {
        if (in_profile(target, input->name) && inputs.contains(input->name)) {
            now_.visit["inputs"][input->name] = member(inputs, input->name);
        }
    }
}

void Workspace::keep_visit(std::string_view profile_name) {
    edit([&](Json& state) {
        Json page = std::exchange(now_.visit, nullptr);
        const bool same_profile =
            values_of(calculator(), page, true) == values_of(calculator(), scenario(), true);
        Json values = profile();
        for (const Input* input : calculator().form.inputs()) {
            const Path path = Path{"inputs"} / input->name;
            if (in_profile(calculator(), input->name)) {
                put(values, Path{path.back()}, at(page, path));
                put(page, path, nullptr);
            }
        }
        if (!same_profile) {
            create_profile(state, profile_name, std::move(values));
        }
        page.erase("calculator");
        put(state, Path{"pages", std::string(calculator().id)}, std::move(page));
    });
}

} // namespace vzorce::app
