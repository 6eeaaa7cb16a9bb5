#include "app/jobs/quoted_answers.h"

#include "core/base/json_edit.h"
#include "core/calculator/values.h"

namespace vzorce::app {

const QuotedAnswer& QuotedAnswers::get(const Calculator& calculator, Json scenario,
                                       const SharedDataset& dataset, int revision) {
    if (const auto known = answers_.find(&calculator);
        known != answers_.end() && known->second.scenario == scenario && known->second.dataset == dataset) {
        known->second.revision = revision;
        return known->second;
    }
    ParsedInputs parsed = read_inputs(calculator.form, member(scenario, "inputs"), default_language);
    QuotedAnswer quoted{.scenario = std::move(scenario),
                        .dataset = dataset,
                        .inputs = std::move(parsed.inputs),
                        .revision = revision};
    if (parsed.errors.empty()) {
        quoted.answer = calculate(calculator, quoted.inputs, dataset);
    } else {
        quoted.answer.refuse(parsed.errors.front());
    }
    return answers_.insert_or_assign(&calculator, std::move(quoted)).first->second;
}

const QuotedAnswer* QuotedAnswers::find(const Calculator& calculator, int revision) const {
    const auto known = answers_.find(&calculator);
    return known != answers_.end() && known->second.revision == revision ? &known->second : nullptr;
}

} // namespace vzorce::app
