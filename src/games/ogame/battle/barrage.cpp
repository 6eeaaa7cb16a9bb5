#include "games/ogame/battle/barrage.h"

#include <algorithm>

namespace vzorce::ogame::battle {
namespace {

/// A volley on a bucket takes about as long as this many hits on individual units.
constexpr double crowd_cost = 100;
/// The cost, in hits, of loading an individual unit for a round and storing it again.
constexpr double loner_cost = 1;

/// Limits the buckets so that a wave splits them into at most about half a million parts, which bounds the
/// memory.
std::size_t max_crowds(std::int64_t hits) {
    constexpr std::int64_t max_pieces = 1 << 19;
    const std::int64_t pieces_of_one = 12 + 3 * std::min(hits, Occupancy::heaviest_wave);
    return static_cast<std::size_t>(max_pieces / pieces_of_one);
}

/// The size from which a bucket is faster than following its units individually.
std::int64_t break_even(std::span<const Volley> volleys) {
    double as_loner = loner_cost;
    double as_crowd = 0;
    for (const Volley& volley : volleys) {
        const double hits =
            std::min(static_cast<double>(volley.shots) / static_cast<double>(volley.targets), 2.0);
        as_loner += hits;
        as_crowd += crowd_cost * (0.5 + hits);
    }
    return static_cast<std::int64_t>(as_crowd / as_loner);
}

} // namespace

Barrage::Barrage(std::int32_t greatest_tallied_hull)
    : index_(static_cast<std::size_t>(greatest_tallied_hull) + 1) {
    entries_.reserve(index_.size());
}

void Barrage::resolve(Roster& roster, std::span<Volley> volleys, Random& random) {
    // Until the first shot that does not bounce, all shields are full and nothing happens.
    while (!volleys.empty() && volleys.front().impact->spares(roster.fresh()) && roster.fresh().shield > 0) {
        volleys = volleys.subspan(1);
    }
    if (volleys.empty()) {
        return;
    }
    roster_ = &roster;
    random_ = &random;
    volleys_ = volleys;
    smallest_crowd_ = break_even(volleys);

    call_up();
    for (; !volleys_.empty(); volleys_ = volleys_.subspan(1)) {
        face_volley();
    }
    crowds_.refill_shields(roster.fresh().shield);
    break_up_small_crowds(0);
    finish_loners();
    for (const Crowd& crowd : crowds_.all()) {
        roster.put_back({.hull = crowd.health.hull, .count = crowd.count}, index_);
    }
    crowds_.all().clear();
    roster.close(index_);
}

/// Loads the units from the hull store: large entries as buckets, and the rest as individual units.
void Barrage::call_up() {
    roster_->open(entries_);
    while (roster_->loners_left() > 0) {
        if (loners_.room() == 0) {
            finish_loners();
        }
        roster_->take_loners(loners_.extend(std::min(loners_.room(), roster_->loners_left())));
    }
    for (const Roster::Entry& entry : entries_) {
        const Health health{.hull = entry.hull, .shield = roster_->fresh().shield};
        if (entry.count < smallest_crowd_ || crowds_.all().size() > 8 * max_crowds(0)) {
            break_up(health, entry.count);
        } else {
            crowds_.all().push_back({.health = health, .count = entry.count});
        }
    }
}

/// Individual units take their share of the volley at once. Buckets take theirs in waves, and small buckets
/// are split between waves.
void Barrage::face_volley() {
    Volley& volley = volleys_.front();
    for (;;) {
        break_up_small_crowds(volley.targets > 0 ? volley.shots / volley.targets : 0);
        loners_.suffer(volley, *random_);
        const std::int64_t exposed = crowds_.exposed_to(*volley.impact);
        if (exposed == 0 || volley.shots == 0) {
            break;
        }
        Volley wave = volley;
        wave.shots = std::min(volley.shots, Occupancy::heaviest_wave * volley.targets);
        volley.shots -= wave.shots;
        crowds_.suffer(*volley.impact, wave.share_of(exposed, *random_), *random_);
        if (volley.shots == 0) {
            break;
        }
    }
    loners_.next_volley();
}

/// `hits` is the whole number of shots that the current volley still has for each unit.
void Barrage::break_up_small_crowds(std::int64_t hits) {
    std::vector<Crowd>& crowds = crowds_.all();
    for (std::int64_t smallest = smallest_crowd_;; smallest *= 2) {
        std::size_t kept = 0;
        for (const Crowd& crowd : crowds) {
            // Many waves on a small bucket take longer than drawing each unit's hits at once.
            if (crowd.count < smallest ||
                (crowd.count < 2 * hits && !volleys_.front().impact->spares(crowd.health))) {
                break_up(crowd.health, crowd.count);
            } else {
                crowds[kept++] = crowd;
            }
        }
        crowds.resize(kept);
        if (kept <= max_crowds(hits)) {
            return;
        }
    }
}

void Barrage::break_up(Health health, std::int32_t count) {
    for (auto left = static_cast<std::size_t>(count); left > 0;) {
        if (loners_.room() == 0) {
            finish_loners();
        }
        const std::span<Health> units = loners_.extend(std::min(loners_.room(), left));
        std::ranges::fill(units, health);
        left -= units.size();
    }
}

/// Applies the rest of the round to the batch of individual units, before the buckets get it.
void Barrage::finish_loners() {
    for (Volley& volley : volleys_) {
        loners_.suffer(volley, *random_);
        loners_.next_volley();
    }
    roster_->put_back(loners_, index_);
    loners_.clear();
}

} // namespace vzorce::ogame::battle
