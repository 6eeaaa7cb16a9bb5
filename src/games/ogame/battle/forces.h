// What the engine is given and what it gives back. It knows nothing of ships, research or prices.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

namespace vzorce::ogame::battle {

inline constexpr int max_rounds = 6;

/// Indexes whatever each side has one of.
enum Side : std::uint8_t { Attackers, Defenders };
inline constexpr std::array both_sides{Attackers, Defenders};

constexpr Side enemy_of(Side side) {
    return side == Attackers ? Defenders : Attackers;
}

/// The points on which the evidence about the game's own engine is divided.
struct Switches {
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
    /// Each in firing order.
    std::array<std::vector<Group>, 2> sides;
    /// 1 where there is none, and at most 65 536. Null if the universe has no rapid fire.
    int (*rapid_fire)(int shooter_type, int target_type) = nullptr;
    Switches switches{};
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

    // For the engine.

    void restart() { rounds_ = 0; }
    /// False if the battle is over. Otherwise the engine must fill in `record` for both sides.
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
