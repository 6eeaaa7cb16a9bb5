// What happens after the last round: repair, debris, reapers, plunder, the moon chance and the profit.
#pragma once

#include "core/base/random.h"
#include "games/ogame/battle/battle_setup.h"

#include <array>
#include <cstdint>
#include <vector>

namespace vzorce::ogame::battle {

/// The aftermath of one run.
struct AftermathResult {
    std::array<Resources, 2> losses{}; ///< After repair, including what the missiles destroyed
    Resources debris{};                ///< Before the reapers collect any
    std::array<Resources, 2> reaped{};
    Resources field{};   ///< The debris that the reapers leave
    Amount capacity = 0; ///< The attackers' free hold
    Resources plunder{};
    double moon_percent = 0;
    std::array<double, 2> collected{};    ///< The worth of the debris that each side would get
    std::array<double, 2> profit{};       ///< For each side, assuming that it harvests the field
    std::vector<Amount> repaired{};       ///< By defending group
    std::vector<double> plunder_shares{}; ///< By attacking fleet, from 0 to 1
};

/// How many of the destroyed defences of one type come back.
Amount draw_repairs(Amount destroyed, const Universe& universe, bool engineer, Random& random);

class Aftermath {
public:
    /// Keeps a reference to the setup.
    Aftermath(const BattleSetup& setup, const Lineup& lineup);

    /// Overwrites `result`, and reuses its memory.
    void calculate(const Outcome& outcome, Random& random, AftermathResult& result) const;

private:
    /// The properties of one unit of a group.
    struct UnitInfo {
        std::size_t fleet;
        Resources price;
        Amount cargo;
        bool defence;
        bool reaper;
        bool engineer;
    };

    enum class Carriers : std::uint8_t { All, Reapers };

    /// A percentage that is quick to apply, and exact to four decimals.
    class Share {
    public:
        explicit Share(double percent);
        /// The result is rounded down.
        [[nodiscard]] Resources of(const Resources& resources) const;

    private:
        Amount millionths_;
    };

    void count_losses(const Outcome& outcome, Random& random, AftermathResult& result) const;
    [[nodiscard]] Amount hold_of(const Outcome& outcome, Side side, Carriers carriers) const;
    void collect_with_reapers(const Outcome& outcome, AftermathResult& result) const;
    void loot(const Outcome& outcome, AftermathResult& result) const;

    const BattleSetup* setup_;
    std::array<std::vector<UnitInfo>, 2> units_;
    Resources lost_to_missiles_;
    Resources expenses_;
    Share ship_debris_;
    Share defence_debris_;
    Share reapers_share_;
};

} // namespace vzorce::ogame::battle
