// Changing bytes rarely leaves JSON readable, so half of the changes go by the calculators' declarations.
#pragma once

#include "fuzz/fuzzing.h"
#include "games/registry.h"
#include "support/generator.h"

#include <algorithm>

namespace vzorce {

/// The fuzzer's next text, given one that it has found useful.
std::string mutate(std::string_view text, test::Generator& generator);

/// A sweep, an axis or a solve of one of the inputs given, which need not be a number.
inline Json any_request(const Calculator& calculator, const Json& inputs, test::Generator& generator) {
    std::string path;
    for (const Json* place = &inputs; place->is_structured() && !place->empty();) {
        const std::size_t index = generator.below(place->size());
        const auto entry = std::next(place->begin(), static_cast<std::ptrdiff_t>(index));
        path += (path.empty() ? "" : ".") + (place->is_object() ? entry.key() : std::to_string(index));
        place = &*entry;
    }
    return {{"input", path}, {"result", generator.pick(calculator.results)->name}};
}

/// Makes up a scenario if this one names no calculator, and now and then anyway.
inline void mutate_scenario(Json& scenario, test::Generator& generator) {
    const Calculator* calculator = registry().find(text_of(member(scenario, "calculator")));
    if (calculator == nullptr || generator.one_in(10)) {
        calculator = generator.pick(registry().calculators());
        scenario = generator.scenario(*registry().find_game(calculator->game()), *calculator);
        return;
    }
    const Json inputs = member(scenario, "inputs");
    Json request = any_request(*calculator, inputs, generator);
    switch (generator.below(24)) {
    case 0:
        request["points"] = 1 + generator.below(5);
        request["log"] = generator.one_in(3);
        if (generator.one_in(3)) {
            request["against"] = {{"input", any_request(*calculator, inputs, generator)["input"]},
                                  {"points", 2}};
        }
        scenario["sweep"] = request;
        break;
    case 1:
        request[generator.one_in(2) ? "at_least" : "at_most"] = generator.below(100);
        scenario["solve"] = request;
        break;
    case 2: scenario["compare"] = Json::array({inputs}); break;
    case 3: scenario = {{"calculator", calculator->id}, {"inputs", inputs}}; break;
    default: generator.change(calculator->form, scenario["inputs"]);
    }
}

} // namespace vzorce

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t most);

// NOLINTNEXTLINE(misc-definitions-in-headers): each fuzzer is one source file
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t most,
                                               unsigned seed) {
    using vzorce::test::ValueRange;
    vzorce::test::Generator generator(seed, seed % 3 == 0 ? ValueRange::Usual : ValueRange::Extreme);
    const std::string text =
        generator.one_in(2) ? vzorce::mutate(vzorce::as_text(data, size), generator) : "";
    if (text.empty() || text.size() > most) {
        return LLVMFuzzerMutate(data, size, most);
    }
    std::ranges::copy(text, data);
    return text.size();
}
