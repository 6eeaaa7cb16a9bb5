// Two fighters who stand and trade hits, each opening with a fully charged one.
#pragma once

#include "core/calculator/steps.h"
#include "games/hexstats/rules/hit.h"
#include "games/hexstats/rules/kill_odds.h"

#include <cstdint>
#include <optional>

namespace vzorce::hexstats {

/// After a hit, a vanilla target shrugs off further ones for this long.
inline constexpr double invulnerable_seconds = 0.5;

/// Damage per second is convex in the interval up to a full charge, so the best rhythm is one of the other
/// two.
enum class Rhythm : std::uint8_t { Best, FullCharge, Fastest };

struct Fighter {
    Offence offence{};
    Defence defence{};
    Rhythm rhythm = Rhythm::Best;
    double shot_seconds = 1;
};

struct Arena {
    bool invulnerability = true;
    double clicks_per_second = 10;
    double head_start = 0; ///< Of the first fighter, in seconds

    [[nodiscard]] double shortest_interval() const;
};

/// What one fighter does to the other.
struct Tempo {
    Rhythm rhythm = Rhythm::FullCharge; ///< Never Best
    double interval = 0;
    Hit hit{}; ///< Each after the opening one

    [[nodiscard]] double damage_per_second() const { return hit.mean_damage / interval; }
};

/// Swinging every `interval` seconds.
Hit strike_every(double interval, const Offence& offence, const Defence& target, Steps steps = {});

Tempo tempo_of(const Fighter& fighter, const Defence& target, const Arena& arena, Steps steps = {});

struct Assault {
    Tempo tempo;
    Hit opening;
    KillOdds odds;

    /// From the first hit to the last.
    [[nodiscard]] double seconds_for(double hits) const { return (hits - 1) * tempo.interval; }
    /// Empty if there is no kill.
    [[nodiscard]] std::optional<double> mean_seconds() const {
        return odds.never() ? std::nullopt : std::optional(seconds_for(odds.mean()));
    }
};

Assault assault_of(const Fighter& fighter, const Defence& target, const Arena& arena, Steps steps = {});

/// The time to kill with full charges and no lucky crit, the last hit thrown as soon as it is strong enough.
/// Empty if there is no kill.
std::optional<double> seconds_with_early_finish(const Fighter& fighter, const Defence& target,
                                                const Arena& arena);

/// The least whole Armor or Magic Resistance that outlasts so many hits of this assault, however many of them
/// crit.
double stat_to_outlast(const Assault& assault, const Offence& offence, const Defence& self, Amount hits,
                       Steps steps = {});

/// From 0 to 1. It is a draw if both fall in the same instant, or neither does.
struct Chances {
    double win = 0;
    double draw = 0;
    double loss = 0;
};

Chances chances_of(const Assault& own, const Assault& theirs, double head_start);

} // namespace vzorce::hexstats
