#include "core/calculator/scenario.h"

#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/calculator/values.h"

namespace vzorce {

Result<const Calculator*> read_calculator(const Json& json, const Registry& registry) {
    const std::string_view id = trim(text_of(json));
    if (const Calculator* calculator = registry.find(id)) {
        return calculator;
    }
    if (id.empty()) {
        return fail("core.error.required"_t, "calculator");
    }
    std::vector<std::string_view> ids;
    for (const Calculator* calculator : registry.calculators()) {
        ids.push_back(calculator->id.name);
    }
    return fail({"core.error.calculator"_t, {excerpt(id), std::string(nearest(id, ids))}}, "calculator");
}

Language language_of(const Json& scenario) {
    return find_language(text_of(member(scenario, "language"))).value_or(default_language);
}

Result<Scenario> read_scenario(const Json& json, const Registry& registry) {
    if (!json.is_object()) {
        return fail("core.error.scenario"_t, "scenario");
    }
    if (const Json& tag = member(json, "language"); !tag.is_null() && !find_language(text_of(tag))) {
        return fail({"core.error.choice"_t, {std::string("en, sk, cs")}}, "language");
    }
    const auto calculator = read_calculator(member(json, "calculator"), registry);
    if (!calculator) {
        return fail(calculator.error());
    }
    const Language language = language_of(json);
    ParsedInputs reading = read_inputs((*calculator)->form, member(json, "inputs"), language);
    if (!reading.errors.empty()) {
        return tl::unexpected(std::move(reading.errors.front()));
    }
    return Scenario{*calculator, std::move(reading.inputs), language};
}

} // namespace vzorce
