#include "games/ogame/battle/run_statistics.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace vzorce::ogame::battle {

RunStatistics::RunStatistics(std::size_t metrics) : metrics_(metrics), cells_(1 + ColumnCount * metrics) {
    std::ranges::fill(column(Min), std::numeric_limits<double>::max());
    std::ranges::fill(column(Max), std::numeric_limits<double>::lowest());
}

// Welford's update.
void RunStatistics::add_run(std::span<const double> metrics) {
    const double earlier_runs = cells_[0]++;
    const double to_mean = earlier_runs > 0 ? 1 / earlier_runs : 0;
    const double weight = earlier_runs / runs();
    const std::span<double> sums = column(Sums);
    const std::span<double> squares = column(Squares);
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const double gap = metrics[i] - sums[i] * to_mean;
        squares[i] += gap * gap * weight;
        sums[i] += metrics[i];
    }
    const std::span<double> min = column(Min);
    const std::span<double> max = column(Max);
    for (std::size_t i = 0; i < min.size(); ++i) {
        min[i] = std::min(min[i], metrics[i]);
        max[i] = std::max(max[i], metrics[i]);
    }
}

// Chan's update.
void RunStatistics::add(const RunStatistics& other) {
    if (other.runs() == 0) {
        return;
    }
    const double weight = runs() * other.runs() / (runs() + other.runs());
    for (std::size_t i = 0; i < metrics_; ++i) {
        const double gap = runs() > 0 ? other.cell(Sums, i) / other.runs() - cell(Sums, i) / runs() : 0;
        column(Squares)[i] += other.cell(Squares, i) + gap * gap * weight;
        column(Sums)[i] += other.cell(Sums, i);
        column(Min)[i] = std::min(cell(Min, i), other.cell(Min, i));
        column(Max)[i] = std::max(cell(Max, i), other.cell(Max, i));
    }
    cells_[0] += other.runs();
}

MetricSummary RunStatistics::operator[](std::size_t metric) const {
    MetricSummary summary{.mean = cell(Min, metric), .min = cell(Min, metric), .max = cell(Max, metric)};
    if (summary.min < summary.max) {
        summary.mean = cell(Sums, metric) / runs();
        summary.deviation = std::sqrt(cell(Squares, metric) / (runs() - 1));
    }
    return summary;
}

std::span<const double> RunStatistics::read(std::span<const double> numbers) {
    std::copy_n(numbers.begin(), cells_.size(), cells_.begin());
    return numbers.subspan(cells_.size());
}

Interval wilson_interval(double successes, double runs, double z) {
    const double centre = successes + z * z / 2;
    const double reach = z * std::sqrt(successes * (runs - successes) / runs + z * z / 4);
    return {.low = successes == 0 ? 0 : (centre - reach) / (runs + z * z),
            .high = successes == runs ? 1 : (centre + reach) / (runs + z * z)};
}

} // namespace vzorce::ogame::battle
