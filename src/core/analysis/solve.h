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
    /// Whether result `a` lies further to the wanted side than `b`.
    [[nodiscard]] bool prefers(double a, double b) const { return at_most ? a < b : a > b; }
};

/// Which of the values that meet the target is wanted.
enum class Find : std::uint8_t {
    Smallest,
    Largest,
    Auto, ///< The largest if the lowest value meets the target and a higher one does worse, else the smallest
};

/// A coarse survey and a narrowing down give a first answer at once. It is final if the calculator declares
/// that its results are monotonic in the input, which no sample can prove.
///
/// Otherwise it goes on to look for a better one. It tries every value if the range is small enough, or else
/// scans the range from the preferred end and then refines around the first value that meets the target, or
/// else around the one that came nearest.
class Solve final : public Job {
public:
    /// `request` is the scenario's `solve`.
    static Result<std::unique_ptr<Solve>> start(const Scenario& scenario, const Json& request);

    Solve(ResultFunction function, Variable variable, SolveTarget target, double low, double high, Find find);

    [[nodiscard]] const Output& result() const { return *function_.result; }
    [[nodiscard]] const Variable& variable() const { return variable_; }
    [[nodiscard]] const SolveTarget& target() const { return target_; }
    [[nodiscard]] double low() const { return low_; }
    [[nodiscard]] double high() const { return high_; }
    /// It is Auto only until the survey has decided.
    [[nodiscard]] Find find() const { return find_; }

    /// Returns the best value so far as x and its result as y, or nothing while no value meets the target.
    [[nodiscard]] const std::optional<Point>& found() const { return found_; }
    /// Whether the value found has been narrowed down, so that only an unforeseen window can still beat it.
    [[nodiscard]] bool narrowed() const {
        return found_ && (found_->x == narrowed_to_ || phase_ == Phase::Done);
    }
    /// Returns the value found with as few places as stay within a thousandth of it and still meet the
    /// target. It computes a few answers on this thread, and so leaves a slow calculator's value as it is.
    [[nodiscard]] std::optional<Point> rounded() const;
    /// Returns the value that missed the target by the least, or nothing while no miss has a result.
    [[nodiscard]] const std::optional<Point>& nearest_miss() const { return nearest_miss_; }
    /// Whether it is certain that no value is a better answer. It is valid once the job is done.
    [[nodiscard]] bool exhaustive() const { return exhaustive_; }

    /// Writes {"value": 23, "result": 50.3, "exhaustive": true}. The first two are null if nothing was found.
    [[nodiscard]] Json write() const;

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

private:
    enum class Phase : std::uint8_t { Start, Survey, Narrow, Scan, Refine, TryAll, Done };

    bool record(Point point);
    void next_pass();
    void conclude_survey();
    bool begin(Phase phase, std::vector<double> values);
    void finish(bool exhaustive);
    [[nodiscard]] bool settled() const;
    [[nodiscard]] std::vector<double> survey() const;
    [[nodiscard]] std::vector<double> scan(std::size_t count) const;
    [[nodiscard]] std::vector<double> before_found() const;
    [[nodiscard]] std::vector<double> around_nearest_miss() const;
    [[nodiscard]] std::vector<double> between(double from, double to) const;
    [[nodiscard]] std::vector<double>::const_iterator place_among_tried(double value) const;
    [[nodiscard]] std::optional<std::vector<double>> all_untried() const;
    [[nodiscard]] std::vector<double> untried(std::vector<double> values, double from, double to) const;
    [[nodiscard]] std::vector<double> sorted_unique(std::vector<double> values) const;
    /// The preferred end of the range, and the other.
    [[nodiscard]] double first() const { return find_ == Find::Largest ? high_ : low_; }
    [[nodiscard]] double last() const { return find_ == Find::Largest ? low_ : high_; }
    [[nodiscard]] double direction() const { return find_ == Find::Largest ? -1 : 1; }
    [[nodiscard]] bool before(double a, double b) const { return direction() * a < direction() * b; }

    ResultFunction function_;
    Variable variable_;
    SolveTarget target_;
    double low_;
    double high_;
    Find find_;
    std::size_t slice_size_;
    std::size_t budget_; ///< How many more answers it may compute

    Phase phase_ = Phase::Start;
    std::vector<double> pass_;  ///< The values to try next, best first. A pass ends at its first success
    std::size_t position_ = 0;  ///< The index of the next value in `pass_`
    std::vector<double> tried_; ///< The values that failed in earlier passes, best first
    std::vector<Point> surveyed_;
    std::optional<Point> found_;
    std::optional<double> narrowed_to_;
    std::optional<Point> nearest_miss_;
    bool scanned_ = false;
    bool exhaustive_ = false;
};

} // namespace vzorce
