// Stores a group between two rounds, when all shields are full and units differ only in their hulls.
#pragma once

#include "games/ogame/battle/damage.h"
#include "games/ogame/battle/individual_units.h"

#include <cstdint>
#include <span>
#include <vector>

namespace vzorce::ogame::battle {

/// A group with many more units than possible hull values is stored as a histogram, with one count for each
/// value. Any other group is stored as a list of hulls. In both cases the memory is known before the battle.
class HullStore {
public:
    struct Entry {
        std::int32_t hull = 0;
        std::int32_t count = 0;
    };

    /// Working memory for the histogram that is being filled: for each hull value, the position of its entry,
    /// counted from 1.
    using Index = std::vector<std::uint32_t>;

    static bool uses_histogram(std::int64_t units, Health initial);
    /// An upper bound on the store's memory, in bytes.
    static std::int64_t memory_for(std::int64_t units, Health initial);

    HullStore(std::int32_t units, Health initial);

    void restart();

    [[nodiscard]] bool is_histogram() const { return uses_histogram_; }
    [[nodiscard]] Health initial() const { return initial_; }
    [[nodiscard]] std::int32_t survivors() const { return survivors_; }

    // During a round, the units are taken out and the survivors put back.

    /// Begins the round by moving the store's entries into `entries`.
    void open(std::vector<Entry>& entries);
    /// Fills `into` with the next listed units, with full shields.
    void take_individuals(std::span<Health> into);
    [[nodiscard]] std::size_t individuals_left() const { return listed_ - taken_; }
    /// Destroyed units are left out.
    void put_back(IndividualUnits& batch, Index& index);
    void put_back(Entry entry, Index& index);
    /// Ends the round, and clears the index for the next histogram.
    void close(Index& index);

private:
    Entry& entry_for(std::int32_t hull, Index& index);

    Health initial_;
    std::int32_t units_;
    bool uses_histogram_;
    std::int32_t survivors_ = 0;
    std::vector<Entry> entries_;
    /// Survivors overwrite the units that were taken out.
    std::vector<std::int32_t> hulls_;
    std::size_t listed_ = 0; ///< The number of hulls when the round began
    std::size_t taken_ = 0;  ///< Of those, the ones taken out so far
    std::size_t kept_ = 0;   ///< Survivors written back so far
};

} // namespace vzorce::ogame::battle
