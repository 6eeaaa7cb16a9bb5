#include "support/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <numeric>

namespace vzorce::test {
namespace {

/// Wilson and Hilferty's approximation.
double normal_score(double chi_square, int classes) {
    if (classes < 2) {
        return 0;
    }
    const double variance = 2.0 / (9 * (classes - 1));
    return (std::cbrt(chi_square / (classes - 1)) - 1 + variance) / std::sqrt(variance);
}

double size_of(const std::vector<double>& sample) {
    return static_cast<double>(sample.size());
}

/// The classes are few enough to keep the test powerful, and each is large enough for it to be valid.
double class_size(double values) {
    return std::max(40.0, values / 20);
}

} // namespace

double score_against(const std::vector<double>& sample, const std::function<double(double)>& chance_of) {
    std::vector<double> sorted = sample;
    std::ranges::sort(sorted);
    const double all = size_of(sample);
    // The first and the last class take in the tails.
    const double margin = sorted.back() - sorted.front() + 10;
    double chi_square = 0;
    int classes = 0;
    double expected = 0;
    double expected_left = all;
    auto from = sorted.begin();
    const auto close_class = [&](auto to, double wanted) {
        chi_square += std::pow(static_cast<double>(to - from) - wanted, 2) / wanted;
        ++classes;
        from = to;
        expected_left -= wanted;
    };
    for (auto value = std::llround(std::max(0.0, sorted.front() - margin));
         value < std::llround(sorted.back() + margin); ++value) {
        expected += all * chance_of(static_cast<double>(value));
        if (expected >= class_size(all) && expected_left - expected >= 40) {
            close_class(std::upper_bound(from, sorted.end(), static_cast<double>(value)), expected);
            expected = 0;
        }
    }
    close_class(sorted.end(), expected_left);
    // One class alone says nothing, so the sample must then lie where the distribution does.
    return classes == 1 && chance_of(sorted[sorted.size() / 2]) < 0.5 ? 2 * misfit
                                                                      : normal_score(chi_square, classes);
}

double score_between(const std::vector<double>& one, const std::vector<double>& other) {
    std::map<double, std::array<double, 2>> counts;
    for (const double value : one) {
        ++counts[value][0];
    }
    for (const double value : other) {
        ++counts[value][1];
    }
    const double all = size_of(one) + size_of(other);
    const double share = size_of(one) / all;
    double chi_square = 0;
    int classes = 0;
    double left = all;
    double of_one = 0;
    double of_both = 0;
    for (const auto& [value, count] : counts) {
        of_one += count[0];
        of_both += count[0] + count[1];
        left -= count[0] + count[1];
        if (left == 0 || (of_both >= class_size(all) && left >= 40)) {
            chi_square += std::pow(of_one - share * of_both, 2) / (of_both * share * (1 - share));
            ++classes;
            of_one = 0;
            of_both = 0;
        }
    }
    const double error = std::hypot(deviation_of(one) / std::sqrt(size_of(one)),
                                    deviation_of(other) / std::sqrt(size_of(other)));
    const double gap = std::abs(mean_of(one) - mean_of(other));
    return std::max(normal_score(chi_square, classes), gap == 0 ? 0 : gap / error);
}

double mean_of(const std::vector<double>& sample) {
    return std::accumulate(sample.begin(), sample.end(), 0.0) / size_of(sample);
}

double deviation_of(const std::vector<double>& sample) {
    const double mean = mean_of(sample);
    double squares = 0;
    for (const double value : sample) {
        squares += (value - mean) * (value - mean);
    }
    return std::sqrt(squares / (size_of(sample) - 1));
}

double binomial_chance(double successes, double trials, double chance) {
    if (successes > trials) {
        return 0;
    }
    const long double n = trials;
    const long double k = successes;
    const long double p = chance;
    return static_cast<double>(std::exp(std::lgamma(n + 1) - std::lgamma(k + 1) - std::lgamma(n - k + 1) +
                                        k * std::log(p) + (n - k) * std::log1p(-p)));
}

double poisson_chance(double events, double mean) {
    const long double k = events;
    return static_cast<double>(
        std::exp(k * std::log(static_cast<long double>(mean)) - mean - std::lgamma(k + 1)));
}

} // namespace vzorce::test
