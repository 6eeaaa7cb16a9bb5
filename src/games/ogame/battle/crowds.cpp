#include "games/ogame/battle/crowds.h"

#include "core/base/samplers.h"

#include <bit>

namespace vzorce::ogame::battle {

std::int64_t Crowds::exposed_to(const Impact& impact) const {
    std::int64_t units = 0;
    for (const Crowd& crowd : crowds_) {
        units += impact.spares(crowd.health) ? 0 : crowd.count;
    }
    return units;
}

void Crowds::suffer(const Impact& impact, std::int64_t shots, Random& random) {
    sizes_.clear();
    for (const Crowd& crowd : crowds_) {
        if (!impact.spares(crowd.health)) {
            sizes_.push_back(crowd.count);
        }
    }
    occupancy_.draw(shots, sizes_, random);
    pieces_.clear();
    for (const Crowd& crowd : crowds_) {
        if (impact.spares(crowd.health)) {
            pieces_.push_back(crowd);
        } else {
            divide(crowd.health, occupancy_.next_crowd(random), impact, random);
        }
    }
    merge_equals();
}

void Crowds::refill_shields(std::int32_t shield) {
    pieces_ = crowds_;
    for (Crowd& piece : pieces_) {
        piece.health.shield = shield;
    }
    merge_equals();
}

/// Adds a part for the survivors of each number of hits. `at_least` comes from Occupancy::next_bucket.
void Crowds::divide(Health health, std::span<const std::int32_t> at_least, const Impact& impact,
                    Random& random) {
    double survival = 1;
    for (std::size_t hits = 0; hits + 1 < at_least.size() && survival > 0; ++hits) {
        const std::int32_t units = at_least[hits] - at_least[hits + 1];
        const std::int64_t survivors = survival < 1 ? draw_binomial(random, units, survival) : units;
        if (survivors > 0) {
            pieces_.push_back({.health = health, .count = static_cast<std::int32_t>(survivors)});
        }
        survival *= impact.hit_without_roll(health);
    }
}

void Crowds::merge_equals() {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15; // Fibonacci hashing
    const auto bits = static_cast<int>(std::bit_width(pieces_.size())) + 1;
    slots_.assign(std::size_t{1} << bits, 0);
    crowds_.clear();
    for (const Crowd& piece : pieces_) {
        auto slot = static_cast<std::size_t>((std::bit_cast<std::uint64_t>(piece.health) * golden_ratio) >>
                                             (64 - bits));
        while (slots_[slot] != 0 && crowds_[slots_[slot] - 1].health != piece.health) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        if (slots_[slot] != 0) {
            crowds_[slots_[slot] - 1].count += piece.count;
        } else {
            crowds_.push_back(piece);
            slots_[slot] = static_cast<std::uint32_t>(crowds_.size());
        }
    }
}

} // namespace vzorce::ogame::battle
