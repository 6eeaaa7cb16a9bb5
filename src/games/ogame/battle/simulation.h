// Runs a battle and its aftermath any number of times.
#pragma once

#include "core/calculator/job.h"
#include "games/ogame/battle/aftermath.h"
#include "games/ogame/battle/battle_setup.h"
#include "games/ogame/battle/engine.h"
#include "games/ogame/battle/run_statistics.h"

#include <cstdint>

namespace vzorce::ogame::battle {

/// The index of each of a run's metrics in RunStatistics.
class MetricLayout {
public:
    /// The first three are in the order of Verdict. They and Unprofitable are 1 or 0.
    enum Scalar : std::uint8_t {
        AttackersWin,
        DefendersWin,
        Draw,
        Unprofitable,
        Rounds,
        Profit,
        DefendersProfit,
        MoonPercent,
        Capacity,
        FieldSize,
        ScalarCount,
    };
    /// Each of these has one metric for each resource.
    enum ResourceMetric : std::uint8_t {
        AttackersLosses,
        DefendersLosses,
        Debris,
        AttackersReaped,
        Field,
        Plunder,
        ResourceMetricCount
    };

    MetricLayout(const BattleSetup& setup, const Lineup& lineup);

    [[nodiscard]] static std::size_t of(ResourceMetric metric, Resource resource) {
        return ScalarCount + metric * all_resources.size() + static_cast<std::size_t>(resource);
    }
    /// The units left after a round from 1 on. A battle that is over stays as it ended.
    [[nodiscard]] std::size_t after(int round, Side side, std::size_t group) const {
        return first_round + (round - 1) * (groups_[Attackers] + groups_[Defenders]) +
               side * groups_[Attackers] + group;
    }
    [[nodiscard]] std::size_t survivors(Side side, std::size_t group) const {
        return after(max_rounds, side, group);
    }
    [[nodiscard]] std::size_t repaired(std::size_t group) const {
        return after(max_rounds + 1, Attackers, group);
    }
    [[nodiscard]] std::size_t plunder_of(std::size_t fleet) const {
        return repaired(groups_[Defenders]) + fleet;
    }
    [[nodiscard]] std::size_t size() const { return plunder_of(attacking_fleets_); }

private:
    static constexpr std::size_t first_round = ScalarCount + ResourceMetricCount * all_resources.size();

    std::array<std::size_t, 2> groups_;
    std::size_t attacking_fleets_;
};

class Simulation {
public:
    /// The setup must be within max_battle_units and max_strength.
    explicit Simulation(BattleSetup setup);

    Simulation(const Simulation&) = delete;
    Simulation(Simulation&&) = delete;
    Simulation& operator=(const Simulation&) = delete;
    Simulation& operator=(Simulation&&) = delete;
    ~Simulation() = default;

    [[nodiscard]] const BattleSetup& setup() const { return setup_; }
    [[nodiscard]] const Lineup& lineup() const { return lineup_; }
    [[nodiscard]] const Battle& battle() const { return battle_; }
    [[nodiscard]] const Aftermath& aftermath() const { return aftermath_; }
    [[nodiscard]] const MetricLayout& layout() const { return layout_; }
    /// An estimate of the time of one run, including its aftermath.
    [[nodiscard]] double microseconds() const;

private:
    BattleSetup setup_;
    Lineup lineup_;
    Battle battle_;
    Aftermath aftermath_;
    MetricLayout layout_;
};

/// Runs a simulation on one thread. Keeps references to its arguments.
class SimulationRunner {
public:
    SimulationRunner(const Simulation& simulation, Amount seed, const Job* job = nullptr);

    /// A run depends only on the seed and its number.
    void run(Amount number);

    // These describe the last run.
    [[nodiscard]] Verdict verdict() const { return outcome_->verdict(); }
    [[nodiscard]] const AftermathResult& result() const { return result_; }
    /// The metrics are in the order of the simulation's layout.
    std::span<const double> metrics();

private:
    const Simulation* simulation_;
    Amount seed_;
    Engine engine_;
    const Outcome* outcome_ = nullptr;
    AftermathResult result_;
    std::vector<double> metrics_;
};

} // namespace vzorce::ogame::battle
