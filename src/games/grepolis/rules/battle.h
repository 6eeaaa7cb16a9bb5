// Decides who wins, and estimates the losses. The game computes battles on its server; docs/grepolis.md says
// which parts of this model are confirmed.
#pragma once

#include "games/grepolis/rules/strength.h"

namespace vzorce::grepolis {

enum class Verdict : std::uint8_t { NotFought, Won, Lost };

/// Each number is the share that survives.
struct Outcome {
    Verdict sea = Verdict::NotFought;
    Verdict land = Verdict::NotFought;

    double transports = 1; ///< This also applies to the soldiers on board
    double colony_ships = 1;
    double regular_warships = 1;
    /// The share of those that reached the battle. At sea it is the share before the fire ships act.
    ByWeapon<double> attackers{1, 1, 1, 1};

    double defending_warships = 1;
    double fire_ships = 1;
    double garrison = 1;

    /// An army with troops must win on land. An army without troops must not lose at sea.
    [[nodiscard]] bool won() const {
        return land == Verdict::NotFought ? sea != Verdict::Lost : land == Verdict::Won;
    }
};

/// `strengths` must be strengths_of(battle).
Outcome fight(const Battle& battle, const Strengths& strengths, double luck_percent, Steps steps = {});

/// Losses are rounded to the nearest unit.
Counts attacker_losses(const Battle& battle, const Outcome& outcome);
Counts defender_losses(const Battle& battle, const Outcome& outcome);

constexpr double with_luck(double attack, double luck_in_percent) {
    return attack * (100 + luck_in_percent) / 100;
}

} // namespace vzorce::grepolis
