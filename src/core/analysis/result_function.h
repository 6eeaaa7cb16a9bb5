// What sweeps and searches share: one result, asked of a calculator again and again.
#pragma once

#include "core/analysis/variables.h"
#include "core/calculator/scenario.h"

namespace vzorce {

/// One result of a scenario, as a function of its inputs.
struct ResultFunction {
    Scenario scenario;
    const Output* result;

    /// How many answers one sweep or search may ask for.
    [[nodiscard]] int max_answers() const;
    /// How many answers make a slice.
    [[nodiscard]] int answers_per_slice() const;
};

/// A study's working copy of the inputs, for one slice.
class Evaluator {
public:
    Evaluator(const ResultFunction& function, const Job& owner);

    void set(const Variable& variable, double value) { variable.set(inputs_, value); }
    /// NaN if the calculator refuses, or has no such number for these inputs.
    double evaluate();

private:
    const Calculator* calculator_;
    const Job* owner_;
    Inputs inputs_;
    Answer answer_;
};

} // namespace vzorce
