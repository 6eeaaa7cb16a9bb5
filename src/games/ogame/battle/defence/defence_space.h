// The defences that a player can add, and the ways that a search moves between them.
#pragma once

#include "core/base/random.h"
#include "core/calculator/items.h"
#include "core/calculator/job.h"
#include "games/ogame/battle/battle_setup.h"

#include <vector>

namespace vzorce::ogame::battle {

/// A number for each type on offer. For a gun it is its share of the budget. For a dome or an interceptor,
/// of which a planet holds few, it is the count.
using Mix = Numbers;

class DefenceSpace {
public:
    /// `room` is the most that can be built of each type. It must offer a gun.
    DefenceSpace(const BattleSetup& setup, const Counts& room);

    [[nodiscard]] std::size_t types() const { return types_.size(); }
    /// Equal shares of all guns, and everything else that there is room for.
    [[nodiscard]] Mix even_mix() const;
    /// The guns get what the rest leaves of the budget, or all of it if it does not pay for the rest.
    [[nodiscard]] Counts defence_of(const Mix& mix, double budget) const;
    /// Moves a part of one gun's share to another, or changes one count.
    void mutate(Mix& mix, Random& random) const;

private:
    struct DefenceType {
        ItemId unit;
        Amount room;
        double price;
        bool gun;
    };

    std::vector<DefenceType> types_;
};

} // namespace vzorce::ogame::battle
