// Tests of whether a sample fits a distribution. Each gives a score that is near 0 for a fit, on the scale of
// a standard normal deviate.
#pragma once

#include <functional>
#include <vector>

namespace vzorce::test {

/// A sample that does fit scores above this less than once in a million times.
constexpr double misfit = 5;

/// Pearson's test of whole numbers against their chances. Rare neighbouring values are pooled.
double score_against(const std::vector<double>& sample, const std::function<double(double)>& chance_of);

/// Whether two samples come from one distribution: the worse of Pearson's test and a test of their means.
double score_between(const std::vector<double>& one, const std::vector<double>& other);

double mean_of(const std::vector<double>& sample);
double deviation_of(const std::vector<double>& sample);

double binomial_chance(double successes, double trials, double chance);
double poisson_chance(double events, double mean);

} // namespace vzorce::test
