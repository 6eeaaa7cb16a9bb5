// One result against one input, or against two for a heat map:
//
//     "sweep": {"input": "armor", "from": 0, "to": 300, "points": 4, "log": false, "result": "damage",
//               "against": {"input": "attack_damage", "from": 1, "to": 50, "points": 50}}
//
// All but `input` and `result` may be left out. The range then lies round the input's current value.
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
    /// From `from` to `to`, each once: a whole input may have fewer than `points`.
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

    /// Row after row. NaN where the calculator has no answer, or where it is not known yet.
    [[nodiscard]] std::span<const double> values() const { return values_; }
    [[nodiscard]] bool known(std::size_t column, std::size_t row = 0) const;
    /// The value if it is known, else that of the coarser cell that stands in for it so far.
    [[nodiscard]] double preview(std::size_t column, std::size_t row = 0) const;

    /// {"x": [...], "y": [...]}, or with a second axis {"x": [...], "y": [...], "z": [a row for each y]}.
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

/// Where two curves over the same `x` change places, taking each as straight between its points.
std::vector<Point> crossings(std::span<const double> x, std::span<const double> a, std::span<const double> b);

} // namespace vzorce
