// Goes through all towns of a world for those that the player is looking for.
#pragma once

#include "games/grepolis/rules/morale.h"
#include "games/grepolis/world/journeys.h"

namespace vzorce::grepolis {

/// Tells whether morale against a town reaches a level, without the fractions that morale_of takes.
class MoraleTest {
public:
    /// `attacker` says nothing of the defender.
    MoraleTest(const Matchup& attacker, const Rational& wanted);

    /// False if the owner is not known.
    [[nodiscard]] bool passes(const Town& town) const;

private:
    bool active_;
    Amount least_points_;
    Amount least_towns_ = max_cities + 1;
};

enum class TownKind : std::uint8_t { Any, Owned, Ghost };
enum class Allies : std::uint8_t { LeaveOutMine, OnlyWithout, Any };

struct TargetFilter {
    TownKind kind = TownKind::Any;
    Allies allies = Allies::LeaveOutMine;
    std::optional<std::int32_t> alliance_id{}; ///< It takes the place of `allies`, and so does `owner`
    const Player* owner = nullptr;
    Amount min_points = 0;
    Amount max_points = max_amount;
    Amount max_owner_points = max_amount;
    std::optional<MoraleTest> morale{};

    const Player* me = nullptr;
    std::vector<const Town*> own_towns{}; ///< Sorted. They count besides those that `me` owns

    [[nodiscard]] bool is_own(const Town& town) const;
    [[nodiscard]] bool is_allied(const Town& town) const;
    [[nodiscard]] bool accepts(const Town& town) const;
};

struct FoundTown {
    const Town* town;
    std::optional<Trip> trip;
};

struct Findings {
    std::vector<bool> matches; ///< For each of the world's towns
    Amount count = 0;
    Amount at_full_morale = 0;
    std::vector<FoundTown> best; ///< The nearest first, or without journeys the largest
};

/// `journeys` and `full_morale_test` may be null.
Findings search_towns(const World& world, const TargetFilter& filter, Journeys* journeys,
                      const MoraleTest* full_morale_test, std::size_t best_count);

} // namespace vzorce::grepolis
