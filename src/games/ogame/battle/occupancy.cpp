#include "games/ogame/battle/occupancy.h"

#include <algorithm>
#include <cmath>
#include <numeric>

namespace vzorce::ogame::battle {
namespace {

static_assert(Occupancy::max_hits <= reciprocals.size());

/// Few units have more hits than this.
constexpr std::size_t usual_hits = 3;

/// By how many standard deviations the Poisson hits should fall short. More leaves more shots to draw one by
/// one. Less makes more draws overshoot and start again, which costs time for each bucket.
double shortfall(double deviation, std::size_t buckets) {
    constexpr double shots_per_bucket = 20;
    return std::min(2.0, std::sqrt(shots_per_bucket * static_cast<double>(buckets) / deviation));
}

/// With fewer shots for each bucket than this, drawing them all one by one is faster.
constexpr std::int64_t few_shots = 24;

} // namespace

void Occupancy::draw(std::int64_t shots, std::span<const std::int32_t> buckets, Random& random) {
    buckets_ = buckets;
    units_left_ = std::accumulate(buckets.begin(), buckets.end(), std::int64_t{0});
    shots_left_ = shots;
    read_ = 0;
    if (shots < few_shots * (std::ssize(buckets) + 4)) {
        drawn_.assign(buckets.size(), 0);
        return;
    }
    const double deviation = std::sqrt(static_cast<double>(shots));
    const double expected = static_cast<double>(shots) - shortfall(deviation, buckets.size()) * deviation;
    shots_left_ -= draw_poisson_hits(expected / static_cast<double>(units_left_), random);
}

/// Returns the total of the hits, which is at most shots_left_.
std::int64_t Occupancy::draw_poisson_hits(double mean, Random& random) {
    // `tail` is the chance of at least h hits over that of exactly h. Built from the far end, it suffers no
    // cancellation.
    constexpr double negligible = 1e-20;
    std::size_t longest = 1;
    double term = mean;
    while (term > negligible && longest < max_hits - 1) {
        term *= mean * reciprocals[++longest];
    }
    hit_again_[longest] = Binomial(0);
    double tail = 1;
    for (std::size_t hits = longest; hits > 0; --hits) {
        const double beyond = tail * (mean * reciprocals[hits]);
        tail = 1 + beyond;
        hit_again_[hits - 1] = Binomial(beyond / tail);
    }

    for (;;) {
        drawn_.clear();
        std::int64_t total = 0;
        for (std::int64_t units : buckets_) {
            for (std::size_t hits = 0; units > 0; ++hits) {
                units = hit_again_[hits](random, units);
                drawn_.push_back(static_cast<std::int32_t>(units));
                total += units;
            }
        }
        if (total <= shots_left_) {
            return total;
        }
    }
}

std::span<const std::int32_t> Occupancy::next_bucket(Random& random) {
    const std::int32_t size = buckets_.front();
    buckets_ = buckets_.subspan(1);
    std::fill_n(at_least_.begin(), usual_hits + 2, 0);
    std::size_t last = 0;
    at_least_[0] = size;
    while (at_least_[last] > 0) {
        at_least_[++last] = drawn_[read_++];
    }

    const std::int64_t singles = draw_binomial(random, shots_left_, size / static_cast<double>(units_left_));
    shots_left_ -= singles;
    units_left_ -= size;
    fire_one_by_one(singles, random);
    while (at_least_[last] > 0) {
        ++last;
    }
    return std::span(at_least_).first(last + 1);
}

/// Units are numbered from the most hit down, so a unit has at least h hits if its number is below
/// at_least_[h].
void Occupancy::fire_one_by_one(std::int64_t shots, Random& shared_random) {
    // The generator and the usual counts are copies, so that they stay in registers.
    Random random = shared_random;
    std::array<std::int32_t, usual_hits + 1> usual{};
    std::copy_n(at_least_.begin(), usual.size(), usual.begin());
    for (; shots > 0; --shots) {
        const auto unit = static_cast<std::int32_t>(random.below(static_cast<std::uint32_t>(usual[0])));
        if (unit < usual[usual_hits]) {
            std::size_t hits = usual_hits + 1;
            while (unit < at_least_[hits] && hits < max_hits - 1) {
                ++hits;
            }
            if (at_least_[hits]++ == 0) {
                at_least_[hits + 1] = 0;
            }
        }
        for (std::size_t hits = usual_hits; hits > 0; --hits) {
            usual[hits] += static_cast<int>(unit < usual[hits - 1]) - static_cast<int>(unit < usual[hits]);
        }
    }
    std::ranges::copy(usual, at_least_.begin());
    shared_random = random;
}

} // namespace vzorce::ogame::battle
