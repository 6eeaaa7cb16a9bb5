// The backwards question: which value of an input takes a result to a target?
//
//     "solve": {"input": "deathstars", "result": "moon_percent", "at_least": 50,
//               "find": "smallest", "from": 1, "to": 1000}
//
// `at_most` may stand for `at_least`. `find`, `from` and `to` may be left out.
#pragma once

#include "core/analysis/result_function.h"
#include "core/calculator/job.h"

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

namespace vzorce {

struct SolveTarget {
    double value = 0;
    bool at_most = false;

    /// Forgives a decimal result the error of its last few bits. NaN meets no goal.
    [[nodiscard]] bool is_met_by(double result) const;
};

/// Tries every value where the range allows. Else it scans the range densely, from the wanted end, and closes
/// in on the first value that meets the goal, or failing that on the one that came nearest.
class Solve final : public Job {
public:
    /// `request` is the scenario's `solve`.
    static Result<std::unique_ptr<Solve>> start(const Scenario& scenario, const Json& request);

    /// Looks for the value nearest to `first`, which lies above `last` to find the largest.
    Solve(ResultFunction function, Variable variable, SolveTarget target, double first, double last);

    [[nodiscard]] const Output& result() const { return *function_.result; }
    [[nodiscard]] const Variable& variable() const { return variable_; }
    [[nodiscard]] const SolveTarget& target() const { return target_; }
    [[nodiscard]] double first() const { return first_; }
    [[nodiscard]] double last() const { return last_; }

    /// The best value so far as x, and its result as y. Empty while none meets the goal.
    [[nodiscard]] const std::optional<Point>& found() const { return found_; }
    /// Of the values that miss the goal, the one that came nearest. Empty while none has a result.
    [[nodiscard]] const std::optional<Point>& nearest_miss() const { return nearest_miss_; }
    /// Once done: whether every value that could have been a better answer was tried.
    [[nodiscard]] bool exhaustive() const { return exhaustive_; }

    /// {"value": 23, "result": 50.3, "exhaustive": true}, where the first two are null if nothing was found.
    [[nodiscard]] Json write() const;

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

private:
    enum class Phase : std::uint8_t { Start, Scan, CloseIn, TryAll, Done };

    void next_pass();
    [[nodiscard]] std::vector<double> scan() const;
    [[nodiscard]] std::vector<double> close_in() const;
    [[nodiscard]] std::optional<std::vector<double>> all_untried() const;
    [[nodiscard]] std::vector<double> untried(std::vector<double> values, double from, double to) const;
    [[nodiscard]] std::vector<double> in_order(std::vector<double> values) const;
    [[nodiscard]] bool before(double a, double b) const { return first_ <= last_ ? a < b : a > b; }

    ResultFunction function_;
    Variable variable_;
    SolveTarget target_;
    double first_;
    double last_;
    std::size_t slice_size_;
    std::size_t budget_; ///< How many more answers it may ask for

    Phase phase_ = Phase::Start;
    std::vector<double> pass_;  ///< The values to try next, best first. A pass ends at its first success
    std::size_t position_ = 0;  ///< In the pass
    std::vector<double> tried_; ///< All that earlier passes tried in vain, best first
    std::optional<Point> found_;
    std::optional<Point> nearest_miss_;
    bool exhaustive_ = false;
};

} // namespace vzorce
