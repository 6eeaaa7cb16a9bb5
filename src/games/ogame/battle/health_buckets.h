// Units of one group that have the same health, kept as a count, so that the cost of a volley does not depend
// on their number.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/damage.h"
#include "games/ogame/battle/occupancy.h"

#include <cstdint>
#include <vector>

namespace vzorce::ogame::battle {

struct HealthBucket {
    Health health;
    std::int32_t count = 0;
};

class HealthBuckets {
public:
    /// No bucket is empty or holds destroyed units.
    std::vector<HealthBucket>& all() { return buckets_; }

    /// The number of units that the shot can affect.
    [[nodiscard]] std::int64_t exposed_to(const ShotEffect& effect) const;

    /// Distributes a wave of shots uniformly over the exposed units, and regroups the survivors.
    void take_shots(const ShotEffect& effect, std::int64_t shots, Random& random);

    /// Ends the round, and merges the buckets that have the same hull.
    void refill_shields(std::int32_t shield);

private:
    void divide(Health health, std::span<const std::int32_t> at_least, const ShotEffect& effect,
                Random& random);
    void merge_equals();

    std::vector<HealthBucket> buckets_;
    std::vector<HealthBucket> parts_;  ///< The buckets after a wave, before merging
    std::vector<std::int32_t> sizes_;  ///< The sizes of the exposed buckets
    std::vector<std::uint32_t> slots_; ///< A hash table of positions in buckets_, counted from 1
    Occupancy occupancy_;
};

} // namespace vzorce::ogame::battle
