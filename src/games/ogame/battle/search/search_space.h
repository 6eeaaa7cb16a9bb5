// The fleets that can be made of a player's ships, and the ways that a search moves between them.
#pragma once

#include "core/base/random.h"
#include "core/calculator/items.h"
#include "games/ogame/battle/battle_setup.h"

#include <vector>

namespace vzorce::ogame::battle {

/// The number of ships of each owned type, in id order.
using Selection = std::vector<Amount>;

class SearchSpace {
public:
    /// The first attacker's units are the ships that the player owns. All of them must be able to fly.
    explicit SearchSpace(const BattleSetup& setup);

    [[nodiscard]] std::size_t types() const { return types_.size(); }
    [[nodiscard]] Counts ships_of(const Selection& selection) const;
    /// The ships' price, with each resource weighted as in the setup.
    [[nodiscard]] double cost_of(const Selection& selection) const;
    [[nodiscard]] Amount cargo_of(const Selection& selection) const;
    /// The type that accounts for most of the cost.
    [[nodiscard]] std::size_t main_type_of(const Selection& selection) const;

    /// The fleets that a search starts from: each type alone and mixes of all types, in sizes from far below
    /// to far above `cost`, each with cargo ships for `loot`. The first one has all the owned ships.
    [[nodiscard]] std::vector<Selection> starting_points(double cost, Amount loot) const;

    /// Adds, removes or trades ships, worth between all of the fleet and one part in 2^`fineness`.
    void mutate(Selection& selection, int fineness, Random& random) const;

    /// The selections that take none or all of one type instead.
    [[nodiscard]] std::vector<Selection> rounded(const Selection& selection) const;

    /// Each count is rounded up, and capped at the number owned.
    [[nodiscard]] Selection scaled(Selection selection, double factor) const;

    /// The selection with its cost changed by about `factor`. A good fleet takes all of its best types, so
    /// the change falls on the types that it takes in part, and only then on the others.
    [[nodiscard]] Selection resized(Selection selection, double factor) const;

private:
    struct ShipType {
        ItemId ship;
        Amount owned;
        double price;
        Amount cargo;
        bool warship;
    };

    void add_cargo_ships(Selection& selection, Amount loot) const;
    /// Adds ships of one type worth about `price`, or removes them if it is negative, but at least one.
    /// Returns the price of the actual change.
    double shift(Selection& selection, std::size_t type, double price) const;

    std::vector<ShipType> types_;
};

} // namespace vzorce::ogame::battle
