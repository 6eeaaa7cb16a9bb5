#include "games/ogame/battle/hull_store.h"

#include "games/ogame/battle/compaction.h"

#include <algorithm>

namespace vzorce::ogame::battle {

bool HullStore::uses_histogram(std::int64_t units, Health initial) {
    constexpr std::int64_t min_histogram_units = 1 << 15;
    return units > std::max(min_histogram_units, std::int64_t{5} * initial.hull);
}

std::int64_t HullStore::memory_for(std::int64_t units, Health initial) {
    // A list also has entries for buckets, but each of them stands for dozens of units.
    constexpr std::int64_t per_listed_unit = sizeof(std::int32_t);
    return uses_histogram(units, initial) ? initial.hull * std::int64_t{sizeof(Entry)}
                                          : units * per_listed_unit + units / 2;
}

HullStore::HullStore(std::int32_t units, Health initial)
    : initial_(initial), units_(units), uses_histogram_(uses_histogram(units, initial)) {
    if (uses_histogram_) {
        entries_.reserve(static_cast<std::size_t>(initial.hull));
    } else {
        hulls_.reserve(static_cast<std::size_t>(units));
    }
}

void HullStore::restart() {
    entries_.clear();
    if (units_ > 0) {
        entries_.push_back({.hull = initial_.hull, .count = units_});
    }
    kept_ = 0;
    survivors_ = units_;
}

void HullStore::open(std::vector<Entry>& entries) {
    entries.assign(entries_.begin(), entries_.end());
    entries_.clear();
    listed_ = kept_;
    taken_ = 0;
    kept_ = 0;
    survivors_ = 0;
}

void HullStore::take_individuals(std::span<Health> into) {
    const std::int32_t shield = initial_.shield;
    const std::span<const std::int32_t> hulls = std::span(hulls_).subspan(taken_, into.size());
    for (std::size_t i = 0; i < into.size(); ++i) {
        into[i] = {.hull = hulls[i], .shield = shield};
    }
    taken_ += into.size();
}

void HullStore::put_back(IndividualUnits& batch, Index& index) {
    if (uses_histogram_) {
        batch.drop_destroyed();
        for (const Health unit : batch.units()) {
            entry_for(unit.hull, index).count += 1;
        }
        survivors_ += static_cast<std::int32_t>(batch.units().size());
        return;
    }
    const std::span<const Health> individuals = batch.units();
    if (hulls_.size() < kept_ + individuals.size()) {
        hulls_.resize(kept_ + individuals.size());
    }
    const std::span<std::int32_t> hulls = std::span(hulls_).subspan(kept_);
    const std::size_t kept =
        keep_survivors(individuals, [hulls](std::size_t at, Health unit) { hulls[at] = unit.hull; });
    kept_ += kept;
    survivors_ += static_cast<std::int32_t>(kept);
}

void HullStore::put_back(Entry entry, Index& index) {
    survivors_ += entry.count;
    if (uses_histogram_) {
        entry_for(entry.hull, index).count += entry.count;
    } else {
        entries_.push_back(entry);
    }
}

inline HullStore::Entry& HullStore::entry_for(std::int32_t hull, Index& index) {
    std::uint32_t& position = index[static_cast<std::size_t>(hull)];
    if (position == 0) [[unlikely]] {
        entries_.push_back({.hull = hull});
        position = static_cast<std::uint32_t>(entries_.size());
    }
    return entries_[position - 1];
}

void HullStore::close(Index& index) {
    if (uses_histogram_) {
        for (const Entry& entry : entries_) {
            index[static_cast<std::size_t>(entry.hull)] = 0;
        }
    }
}

} // namespace vzorce::ogame::battle
