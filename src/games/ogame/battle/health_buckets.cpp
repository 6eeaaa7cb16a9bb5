#include "games/ogame/battle/health_buckets.h"

#include "games/ogame/battle/samplers.h"

#include <bit>

namespace vzorce::ogame::battle {

std::int64_t HealthBuckets::exposed_to(const ShotEffect& effect) const {
    std::int64_t units = 0;
    for (const HealthBucket& bucket : buckets_) {
        units += effect.has_no_effect_on(bucket.health) ? 0 : bucket.count;
    }
    return units;
}

void HealthBuckets::take_shots(const ShotEffect& effect, std::int64_t shots, Random& random) {
    sizes_.clear();
    for (const HealthBucket& bucket : buckets_) {
        if (!effect.has_no_effect_on(bucket.health)) {
            sizes_.push_back(bucket.count);
        }
    }
    occupancy_.draw(shots, sizes_, random);
    parts_.clear();
    for (const HealthBucket& bucket : buckets_) {
        if (effect.has_no_effect_on(bucket.health)) {
            parts_.push_back(bucket);
        } else {
            divide(bucket.health, occupancy_.next_bucket(random), effect, random);
        }
    }
    merge_equals();
}

void HealthBuckets::refill_shields(std::int32_t shield) {
    parts_ = buckets_;
    for (HealthBucket& part : parts_) {
        part.health.shield = shield;
    }
    merge_equals();
}

/// Adds a part for the survivors of each number of hits. `at_least` comes from Occupancy::next_bucket.
void HealthBuckets::divide(Health health, std::span<const std::int32_t> at_least, const ShotEffect& effect,
                           Random& random) {
    double survival = 1;
    for (std::size_t hits = 0; hits + 1 < at_least.size() && survival > 0; ++hits) {
        const std::int32_t units = at_least[hits] - at_least[hits + 1];
        const std::int64_t survivors = survival < 1 ? draw_binomial(random, units, survival) : units;
        if (survivors > 0) {
            parts_.push_back({.health = health, .count = static_cast<std::int32_t>(survivors)});
        }
        survival *= effect.hit_without_roll(health);
    }
}

void HealthBuckets::merge_equals() {
    constexpr std::uint64_t golden_ratio = 0x9e3779b97f4a7c15; // Fibonacci hashing
    const auto bits = static_cast<int>(std::bit_width(parts_.size())) + 1;
    slots_.assign(std::size_t{1} << bits, 0);
    buckets_.clear();
    for (const HealthBucket& part : parts_) {
        auto slot = static_cast<std::size_t>((std::bit_cast<std::uint64_t>(part.health) * golden_ratio) >>
                                             (64 - bits));
        while (slots_[slot] != 0 && buckets_[slots_[slot] - 1].health != part.health) {
            slot = (slot + 1) & (slots_.size() - 1);
        }
        if (slots_[slot] != 0) {
            buckets_[slots_[slot] - 1].count += part.count;
        } else {
            buckets_.push_back(part);
            slots_[slot] = static_cast<std::uint32_t>(buckets_.size());
        }
    }
}

} // namespace vzorce::ogame::battle
