// Two fighters who stand and trade hits, each opening with a fully charged one.
#pragma once

#include "core/calculator/steps.h"
#include "games/hexstats/rules/hit.h"
#include "games/hexstats/rules/kill_odds.h"

#include <cstdint>
#include <optional>

namespace vzorce::hexstats {

/// After a hit, a vanilla target ignores further hits for this long.
inline constexpr double invulnerable_seconds = 0.5;

/// Damage per second is convex in the interval up to a full charge, so Best is always FullCharge or Fastest.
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

AttackRate attack_rate_of(const Fighter& fighter, const Defence& target, const DuelSettings& settings,
                          Steps steps = {});

struct KillEstimate {
    AttackRate rate;
    Hit opening;
    KillOdds odds;

    /// Returns the time from the first hit to the last.
    [[nodiscard]] double seconds_for(double hits) const { return (hits - 1) * rate.interval; }
    /// Returns nothing if there is no kill.
    [[nodiscard]] std::optional<double> mean_seconds() const {
        return odds.never() ? std::nullopt : std::optional(seconds_for(odds.mean()));
    }
};

KillEstimate estimate_kill(const Fighter& fighter, const Defence& target, const DuelSettings& settings,
                           Steps steps = {});

/// Returns the time to kill with full charges and no random crits, where the last hit is made as soon as it
/// is strong enough. It is empty if there is no kill.
std::optional<double> seconds_with_early_finish(const Fighter& fighter, const Defence& target,
                                                const DuelSettings& settings);

/// Returns the least whole Armor or Magic Resistance that survives this many hits, even if all of them crit.
double stat_to_survive_hits(const KillEstimate& estimate, const Offence& offence, const Defence& self,
                            Amount hits, Steps steps = {});

/// Each chance is from 0 to 1. It is a draw if both die at the same instant, or neither dies.
struct Chances {
    double win = 0;
    double draw = 0;
    double loss = 0;
};

Chances chances_of(const KillEstimate& own, const KillEstimate& theirs, double head_start);

} // namespace vzorce::hexstats
