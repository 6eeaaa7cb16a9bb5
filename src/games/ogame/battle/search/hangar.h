// The fleets that can be made of a player's ships, and the ways that a search moves between them.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/engagement.h"

#include <vector>

namespace vzorce::ogame::battle {

/// How many of each type in the hangar, in id order.
using Selection = std::vector<Amount>;

class Hangar {
public:
    /// The first attacker's units are the ships that the player owns. All of them must be able to fly.
    explicit Hangar(const Engagement& engagement);

    [[nodiscard]] std::size_t types() const { return bays_.size(); }
    [[nodiscard]] Counts ships_of(const Selection& selection) const;
    /// The ships' price, by the engagement's worth of each resource.
    [[nodiscard]] double cost_of(const Selection& selection) const;
    /// The type that most of the cost is in.
    [[nodiscard]] std::size_t backbone_of(const Selection& selection) const;

    /// Places to start from: each type alone and mixes of all, in sizes from far below to far above `cost`,
    /// each with freighters for `loot`. The first is everything.
    [[nodiscard]] std::vector<Selection> survey(double cost, Amount loot) const;

    /// Adds, removes or trades ships, worth between all of the fleet and one part in 2^`fineness`.
    void vary(Selection& selection, int fineness, Random& random) const;

    /// Rounded up, and within what is owned.
    [[nodiscard]] Selection scaled(Selection selection, double factor) const;

private:
    struct Bay {
        int ship;
        Amount owned;
        double price;
        Amount cargo;
        bool warship;
    };

    void add_freighters(Selection& selection, Amount loot) const;
    /// Changes a type by ships of about that price, and at least by one. Returns the price of the change
    /// made.
    double shift(Selection& selection, std::size_t type, double price) const;

    std::vector<Bay> bays_;
};

} // namespace vzorce::ogame::battle
