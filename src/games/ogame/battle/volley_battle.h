// Simulates large battles volley by volley.
#pragma once

#include "core/base/random.h"
#include "core/calculator/job.h"
#include "games/ogame/battle/hull_store.h"
#include "games/ogame/battle/matchups.h"
#include "games/ogame/battle/volley_resolver.h"

#include <array>
#include <vector>

namespace vzorce::ogame::battle {

class VolleyBattle {
public:
    /// A bound on the bytes that grow with the battle.
    static std::int64_t memory_for(const Forces& forces, const Matchups& matchups);

    /// Keeps references to the matchups and to the job, which may be null.
    VolleyBattle(const Forces& forces, const Matchups& matchups, const Job* job);

    void fight(Outcome& outcome, Random& random);

private:
    void fire(Side side, Outcome& outcome, Random& random);

    const Matchups* matchups_;
    const Job* job_;
    std::array<std::vector<HullStore>, 2> stores_;
    std::vector<std::int64_t> shots_; ///< By firing group, then by target group
    std::vector<Volley> volleys_;
    VolleyResolver resolver_;
};

} // namespace vzorce::ogame::battle
