// Applies one round of volleys to one group.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/aiming.h"
#include "games/ogame/battle/health_buckets.h"
#include "games/ogame/battle/hull_store.h"
#include "games/ogame/battle/individual_units.h"

#include <span>
#include <vector>

namespace vzorce::ogame::battle {

/// Large buckets take the volleys as counts. A bucket that becomes small is split into individual units,
/// which take the rest of the round in batches. One resolver serves all groups in turn, so shields need
/// memory for only one group at a time.
class VolleyResolver {
public:
    /// The bytes needed for each possible hull value of the largest histogram.
    static constexpr std::int64_t memory_per_hull =
        sizeof(HullStore::Entry) + sizeof(HullStore::Index::value_type);

    /// No hull store that uses a histogram may have a hull above `max_histogram_hull`.
    explicit VolleyResolver(std::int32_t max_histogram_hull);

    /// The volleys are in firing order, and are used up.
    void resolve(HullStore& store, std::span<Volley> volleys, Random& random);

private:
    void load_units();
    void apply_volley();
    void split_small_buckets(std::int64_t hits);
    void split_into_individuals(Health health, std::int32_t count);
    void finish_individuals();

    HullStore* store_ = nullptr;
    Random* random_ = nullptr;
    std::span<Volley> volleys_; ///< The current one, and those after it
    std::int64_t min_bucket_size_ = 0;
    HealthBuckets buckets_;
    IndividualUnits individuals_;
    std::vector<HullStore::Entry> entries_;
    HullStore::Index index_;
};

} // namespace vzorce::ogame::battle
