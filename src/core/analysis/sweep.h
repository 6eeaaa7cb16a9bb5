// One result against one input, or against two for a heat map:
//
//     "sweep": {"input": "armor", "from": 0, "to": 300, "points": 4, "log": false, "result": "damage",
//               "against": {"input": "attack_damage", "from": 1, "to": 50, "points": 50}}
//
// All but `input` and `result` may be left out. The range then lies around the input's current value.
#pragma once

#include "core/analysis/result_function.h"
#include "core/calculator/job.h"

#include <cstddef>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace vzorce {

struct SweepAxis {
    Variable variable;
    /// The distinct values from `from` to `to`. A whole input may have fewer than `points`.
    std::vector<double> values;
    bool logarithmic = false;
};

/// Its values can be read while they fill in, from coarse to fine. Without a second axis it has one row.
class Sweep final : public Job {
public:
    /// `request` is the scenario's `sweep`.
    static Result<std::unique_ptr<Sweep>> start(const Scenario& scenario, const Json& request);

    Sweep(ResultFunction function, SweepAxis x, std::optional<SweepAxis> y);

    [[nodiscard]] const Output& result() const { return *function_.result; }
    [[nodiscard]] const SweepAxis& x() const { return x_; }
    [[nodiscard]] const std::optional<SweepAxis>& y() const { return y_; }
    [[nodiscard]] std::size_t columns() const { return x_.values.size(); }
    [[nodiscard]] std::size_t rows() const { return y_ ? y_->values.size() : 1; }

    /// Returns the values row by row. A value is NaN if it is not known yet or the calculator has no answer.
    [[nodiscard]] std::span<const double> values() const { return values_; }
    [[nodiscard]] bool known(std::size_t column, std::size_t row = 0) const;
    /// Returns the value if it is known, and otherwise that of the nearest coarser cell.
    [[nodiscard]] double preview(std::size_t column, std::size_t row = 0) const;

    /// Writes {"x": [...], "y": [...]}, or with a second axis {"x": [...], "y": [...], "z": [a row for each
    /// y]}.
    [[nodiscard]] Json write() const;

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

private:
    ResultFunction function_;
    SweepAxis x_;
    std::optional<SweepAxis> y_;
    std::vector<std::size_t> column_order_;
    std::vector<std::size_t> row_order_;
    std::size_t slice_size_;

    std::vector<double> values_;
    std::vector<bool> known_;
    std::size_t merged_ = 0;
};

/// Finds where two curves over the same `x` cross, interpolating linearly between their points.
std::vector<Point> crossings(std::span<const double> x, std::span<const double> a, std::span<const double> b);

} // namespace vzorce
