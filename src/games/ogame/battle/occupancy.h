// How many units take no hit, one hit, two and so on, when an exact number of shots falls on them uniformly.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/samplers.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace vzorce::ogame::battle {

/// Draws these counts for several buckets under one volley, without visiting each shot. Every unit first gets
/// a Poisson number of hits, with a mean slightly below the true one. Given their total, those hits are
/// distributed exactly like that many uniform shots. The few remaining shots are then drawn one by one.
class Occupancy {
public:
    /// The largest mean number of shots for each unit. A larger volley must be split into waves.
    static constexpr std::int64_t max_hits_per_wave = 16;
    /// The chance that a unit takes this many hits in one wave is below 1e-30.
    static constexpr std::size_t max_hits = 96;

    /// `buckets` holds their sizes, and must not change until the last call of next_bucket.
    void draw(std::int64_t shots, std::span<const std::int32_t> buckets, Random& random);

    /// Returns the counts of the next bucket: entry h is the number of units with at least h hits, and the
    /// last entry is 0.
    std::span<const std::int32_t> next_bucket(Random& random);

private:
    std::int64_t draw_poisson_hits(double mean, Random& random);
    void fire_one_by_one(std::int64_t shots, Random& shared_random);

    std::span<const std::int32_t> buckets_; ///< The buckets that next_bucket has not returned yet
    std::int64_t units_left_ = 0;
    std::int64_t shots_left_ = 0; ///< Still to be drawn one by one
    /// For each bucket, the numbers of units with at least 1, 2... Poisson hits, ending with a 0.
    std::vector<std::int32_t> drawn_;
    std::size_t read_ = 0;
    /// Entry h draws how many of the units with at least h hits have more.
    std::array<Binomial, max_hits> hit_again_;
    std::array<std::int32_t, max_hits + 1> at_least_{};
};

} // namespace vzorce::ogame::battle
