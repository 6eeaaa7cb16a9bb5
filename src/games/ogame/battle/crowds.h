// Units of one group that are in the same health, kept as a count. A volley costs the same for ten or ten
// million.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/damage.h"
#include "games/ogame/battle/occupancy.h"

#include <cstdint>
#include <vector>

namespace vzorce::ogame::battle {

struct Crowd {
    Health health;
    std::int32_t count = 0;
};

class Crowds {
public:
    /// None is empty, and none holds wrecks.
    std::vector<Crowd>& all() { return crowds_; }

    /// The units that the impact does not spare.
    [[nodiscard]] std::int64_t exposed_to(const Impact& impact) const;

    /// Lets a wave of shots fall uniformly on the exposed units, and regroups the survivors.
    void suffer(const Impact& impact, std::int64_t shots, Random& random);

    /// Ends the round, which makes crowds with the same hull one.
    void refill_shields(std::int32_t shield);

private:
    void divide(Health health, std::span<const std::int32_t> at_least, const Impact& impact, Random& random);
    void merge_equals();

    std::vector<Crowd> crowds_;
    std::vector<Crowd> pieces_;        ///< What a wave leaves of them
    std::vector<std::int32_t> sizes_;  ///< Of the exposed crowds
    std::vector<std::uint32_t> slots_; ///< A hash table of positions in crowds_, counted from 1
    Occupancy occupancy_;
};

} // namespace vzorce::ogame::battle
