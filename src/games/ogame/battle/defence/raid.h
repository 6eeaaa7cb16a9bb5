// A raid on the player's planet, what it brings the raider, and how the raider can do better.
#pragma once

#include "core/base/random.h"
#include "core/calculator/job.h"
#include "games/ogame/battle/battle_setup.h"

#include <optional>
#include <span>
#include <vector>

namespace vzorce::ogame::battle {

struct Raid {
    Counts ships{};
    Amount missiles = 0;
    std::optional<ItemId> missile_target{};

    friend bool operator==(const Raid&, const Raid&) = default;
};

/// The means over some runs of a raid.
struct RaidResult {
    double gains = 0; ///< Plunder and debris
    double costs = 0; ///< Losses, fuel and missiles
    double win_share = 0;

    [[nodiscard]] double profit() const { return gains - costs; }
    /// Above 1 if the raid pays. Unlike the profit, it ranks a raid that nearly pays above one lost fighter.
    [[nodiscard]] double yield() const { return gains / (costs + 1); }
};

struct ScoredRaid {
    Raid raid{};
    RaidResult result{};
};

/// Passes values between a job and its workers. They are read in the order in which they were written.
class NumberReader {
public:
    explicit NumberReader(std::span<const double> numbers) : rest_(numbers) {}

    double number();
    Amount whole() { return static_cast<Amount>(number()); }
    Counts counts();
    ScoredRaid raid();
    /// Reads raids up to the end.
    std::vector<ScoredRaid> raids();
    [[nodiscard]] Numbers rest() const { return {rest_.begin(), rest_.end()}; }

private:
    std::span<const double> rest_;
};

void write(const Counts& counts, Numbers& numbers);
void write(const ScoredRaid& scored, Numbers& numbers);
void write(std::span<const ScoredRaid> raids, Numbers& numbers);

// In every `setup` of this folder, the one attacker has all the raider's ships and missiles, and the first
// defender is the player.

BattleSetup with_raid(BattleSetup setup, const Raid& raid);
BattleSetup with_defence(BattleSetup setup, const Counts& added);

/// The time that is spent on the runs of one raid, by the engine's estimate.
inline constexpr double screening_microseconds = 1000;
inline constexpr double confirming_microseconds = 40'000;

/// Every call makes new runs. A fleet that cannot carry its fuel gains nothing.
RaidResult simulate_raid(const BattleSetup& setup, const Raid& raid, double microseconds, Random& random);

/// Tries this many changes of the ships and the missiles, and keeps those that bring the raider more.
ScoredRaid improve_raid(const BattleSetup& setup, Raid raid, int changes, Random& random);

/// There must be one. If none pays, it is often a single lost ship.
const ScoredRaid& most_profitable(std::span<const ScoredRaid> raids);

/// Raids that pay come first, by their profit, and the others follow by their yield.
bool is_better(const RaidResult& one, const RaidResult& other);

} // namespace vzorce::ogame::battle
