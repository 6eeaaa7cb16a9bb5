#include "games/ogame/battle/tally.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace vzorce::ogame::battle {

Tally::Tally(std::size_t figures) : figures_(figures), cells_(1 + Columns * figures) {
    std::ranges::fill(column(Least), std::numeric_limits<double>::max());
    std::ranges::fill(column(Most), std::numeric_limits<double>::lowest());
}

// Welford's update.
void Tally::add_run(std::span<const double> figures) {
    const double earlier_runs = cells_[0]++;
    const double to_mean = earlier_runs > 0 ? 1 / earlier_runs : 0;
    const double weight = earlier_runs / runs();
    const std::span<double> sums = column(Sums);
    const std::span<double> squares = column(Squares);
    for (std::size_t i = 0; i < sums.size(); ++i) {
        const double gap = figures[i] - sums[i] * to_mean;
        squares[i] += gap * gap * weight;
        sums[i] += figures[i];
    }
    const std::span<double> least = column(Least);
    const std::span<double> most = column(Most);
    for (std::size_t i = 0; i < least.size(); ++i) {
        least[i] = std::min(least[i], figures[i]);
        most[i] = std::max(most[i], figures[i]);
    }
}

// Chan's update.
void Tally::add(const Tally& other) {
    if (other.runs() == 0) {
        return;
    }
    const double weight = runs() * other.runs() / (runs() + other.runs());
    for (std::size_t i = 0; i < figures_; ++i) {
        const double gap = runs() > 0 ? other.cell(Sums, i) / other.runs() - cell(Sums, i) / runs() : 0;
        column(Squares)[i] += other.cell(Squares, i) + gap * gap * weight;
        column(Sums)[i] += other.cell(Sums, i);
        column(Least)[i] = std::min(cell(Least, i), other.cell(Least, i));
        column(Most)[i] = std::max(cell(Most, i), other.cell(Most, i));
    }
    cells_[0] += other.runs();
}

Spread Tally::operator[](std::size_t figure) const {
    Spread spread{.mean = cell(Least, figure), .least = cell(Least, figure), .most = cell(Most, figure)};
    if (spread.least < spread.most) {
        spread.mean = cell(Sums, figure) / runs();
        spread.deviation = std::sqrt(cell(Squares, figure) / (runs() - 1));
    }
    return spread;
}

std::span<const double> Tally::read(std::span<const double> numbers) {
    std::copy_n(numbers.begin(), cells_.size(), cells_.begin());
    return numbers.subspan(cells_.size());
}

Interval chance_between(double successes, double runs, double z) {
    const double centre = successes + z * z / 2;
    const double reach = z * std::sqrt(successes * (runs - successes) / runs + z * z / 4);
    return {.low = successes == 0 ? 0 : (centre - reach) / (runs + z * z),
            .high = successes == runs ? 1 : (centre + reach) / (runs + z * z)};
}

} // namespace vzorce::ogame::battle
