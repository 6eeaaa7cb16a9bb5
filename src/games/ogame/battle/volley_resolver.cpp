#include "games/ogame/battle/volley_resolver.h"

#include <algorithm>

namespace vzorce::ogame::battle {
namespace {

/// A volley on a bucket takes about as long as this many hits on individual units. Those are slower where
/// they must be counted into a histogram afterwards.
double bucket_cost(const HullStore& store) {
    return store.is_histogram() ? 80 : 320;
}

/// The cost, in hits, of loading an individual unit for a round and storing it again.
constexpr double individual_cost = 0.7;

/// Limits the buckets so that a wave splits them into at most about half a million parts, which bounds the
/// memory.
std::size_t max_buckets(std::int64_t hits) {
    constexpr std::int64_t max_parts = 1 << 19;
    const std::int64_t parts_per_bucket = 12 + 3 * std::min(hits, Occupancy::max_hits_per_wave);
    return static_cast<std::size_t>(max_parts / parts_per_bucket);
}

/// The size from which a bucket is faster than following its units individually.
std::int64_t break_even(std::span<const Volley> volleys, const HullStore& store) {
    double as_individual = individual_cost;
    double as_bucket = 0;
    for (const Volley& volley : volleys) {
        const double hits =
            std::min(static_cast<double>(volley.shots) / static_cast<double>(volley.targets), 2.0);
        as_individual += hits;
        as_bucket += bucket_cost(store) * (0.5 + hits);
    }
    return static_cast<std::int64_t>(as_bucket / as_individual);
}

/// A shot that destroys any unit does so whenever it lands. So all such volleys can become one and go first,
/// which leaves fewer units for the others.
std::span<Volley> with_destroying_shots_first(std::span<Volley> volleys) {
    Volley destroying;
    std::size_t first = volleys.size();
    for (std::size_t place = volleys.size(); place-- > 0;) {
        const Volley volley = volleys[place];
        if (volley.effect->destroys()) {
            destroying = {
                .effect = volley.effect, .shots = destroying.shots + volley.shots, .targets = volley.targets};
        } else {
            volleys[--first] = volley;
        }
    }
    if (destroying.shots > 0) {
        volleys[--first] = destroying;
    }
    return volleys.subspan(first);
}

} // namespace

VolleyResolver::VolleyResolver(std::int32_t max_histogram_hull)
    : index_(static_cast<std::size_t>(max_histogram_hull) + 1) {
    entries_.reserve(index_.size());
}

void VolleyResolver::resolve(HullStore& store, std::span<Volley> volleys, Random& random) {
    volleys = with_destroying_shots_first(volleys);
    // Until the first shot that does not bounce, all shields are full and nothing happens.
    while (!volleys.empty() && volleys.front().effect->has_no_effect_on(store.initial()) &&
           store.initial().shield > 0) {
        volleys = volleys.subspan(1);
    }
    if (volleys.empty()) {
        return;
    }
    store_ = &store;
    random_ = &random;
    volleys_ = volleys;

    load_units();
    // Once no bucket is left, the individual units take the remaining volleys in one go.
    for (; !volleys_.empty() && !buckets_.all().empty(); volleys_ = volleys_.subspan(1)) {
        apply_volley();
    }
    if (!buckets_.all().empty()) {
        buckets_.refill_shields(store.initial().shield);
        split_small_buckets(0);
    }
    finish_individuals();
    for (const HealthBucket& bucket : buckets_.all()) {
        store.put_back({.hull = bucket.health.hull, .count = bucket.count}, index_);
    }
    buckets_.all().clear();
    store.close(index_);
}

/// Loads the units from the hull store: large entries as buckets, and the rest as individual units.
void VolleyResolver::load_units() {
    store_->open(entries_);
    while (store_->individuals_left() > 0) {
        if (individuals_.room() == 0) {
            finish_individuals();
        }
        store_->take_individuals(
            individuals_.extend(std::min(individuals_.room(), store_->individuals_left())));
    }
    min_bucket_size_ = entries_.empty() ? 0 : break_even(volleys_, *store_);
    for (const HullStore::Entry& entry : entries_) {
        const Health health{.hull = entry.hull, .shield = store_->initial().shield};
        if (entry.count < min_bucket_size_ || buckets_.all().size() > 8 * max_buckets(0)) {
            split_into_individuals(health, entry.count);
        } else {
            buckets_.all().push_back({.health = health, .count = entry.count});
        }
    }
}

/// Individual units take their share of the volley at once. Buckets take theirs in waves, and small buckets
/// are split between waves.
void VolleyResolver::apply_volley() {
    Volley& volley = volleys_.front();
    for (;;) {
        split_small_buckets(volley.targets > 0 ? volley.shots / volley.targets : 0);
        individuals_.take_shots(volley, *random_);
        const std::int64_t exposed = buckets_.exposed_to(*volley.effect);
        if (exposed == 0 || volley.shots == 0) {
            break;
        }
        Volley wave = volley;
        wave.shots = std::min(volley.shots, Occupancy::max_hits_per_wave * volley.targets);
        volley.shots -= wave.shots;
        buckets_.take_shots(*volley.effect, wave.share_of(exposed, *random_), *random_);
        if (volley.shots == 0) {
            break;
        }
    }
    individuals_.next_volley();
}

/// `hits` is the whole number of shots that the current volley still has for each unit.
void VolleyResolver::split_small_buckets(std::int64_t hits) {
    std::vector<HealthBucket>& buckets = buckets_.all();
    for (std::int64_t smallest = min_bucket_size_;; smallest *= 2) {
        std::size_t kept = 0;
        for (const HealthBucket& bucket : buckets) {
            // Many waves on a small bucket take longer than drawing each unit's hits at once.
            if (bucket.count < smallest ||
                (bucket.count < 2 * hits && !volleys_.front().effect->has_no_effect_on(bucket.health))) {
                split_into_individuals(bucket.health, bucket.count);
            } else {
                buckets[kept++] = bucket;
            }
        }
        buckets.resize(kept);
        if (kept <= max_buckets(hits)) {
            return;
        }
    }
}

void VolleyResolver::split_into_individuals(Health health, std::int32_t count) {
    for (auto left = static_cast<std::size_t>(count); left > 0;) {
        if (individuals_.room() == 0) {
            finish_individuals();
        }
        const std::span<Health> units = individuals_.extend(std::min(individuals_.room(), left));
        for (Health& unit : units) { // Unlike std::fill, this is vectorised
            unit = {.hull = health.hull, .shield = health.shield};
        }
        left -= units.size();
    }
}

/// Applies the rest of the round to the batch of individual units, before the buckets get it.
void VolleyResolver::finish_individuals() {
    for (Volley& volley : volleys_) {
        individuals_.take_shots(volley, *random_);
        individuals_.next_volley();
    }
    store_->put_back(individuals_, index_);
    individuals_.clear();
}

} // namespace vzorce::ogame::battle
