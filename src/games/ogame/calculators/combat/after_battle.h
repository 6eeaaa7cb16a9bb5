// What the simulator works out only on request: the wreck fields, and how lucky a real battle was.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/inputs.h"
#include "games/ogame/battle/simulation.h"
#include "games/ogame/rules/fleet/wreck_field.h"

#include <array>
#include <optional>
#include <span>
#include <vector>

namespace vzorce::ogame {

class AfterBattle {
public:
    /// Keeps a reference to the simulation.
    AfterBattle(const Inputs& in, const battle::Simulation& simulation);

    static Section section();
    static std::vector<const Output*> results();

    [[nodiscard]] bool wanted() const;
    [[nodiscard]] std::size_t metrics() const;
    /// Makes its own metrics from the simulation's metrics of one run.
    [[nodiscard]] Numbers measure(std::span<const double> run) const;
    void report(const battle::RunStatistics& stats, Answer& out) const;

private:
    /// Forms and Worth are there for each side. The repairable ships of each group follow.
    enum Metric : std::uint8_t { Luck = 0, Balance = 1, Forms = 2, Worth = 4, FirstGroup = 6 };

    [[nodiscard]] std::size_t repairable(battle::Side side, std::size_t group) const;
    [[nodiscard]] Amount lost(battle::Side side, std::size_t group, std::span<const double> run) const;
    [[nodiscard]] Amount price(battle::Side side, std::size_t group) const;
    void measure_wreck_field(battle::Side side, std::span<const double> run, Numbers& measured) const;
    void report_wreck_field(battle::Side side, const battle::RunStatistics& stats, Answer& out) const;

    const battle::Simulation* simulation_;
    WreckFieldRules rules_;
    std::array<Amount, 2> space_docks_{}; ///< Of each side's first fleet
    std::optional<Amount> real_balance_;  ///< What the defenders lost, less what the attackers lost
};

} // namespace vzorce::ogame
