// The rejection methods and their constants are those of three papers:
//   W. Hörmann, "The generation of binomial random variates", 1993 (BTRD)
//   W. Hörmann, "The transformed rejection method for generating Poisson random variables", 1993 (PTRS)
//   G. Marsaglia and W. W. Tsang, "A simple method for generating gamma variables", 2000
#include "games/ogame/battle/samplers.h"

#include "core/base/math.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <cstddef>

namespace vzorce::ogame::battle {
namespace {

/// Hörmann's methods are valid from a mean of 10, but inversion is faster below this mean.
constexpr double min_mean_for_rejection = 14;

/// Below that mean, all the terms past these together have a chance under 1e-25.
constexpr std::size_t terms_summed = 88;
static_assert(terms_summed < reciprocals.size());

/// log(1 + x), without losing the digits of a small x.
double log_1_plus(double x) {
    const double sum = 1 + x;
    return sum == 1 ? x : portable::log(sum) * x / (sum - 1);
}

/// Returns log(k!) minus Stirling's approximation, (k + 1/2) log(k + 1) - (k + 1) + log(2 pi) / 2.
double stirling_error(double k) {
    static constexpr std::array first{0.08106146679532726, 0.04134069595540929, 0.02767792568499834,
                                      0.02079067210376509, 0.01664469118982119, 0.01387612882307075,
                                      0.01189670994589177, 0.01041126526197209, 0.009255462182712733,
                                      0.008330563433362871};
    if (k < static_cast<double>(first.size())) {
        return first[static_cast<std::size_t>(k)];
    }
    const double inverse = 1 / (k + 1);
    const double square = inverse * inverse;
    return (1.0 / 12 - (1.0 / 360 - (1.0 / 1260 - square / 1680) * square) * square) * inverse;
}

/// Floors a value that is not negative. Baseline x86-64 has no instruction for std::floor.
double whole_part(double value) {
    return static_cast<double>(static_cast<std::int64_t>(value));
}

/// Whether `height` is at most the chance of k successes in n trials, as a share of the chance of the mode.
bool is_under_binomial(double height, double k, double n, double p) {
    constexpr double near_the_mode = 15;
    const double mode = whole_part((n + 1) * p);
    const double q = 1 - p;
    const double distance = std::abs(k - mode);
    if (distance <= near_the_mode) {
        const double low = std::min(k, mode);
        // Each is in proportion to the chance at one end: first the lower, then the upper.
        std::array chances{1.0, 1.0};
        for (int step = 0; step < static_cast<int>(distance); ++step) {
            chances[0] *= (low + step + 1) * q;
            chances[1] *= (n - low - step) * p;
        }
        const std::size_t end_of_k = k < mode ? 0 : 1;
        return height * chances[1 - end_of_k] <= chances[end_of_k];
    }

    const double log_height = portable::log(height);
    const double ratio = distance / (n * p * q);
    const double normal = -0.5 * distance * ratio;
    const double slack = ratio * (((distance / 3 + 0.625) * distance + 1.0 / 6) / (n * p * q) + 0.5);
    if (std::abs(log_height - normal) > slack) {
        return log_height < normal;
    }
    return log_height <= (mode + 0.5) * log_1_plus((mode - k) / (k + 1)) +
                             (n - mode + 0.5) * log_1_plus((k - mode) / (n - k + 1)) +
                             (k - mode) * portable::log((n - k + 1) * p / ((k + 1) * q)) +
                             stirling_error(mode) + stirling_error(n - mode) - stirling_error(k) -
                             stirling_error(n - k);
}

/// `p` must not exceed 0.5.
std::int64_t binomial_by_rejection(Random& random, double n, double p) {
    const double deviation = std::sqrt(n * p * (1 - p));
    const double b = 1.15 + 2.53 * deviation;
    const double a = -0.0873 + 0.0248 * b + 0.01 * p;
    const double c = n * p + 0.5;
    for (;;) {
        const double u = random.uniform() - 0.5;
        const double v = random.uniform();
        const double edge = 0.5 - std::abs(u);
        const double x = a * (2 * u / edge) + (b * u + c); // The division need not wait for the root
        if (std::min(edge - 0.07, 0.92 * b - 4.2 - v * b) >= 0) {
            return static_cast<std::int64_t>(x);
        }
        if (x >= 0 && x < n + 1) {
            const double height =
                v * (2.83 * b + 5.1) * deviation * edge * edge / (b * (a + b * edge * edge));
            if (is_under_binomial(height, whole_part(x), n, p)) {
                return static_cast<std::int64_t>(x);
            }
        }
    }
}

double log_poisson_chance(double k, double mean) {
    constexpr double half_log_two_pi = 0.9189385332046728;
    const double excess = mean - (k + 1);
    return k * log_1_plus(excess / (k + 1)) - excess - 0.5 * portable::log(k + 1) - half_log_two_pi -
           stirling_error(k);
}

std::int64_t poisson_by_rejection(Random& random, double mean) {
    const double b = 0.931 + 2.53 * std::sqrt(mean);
    const double a = -0.059 + 0.02483 * b;
    for (;;) {
        const double u = random.uniform() - 0.5;
        const double v = random.uniform();
        const double edge = 0.5 - std::abs(u);
        const double x = a * (2 * u / edge) + (b * u + (mean + 0.43));
        if (edge >= 0.07 && v <= 0.9277 - 3.6224 / (b - 2)) {
            return static_cast<std::int64_t>(x);
        }
        if (x >= 0 && x < 0x1p53 && (edge >= 0.013 || v <= edge)) {
            const double height = v * (1.1239 + 1.1328 / (b - 3.4)) / (a / (edge * edge) + b);
            if (portable::log(height) <= log_poisson_chance(whole_part(x), mean)) {
                return static_cast<std::int64_t>(x);
            }
        }
    }
}

/// Marsaglia's polar method.
double draw_normal(Random& random) {
    for (;;) {
        const double x = 2 * random.uniform() - 1;
        const double y = 2 * random.uniform() - 1;
        const double square = x * x + y * y;
        if (square < 1) {
            return x * std::sqrt(-2 * portable::log(square) / square);
        }
    }
}

} // namespace

std::int64_t Binomial::operator()(Random& random, std::int64_t trials) {
    std::int64_t rare = 0;
    if (rare_chance_ > 0) {
        const auto n = static_cast<double>(trials);
        rare = n * rare_chance_ < min_mean_for_rejection ? by_inversion(random, trials)
                                                         : binomial_by_rejection(random, n, rare_chance_);
    }
    return rare + static_cast<std::int64_t>(mirrored_) * (trials - 2 * rare);
}

std::int64_t Binomial::by_inversion(Random& random, std::int64_t trials) {
    const auto n = static_cast<double>(trials);
    double rest = random.uniform();
    if (rest <= 1 - n * rare_chance_) { // Bernoulli's lower bound on the chance of none
        return 0;
    }
    const double odds = rare_chance_ / (1 - rare_chance_);
    double term = chance_of_none(trials);
    const auto max_count = static_cast<std::size_t>(std::min<std::int64_t>(trials, terms_summed));
    double left = n;
    std::size_t count = 0;
    while (rest > term && count < max_count) {
        rest -= term;
        term *= left * odds * reciprocals[++count];
        left -= 1;
    }
    return static_cast<std::int64_t>(count);
}

double Binomial::chance_of_none(std::int64_t trials) {
    constexpr int bits = 10; // Repeated squaring beats exp here, and loses only three digits
    if (trials < (1 << bits)) {
        double chance = 1;
        double square = 1 - rare_chance_;
        for (int bit = 0; bit < bits; ++bit) {
            chance *= std::array{1.0, square}[static_cast<std::size_t>(trials >> bit) & 1];
            square *= square;
        }
        return chance;
    }
    if (log_common_chance_ == 0) {
        log_common_chance_ = log_1_plus(-rare_chance_);
    }
    return portable::exp(static_cast<double>(trials) * log_common_chance_);
}

std::int64_t draw_poisson(Random& random, double mean) {
    if (mean >= min_mean_for_rejection) {
        return poisson_by_rejection(random, mean);
    }
    double rest = random.uniform();
    double term = portable::exp(-mean);
    std::size_t count = 0;
    while (rest > term && count < terms_summed) {
        rest -= term;
        term *= mean * reciprocals[++count];
    }
    return static_cast<std::int64_t>(count);
}

double draw_gamma(Random& random, double shape) {
    const double d = shape - 1.0 / 3;
    const double c = 1 / std::sqrt(9 * d);
    for (;;) {
        const double x = draw_normal(random);
        const double root = 1 + c * x;
        if (root > 0) {
            const double v = root * root * root;
            const double u = random.uniform();
            if (u < 1 - 0.0331 * (x * x) * (x * x) ||
                portable::log(u) < 0.5 * x * x + d * (1 - v + portable::log(v))) {
                return d * v;
            }
        }
    }
}

} // namespace vzorce::ogame::battle
