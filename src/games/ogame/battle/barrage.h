// One round of fire on one group.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/aiming.h"
#include "games/ogame/battle/crowds.h"
#include "games/ogame/battle/loners.h"
#include "games/ogame/battle/roster.h"

#include <span>
#include <vector>

namespace vzorce::ogame::battle {

/// Large crowds face the volleys as counts. Those that grow small break up into loners, which face the rest
/// of the round in batches. One Barrage serves all groups in turn, so shields take memory for only one group
/// at a time.
class Barrage {
public:
    /// What it takes, in bytes, for each possible hull of the largest tally.
    static constexpr std::int64_t memory_per_hull = sizeof(Roster::Entry) + sizeof(Roster::Index::value_type);

    /// For rosters whose tallies have no greater hull.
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
