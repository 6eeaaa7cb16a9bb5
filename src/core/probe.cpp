#include "core/probe.h"

#include <algorithm>

namespace vzorce {
namespace {

/// For a calculator whose every answer is a job, whatever it declares.
constexpr int most_jobs = 1'000;

/// A calculator's `most_answers` take seconds, so this share of them takes milliseconds.
constexpr int slices_in_most_answers = 1'024;

} // namespace

int Study::most_answers() const {
    const Calculator& calculator = *scenario.calculator;
    return calculator.start != nullptr ? std::min(calculator.most_answers, most_jobs)
                                       : calculator.most_answers;
}

int Study::answers_per_slice() const {
    return std::max(1, most_answers() / slices_in_most_answers);
}

Probe::Probe(const Study& study, const Job& owner)
    : calculator_(study.scenario.calculator),
      owner_(&owner),
      inputs_(study.scenario.inputs),
      answer_(*study.result) {}

double Probe::measure() {
    if (calculator_->start == nullptr) {
        calculator_->answer(inputs_, answer_);
    } else if (const auto job = calculator_->start(inputs_)) {
        run_to_end(**job, owner_);
        if (!owner_->abandoned()) {
            (*job)->report(answer_);
        }
    }
    return answer_.take_number();
}

} // namespace vzorce
