// How many units take no hit, one hit, two and so on, when an exact number of shots falls on them uniformly.
#pragma once

#include "core/base/random.h"
#include "core/base/samplers.h"

#include <array>
#include <cstdint>
#include <span>
#include <vector>

namespace vzorce::ogame::battle {

/// Draws that for several crowds under one volley, without visiting each shot. Every unit first gets a
/// Poisson number of hits, with a mean a little short of the true one. Given their total, those are exactly
/// that many uniform shots. The few shots still missing are then thrown singly.
class Occupancy {
public:
    /// Of shots to a unit, on average. A heavier volley must come in waves.
    static constexpr std::int64_t heaviest_wave = 16;
    /// No unit's hits reach this in such a wave, but for a chance under 1e-30.
    static constexpr std::size_t max_hits = 96;

    /// `crowds` holds their sizes, and must stay as it is until the last next_crowd.
    void draw(std::int64_t shots, std::span<const std::int32_t> crowds, Random& random);

    /// For each crowd in turn: entry h counts its units with at least h hits, and the last entry is 0.
    std::span<const std::int32_t> next_crowd(Random& random);

private:
    std::int64_t draw_poisson_hits(double mean, Random& random);
    void throw_singly(std::int64_t shots, Random& shared_random);

    std::span<const std::int32_t> crowds_; ///< Those still to come
    std::int64_t units_left_ = 0;
    std::int64_t shots_left_ = 0; ///< To be thrown singly
    /// For each crowd, its units with at least 1, 2... Poisson hits, down to a 0.
    std::vector<std::int32_t> drawn_;
    std::size_t read_ = 0;
    /// Entry h: of the units with at least h hits, those with more.
    std::array<Binomial, max_hits> hit_again_;
    std::array<std::int32_t, max_hits + 1> at_least_{};
};

} // namespace vzorce::ogame::battle
