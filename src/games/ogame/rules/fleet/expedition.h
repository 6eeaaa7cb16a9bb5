// How many expeditions can fly, and the most that one can find.
#pragma once

#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/universe.h"

#include <array>
#include <optional>

namespace vzorce::ogame {

/// Before the lifeforms' class bonus.
inline constexpr Amount discoverer_slots = 2;

Amount expedition_slots(const Universe& universe, const Account& account, Amount item_slots = 0,
                        Steps steps = {});
Amount longest_expedition_hours(const Account& account);

/// A find is the fleet's points times a random number from one of these ranges.
struct FindSize {
    Amount percent_of_finds;
    Amount min;
    Amount max;
};
inline constexpr std::array find_sizes{FindSize{89, 10, 50}, FindSize{10, 50, 100}, FindSize{1, 100, 200}};

/// Calculates what one expedition fleet can find.
class Expedition {
public:
    /// The universe and the account must outlive it.
    Expedition(Counts ships, const Universe& universe, const Account& account, double booster_percent,
               Steps steps = {});

    /// The most points that count, which grows with the top player's score.
    [[nodiscard]] Amount points_cap() const { return points_cap_; }
    [[nodiscard]] Amount points(Steps steps = {}) const;
    [[nodiscard]] Amount cargo() const { return cargo_; }

    /// The largest find of each resource, for a fleet that reaches the points cap.
    [[nodiscard]] Resources largest_find(Steps steps = {}) const;
    /// The amount that this fleet brings back for the random number `draw`.
    [[nodiscard]] Amount find(Resource resource, Amount draw) const;

    /// The fewest ships of a type that, with the fleet's other types, reach the cap and hold the largest
    /// find. The ship must have a hold.
    [[nodiscard]] Amount ships_for_largest_find(ItemId ship) const;

    /// A find is its draw times `per_draw`, up to the limit.
    struct FindScale {
        double per_draw;
        double limit;
    };
    [[nodiscard]] FindScale scale_of(Resource resource) const;

    // The formulas below are known only for the current rules.
    [[nodiscard]] FindScale scale_of_ships() const;
    [[nodiscard]] Amount max_structure_found(Steps steps = {}) const;
    [[nodiscard]] Amount max_dark_matter() const;
    /// Empty if the fleet has no ship that affects which ships are found.
    [[nodiscard]] std::optional<ItemId> best_ship_found() const;

private:
    Counts ships_;
    const Universe* universe_;
    const Account* account_;
    Amount points_cap_;
    Amount cargo_;
    Rational class_and_pathfinder_factor_;
    Rational resource_factor_;
};

} // namespace vzorce::ogame
