// Two fighters who stand and trade hits, each opening with a fully charged one, and ending with one that
// comes as soon as it is sure to kill.
#pragma once

#include "core/calculator/steps.h"
#include "games/hexstats/rules/hit.h"
#include "games/hexstats/rules/kill_odds.h"

#include <cstdint>
#include <optional>
#include <vector>

namespace vzorce::hexstats {

/// After a hit, a vanilla target ignores further hits for this long.
inline constexpr double invulnerable_seconds = 0.5;

/// Damage is convex in the interval up to a full charge, so Best is always FullCharge or Fastest.
enum class Rhythm : std::uint8_t { Best, FullCharge, Fastest };

struct Fighter {
    Offence offence{};
    Defence defence{};
    Rhythm rhythm = Rhythm::Best;
    double shot_seconds = 1;
};

struct DuelSettings {
    bool invulnerability = true;
    double clicks_per_second = 10;
    double head_start = 0; ///< How many seconds earlier the first fighter starts

    [[nodiscard]] double shortest_interval() const;
};

/// How often and how hard one fighter hits the other.
struct AttackRate {
    Rhythm rhythm = Rhythm::FullCharge; ///< Never Best
    double interval = 0;
    Hit hit{}; ///< Every hit after the opening one

    [[nodiscard]] double damage_per_second() const { return hit.mean_damage / interval; }
};

/// Computes one hit of a fighter who swings every `interval` seconds.
Hit strike_every(double interval, const Offence& offence, const Defence& target, Steps steps = {});

/// The rate of a long fight, in which the best rhythm is the one with the most damage per second.
AttackRate attack_rate_of(const Fighter& fighter, const Defence& target, const DuelSettings& settings,
                          Steps steps = {});

/// A moment at which the kill may come, counted from the opening hit.
struct KillTime {
    double seconds = 0;
    Amount hits = 0;
    double chance = 0;
};

struct KillEstimate {
    AttackRate rate; ///< At the rhythm of this kill
    Hit opening;
    KillOdds odds;
    std::vector<KillTime> times{}; ///< Each moment once, the earliest first
    /// That of a long fight, whose best rhythm may be the other one.
    double damage_per_second = 0;

    /// Returns nothing if there is no kill.
    [[nodiscard]] std::optional<double> mean_seconds() const;
};

/// The best rhythm is the one with the shortest mean time to kill, and then with the most damage per second.
KillEstimate estimate_kill(const Fighter& fighter, const Defence& target, const DuelSettings& settings,
                           Steps steps = {});

/// Returns the time to kill at this rhythm if no random crit comes. It is empty if there is no kill.
std::optional<double> sure_kill_seconds(Fighter fighter, Rhythm rhythm, const Defence& target,
                                        const DuelSettings& settings);

/// Returns the least whole Armor or Magic Resistance that survives this many of the enemy's hardest hits.
double stat_to_survive_hits(Fighter enemy, const Defence& self, const DuelSettings& settings, Amount hits,
                            Steps steps = {});

/// Each chance is from 0 to 1. It is a draw if both die at the same instant, or neither dies.
struct Chances {
    double win = 0;
    double draw = 0;
    double loss = 0;
};

Chances chances_of(const KillEstimate& own, const KillEstimate& theirs, double head_start);

} // namespace vzorce::hexstats
