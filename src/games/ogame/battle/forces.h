// The engine's input and output. The engine knows nothing of ships, research or prices.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace vzorce::ogame::battle {

inline constexpr int max_rounds = 6;

/// An index into arrays that have one element for each side.
enum Side : std::uint8_t { Attackers, Defenders };
inline constexpr std::array both_sides{Attackers, Defenders};

constexpr Side enemy_of(Side side) {
    return side == Attackers ? Defenders : Attackers;
}

/// The rules on which the sources about the game's own engine disagree.
struct RuleSwitches {
    bool explode_at_70_percent = true; ///< Else only below it
    bool bounce_at_1_percent = true;   ///< Else only below it
    bool whole_percent_shields = true; ///< A shot that a shield absorbs drains only whole percents of it
};

/// The units of one type in one fleet.
struct Group {
    std::int64_t count = 0;
    std::int64_t weapon = 0;
    std::int64_t shield = 0;
    std::int64_t hull = 1; ///< Above 0
    int type = 0;          ///< Matters only to rapid fire
};

struct Forces {
    /// The groups of each side are in firing order.
    std::array<std::vector<Group>, 2> sides;
    /// Returns 1 for no rapid fire, and at most 65 536. Null if the universe has no rapid fire.
    int (*rapid_fire)(int shooter_type, int target_type) = nullptr;
    RuleSwitches switches{};
};

enum class Verdict : std::uint8_t { AttackersWin, DefendersWin, Draw };

/// How one run of a battle went.
class Outcome {
public:
    explicit Outcome(const Forces& forces);

    [[nodiscard]] int rounds() const { return rounds_; }
    [[nodiscard]] Verdict verdict() const;

    /// The units left in each group after a round, from 0, the start, to rounds().
    [[nodiscard]] std::span<const std::int32_t> after(int round, Side side) const {
        return std::span(counts_).subspan(offset(round, side), groups_[side]);
    }
    [[nodiscard]] std::span<const std::int32_t> survivors(Side side) const { return after(rounds_, side); }
    [[nodiscard]] bool has_survivors(Side side) const;

    // Only the engine calls these.

    void restart() { rounds_ = 0; }
    /// Starts the next round if there is one, and the engine must then fill in `record` for both sides.
    bool begin_round();
    std::span<std::int32_t> record(Side side) {
        return std::span(counts_).subspan(offset(rounds_, side), groups_[side]);
    }

private:
    [[nodiscard]] std::size_t offset(int round, Side side) const {
        return static_cast<std::size_t>(round) * (groups_[Attackers] + groups_[Defenders]) +
               side * groups_[Attackers];
    }

    std::array<std::size_t, 2> groups_;
    std::vector<std::int32_t> counts_;
    int rounds_ = 0;
};

} // namespace vzorce::ogame::battle
