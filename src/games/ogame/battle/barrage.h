// Applies one round of volleys to one group.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/aiming.h"
#include "games/ogame/battle/crowds.h"
#include "games/ogame/battle/loners.h"
#include "games/ogame/battle/roster.h"

#include <span>
#include <vector>

namespace vzorce::ogame::battle {

/// Large buckets take the volleys as counts. A bucket that becomes small is split into individual units,
/// which take the rest of the round in batches. One resolver serves all groups in turn, so shields need
/// memory for only one group at a time.
class Barrage {
public:
    /// The bytes needed for each possible hull value of the largest histogram.
    static constexpr std::int64_t memory_per_hull = sizeof(Roster::Entry) + sizeof(Roster::Index::value_type);

    /// No hull store that uses a histogram may have a hull above `max_histogram_hull`.
    explicit Barrage(std::int32_t greatest_tallied_hull);

    /// The volleys are in firing order, and are used up.
    void resolve(Roster& roster, std::span<Volley> volleys, Random& random);

private:
    void call_up();
    void face_volley();
    void break_up_small_crowds(std::int64_t hits);
    void break_up(Health health, std::int32_t count);
    void finish_loners();

    Roster* roster_ = nullptr;
    Random* random_ = nullptr;
    std::span<Volley> volleys_; ///< The current one, and those after it
    std::int64_t smallest_crowd_ = 0;
    Crowds crowds_;
    Loners loners_;
    std::vector<Roster::Entry> entries_;
    Roster::Index index_;
};

} // namespace vzorce::ogame::battle
