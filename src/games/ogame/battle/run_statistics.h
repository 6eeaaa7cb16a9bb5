// The statistics of many runs.
#pragma once

#include "core/calculator/job.h"

#include <cstddef>
#include <span>
#include <vector>

namespace vzorce::ogame::battle {

/// The statistics of one metric over all runs.
struct MetricSummary {
    double mean = 0;
    double deviation = 0;
    double min = 0;
    double max = 0;
};

/// Accumulates runs that each give the same list of metrics. Squares are summed about the mean, so that a
/// small deviation of a large value stays precise.
class RunStatistics {
public:
    explicit RunStatistics(std::size_t metrics);

    void add_run(std::span<const double> metrics);
    void add(const RunStatistics& other);

    [[nodiscard]] double runs() const { return cells_[0]; }
    [[nodiscard]] MetricSummary operator[](std::size_t metric) const;
    /// For a metric that is 0 or 1, the number of runs in which it is 1.
    [[nodiscard]] double times(std::size_t metric) const { return cell(Sums, metric); }

    [[nodiscard]] const Numbers& numbers() const { return cells_; }
    /// Reads statistics that `numbers()` gave from the front of the span, and returns the rest.
    std::span<const double> read(std::span<const double> numbers);

private:
    enum Column : std::uint8_t { Sums, Squares, Min, Max, ColumnCount };

    std::span<double> column(Column which) {
        return std::span(cells_).subspan(1 + which * metrics_, metrics_);
    }
    [[nodiscard]] double cell(Column which, std::size_t metric) const {
        return cells_[1 + which * metrics_ + metric];
    }

    std::size_t metrics_;
    Numbers cells_; ///< The number of runs, then each column
};

struct Interval {
    double low = 0;
    double high = 0;
};

/// Standard deviations that take in 95 % of a normal distribution.
inline constexpr double z_95 = 1.96;

/// Wilson's confidence interval for a chance from 0 to 1. It is valid even if all runs or none succeed.
Interval wilson_interval(double successes, double runs, double z = z_95);

} // namespace vzorce::ogame::battle
