// Fuzzes scenarios as `vzorce-eval` and the page's workers get them. A long job runs only its first slices.
#include "core/analysis/evaluation.h"
#include "core/calculator/values.h"
#include "fuzz/mutation.h"
#include "support/audit.h"
#include "support/languages.h"

namespace vzorce {
namespace {

void check_plain_answer(const Scenario& scenario) {
    const Json written = write_inputs(scenario.inputs);
    const ParsedInputs again = read_inputs(scenario.calculator->form, written, test::czech);
    require(again.errors.empty() && write_inputs(again.inputs) == written, "inputs read back");
    if (const auto answer = test::calculate_briefly(scenario)) {
        require_none(test::audit(registry(), scenario, *answer));
    }
}

} // namespace

std::string mutate(std::string_view text, test::Generator& generator) {
    Json scenario = parse_json(text).value_or(Json());
    mutate_scenario(scenario, generator);
    return write_json(scenario);
}

void fuzz(std::string_view text) {
    const auto json = parse_json(text);
    if (!json) {
        return;
    }
    if (const auto scenario = read_scenario(*json, registry())) {
        check_plain_answer(*scenario);
    }
    // Each answer of a sweep over a job is a whole job, so those are only started.
    const Calculator* calculator = read_calculator(member(*json, "calculator"), registry()).value_or(nullptr);
    const int slices = calculator != nullptr && calculator->start != nullptr ? 0 : 2;
    if (Evaluation evaluation(*json, registry()); test::run_briefly(evaluation, slices)) {
        const Json answer = evaluation.answer();
        require(answer.contains("error") != answer.contains("results"), "there are results or an error");
    }
}

} // namespace vzorce
