// Finds the value of an input at which a result reaches a target:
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

    /// Allows a decimal result a rounding error in its last few bits. NaN never meets a target.
    [[nodiscard]] bool is_met_by(double result) const;
};

/// Tries every value if the range is small enough. Otherwise it scans the range from the preferred end, and
/// then refines around the first value that meets the target, or else around the one that came nearest.
class Solve final : public Job {
public:
    /// `request` is the scenario's `solve`.
    static Result<std::unique_ptr<Solve>> start(const Scenario& scenario, const Json& request);

    /// Looks for the value nearest to `first`. To find the largest value, pass a `first` above `last`.
    Solve(ResultFunction function, Variable variable, SolveTarget target, double first, double last);

    [[nodiscard]] const Output& result() const { return *function_.result; }
    [[nodiscard]] const Variable& variable() const { return variable_; }
    [[nodiscard]] const SolveTarget& target() const { return target_; }
    [[nodiscard]] double first() const { return first_; }
    [[nodiscard]] double last() const { return last_; }

    /// Returns the best value so far as x and its result as y, or nothing while no value meets the target.
    [[nodiscard]] const std::optional<Point>& found() const { return found_; }
    /// Returns the value that missed the target by the least, or nothing while no miss has a result.
    [[nodiscard]] const std::optional<Point>& nearest_miss() const { return nearest_miss_; }
    /// Whether every value that could be a better answer was tried. It is valid once the job is done.
    [[nodiscard]] bool exhaustive() const { return exhaustive_; }

    /// Writes {"value": 23, "result": 50.3, "exhaustive": true}. The first two are null if nothing was found.
    [[nodiscard]] Json write() const;

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

private:
    enum class Phase : std::uint8_t { Start, Scan, Refine, TryAll, Done };

    void next_pass();
    [[nodiscard]] std::vector<double> scan() const;
    [[nodiscard]] std::vector<double> refine() const;
    [[nodiscard]] std::optional<std::vector<double>> all_untried() const;
    [[nodiscard]] std::vector<double> untried(std::vector<double> values, double from, double to) const;
    [[nodiscard]] std::vector<double> sorted_unique(std::vector<double> values) const;
    [[nodiscard]] bool before(double a, double b) const { return first_ <= last_ ? a < b : a > b; }

    ResultFunction function_;
    Variable variable_;
    SolveTarget target_;
    double first_;
    double last_;
    std::size_t slice_size_;
    std::size_t budget_; ///< How many more answers it may compute

    Phase phase_ = Phase::Start;
    std::vector<double> pass_;  ///< The values to try next, best first. A pass ends at its first success
    std::size_t position_ = 0;  ///< The index of the next value in `pass_`
    std::vector<double> tried_; ///< The values that failed in earlier passes, best first
    std::optional<Point> found_;
    std::optional<Point> nearest_miss_;
    bool exhaustive_ = false;
};

} // namespace vzorce
