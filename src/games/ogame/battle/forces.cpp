#include "games/ogame/battle/forces.h"

namespace vzorce::ogame::battle {

Outcome::Outcome(const Forces& forces)
    : groups_{forces.sides[Attackers].size(), forces.sides[Defenders].size()},
      counts_(offset(max_rounds + 1, Attackers)) {
    for (const Side side : both_sides) {
        for (std::size_t group = 0; group < groups_[side]; ++group) {
            record(side)[group] = static_cast<std::int32_t>(forces.sides[side][group].count);
        }
    }
}

bool Outcome::has_survivors(Side side) const {
    std::int32_t any = 0;
    for (const std::int32_t count : survivors(side)) {
        any |= count;
    }
    return any != 0;
}

Verdict Outcome::verdict() const {
    const bool attackers_left = has_survivors(Attackers);
    if (attackers_left == has_survivors(Defenders)) {
        return Verdict::Draw;
    }
    return attackers_left ? Verdict::AttackersWin : Verdict::DefendersWin;
}

bool Outcome::begin_round() {
    if (rounds_ == max_rounds || !has_survivors(Attackers) || !has_survivors(Defenders)) {
        return false;
    }
    ++rounds_;
    return true;
}

} // namespace vzorce::ogame::battle
