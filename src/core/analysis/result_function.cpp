#include "core/analysis/result_function.h"

#include <algorithm>

namespace vzorce {
namespace {

/// The limit for a calculator whose every answer is a job, even if it declares a higher one.
constexpr int max_jobs = 1'000;

/// Computing `max_answers` takes seconds, so splitting them into this many slices makes each take
/// milliseconds.
constexpr int max_slices = 1'024;

} // namespace

int ResultFunction::max_answers() const {
    const Calculator& calculator = *scenario.calculator;
    return is_slow() ? std::min(calculator.max_answers, max_jobs) : calculator.max_answers;
}

int ResultFunction::answers_per_slice() const {
    return std::max(1, max_answers() / max_slices);
}

Evaluator::Evaluator(const ResultFunction& function, const Job& owner)
    : calculator_(function.scenario.calculator),
      owner_(&owner),
      inputs_(function.scenario.inputs),
      answer_(*function.result) {}

double Evaluator::evaluate() {
    if (calculator_->start == nullptr) {
        calculator_->answer(inputs_, answer_);
    } else if (const auto job = calculator_->start(inputs_)) {
        run_to_end(**job, owner_);
        if (!owner_->cancelled()) {
            (*job)->report(answer_);
        }
    }
    return answer_.take_number();
}

} // namespace vzorce
