#include "games/ogame/battle/roster.h"

#include <algorithm>

namespace vzorce::ogame::battle {

bool Roster::is_tallied(std::int64_t units, Health fresh) {
    constexpr std::int64_t quicker_to_list = 1 << 15;
    return units > std::max(quicker_to_list, std::int64_t{5} * fresh.hull);
}

std::int64_t Roster::memory_for(std::int64_t units, Health fresh) {
    // A list also has entries for buckets, but each of them stands for dozens of units.
    constexpr std::int64_t per_listed_unit = sizeof(std::int32_t);
    return is_tallied(units, fresh) ? fresh.hull * std::int64_t{sizeof(Entry)}
                                    : units * per_listed_unit + units / 2;
}

Roster::Roster(std::int32_t units, Health fresh)
    : fresh_(fresh), units_(units), tallied_(is_tallied(units, fresh)) {
    if (tallied_) {
        entries_.reserve(static_cast<std::size_t>(fresh.hull));
    } else {
        hulls_.reserve(static_cast<std::size_t>(units));
    }
}

void Roster::restart() {
    entries_.clear();
    if (units_ > 0) {
        entries_.push_back({.hull = fresh_.hull, .count = units_});
    }
    kept_ = 0;
    survivors_ = units_;
}

void Roster::open(std::vector<Entry>& entries) {
    entries.assign(entries_.begin(), entries_.end());
    entries_.clear();
    listed_ = kept_;
    taken_ = 0;
    kept_ = 0;
    survivors_ = 0;
}

void Roster::take_loners(std::span<Health> into) {
    const std::int32_t shield = fresh_.shield;
    const std::span<const std::int32_t> hulls = std::span(hulls_).subspan(taken_, into.size());
    for (std::size_t i = 0; i < into.size(); ++i) {
        into[i] = {.hull = hulls[i], .shield = shield};
    }
    taken_ += into.size();
}

void Roster::put_back(Loners& batch, Index& index) {
    if (tallied_) {
        batch.drop_wrecks();
        for (const Health unit : batch.units()) {
            entry_for(unit.hull, index).count += 1;
        }
        survivors_ += static_cast<std::int32_t>(batch.units().size());
        return;
    }
    const std::span<const Health> loners = batch.units();
    if (hulls_.size() < kept_ + loners.size()) {
        hulls_.resize(kept_ + loners.size());
    }
    const std::span<std::int32_t> hulls = std::span(hulls_).subspan(kept_);
    std::size_t kept = 0;
    for (const Health unit : loners) {
        hulls[kept] = unit.hull;
        kept += unit.hull > 0 ? 1 : 0;
    }
    kept_ += kept;
    survivors_ += static_cast<std::int32_t>(kept);
}

void Roster::put_back(Entry entry, Index& index) {
    survivors_ += entry.count;
    if (tallied_) {
        entry_for(entry.hull, index).count += entry.count;
    } else {
        entries_.push_back(entry);
    }
}

inline Roster::Entry& Roster::entry_for(std::int32_t hull, Index& index) {
    std::uint32_t& position = index[static_cast<std::size_t>(hull)];
    if (position == 0) [[unlikely]] {
        entries_.push_back({.hull = hull});
        position = static_cast<std::uint32_t>(entries_.size());
    }
    return entries_[position - 1];
}

void Roster::close(Index& index) {
    if (tallied_) {
        for (const Entry& entry : entries_) {
            index[static_cast<std::size_t>(entry.hull)] = 0;
        }
    }
}

} // namespace vzorce::ogame::battle
