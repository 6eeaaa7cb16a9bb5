// Evaluates one result of a calculator repeatedly, for sweeps and solves.
#pragma once

#include "core/analysis/variables.h"
#include "core/calculator/scenario.h"

namespace vzorce {

/// One result of a scenario, as a function of its inputs.
struct ResultFunction {
    Scenario scenario;
    const Output* result;

    /// Whether each answer is a job of its own.
    [[nodiscard]] bool is_slow() const { return scenario.calculator->start != nullptr; }
    /// The most answers that one sweep or solve may compute.
    [[nodiscard]] int max_answers() const;
    [[nodiscard]] int answers_per_slice() const;
};

/// Evaluates the function on its own copy of the inputs. Each slice makes one.
class Evaluator {
public:
    Evaluator(const ResultFunction& function, const Job& owner);

    void set(const Variable& variable, double value) { variable.set(inputs_, value); }
    /// Returns NaN if the calculator refuses these inputs or does not set the result.
    double evaluate();

private:
    const Calculator* calculator_;
    const Job* owner_;
    Inputs inputs_;
    Answer answer_;
};

} // namespace vzorce
