// Changing bytes rarely leaves valid JSON, so half of the mutations follow the calculators' declarations.
#pragma once

#include "fuzz/fuzzing.h"
#include "games/registry.h"
#include "support/generator.h"

#include <algorithm>

namespace vzorce {

/// Returns a mutation of an input from the fuzzer's corpus.
std::string mutate(std::string_view text, test::Generator& generator);

/// Returns a sweep or solve request for a random one of the given inputs, which need not be a number.
inline Json random_request(const Calculator& calculator, const Json& inputs, test::Generator& generator) {
    std::string path;
    for (const Json* node = &inputs; node->is_structured() && !node->empty();) {
        const std::size_t index = generator.below(node->size());
        const auto entry = std::next(node->begin(), static_cast<std::ptrdiff_t>(index));
        path += (path.empty() ? "" : ".") + (node->is_object() ? entry.key() : std::to_string(index));
        node = &*entry;
    }
    return {{"input", path}, {"result", generator.pick(calculator.results)->name}};
}

/// Generates a new scenario if this one names no calculator, and one time in ten otherwise.
inline void mutate_scenario(Json& scenario, test::Generator& generator) {
    const Calculator* calculator = registry().find(text_of(member(scenario, "calculator")));
    if (calculator == nullptr || generator.one_in(10)) {
        calculator = generator.pick(registry().calculators());
        scenario = generator.scenario(*registry().find_game(calculator->game()), *calculator);
        return;
    }
    const Json inputs = member(scenario, "inputs");
    Json request = random_request(*calculator, inputs, generator);
    switch (generator.below(24)) {
    case 0:
        request["points"] = 1 + generator.below(5);
        request["log"] = generator.one_in(3);
        if (generator.one_in(3)) {
            request["against"] = {{"input", random_request(*calculator, inputs, generator)["input"]},
                                  {"points", 2}};
        }
        scenario["sweep"] = request;
        break;
    case 1:
        request[generator.one_in(2) ? "at_least" : "at_most"] = generator.below(100);
        scenario["solve"] = request;
        break;
    case 2: scenario["compare"] = Json::array({inputs}); break;
    case 3: scenario = {{"calculator", calculator->id.name}, {"inputs", inputs}}; break;
    default: generator.change(calculator->form, scenario["inputs"]);
    }
}

} // namespace vzorce

extern "C" std::size_t LLVMFuzzerMutate(std::uint8_t* data, std::size_t size, std::size_t max_size);

// NOLINTNEXTLINE(misc-definitions-in-headers): each fuzzer is one source file
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size, std::size_t max_size,
                                               unsigned seed) {
    using vzorce::test::ValueRange;
    vzorce::test::Generator generator(seed, seed % 3 == 0 ? ValueRange::Usual : ValueRange::Extreme);
    const std::string text =
        generator.one_in(2) ? vzorce::mutate(vzorce::as_text(data, size), generator) : "";
    if (text.empty() || text.size() > max_size) {
        return LLVMFuzzerMutate(data, size, max_size);
    }
    std::ranges::copy(text, data);
    return text.size();
}
