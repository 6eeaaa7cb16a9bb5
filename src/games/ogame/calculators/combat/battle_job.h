// The runs of one battle as a job, for the calculators that report on them.
#pragma once

#include "core/calculator/inputs.h"
#include "games/ogame/battle/run_schedule.h"
#include "games/ogame/calculators/combat/after_battle.h"
#include "games/ogame/calculators/combat/battle_report.h"

#include <vector>

namespace vzorce::ogame {

class BattleJob : public AnswerJob {
public:
    BattleJob(Inputs in, battle::BattleSetup setup);

    [[nodiscard]] Result<void> check_limits() const;

    Stage plan() override;
    /// Returns both statistics, followed by the profits that are kept.
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;
    void report(Answer& answer) const final;

protected:
    [[nodiscard]] const Inputs& inputs() const { return in_; }
    void describe_after_battle(Answer& answer) const { after_battle_.report(after_stats_, answer); }

private:
    virtual void describe(const BattleReport& report, Answer& answer) const = 0;

    Inputs in_;
    battle::Simulation simulation_;
    AfterBattle after_battle_;
    battle::RunSchedule schedule_;
    battle::RunStatistics stats_;
    battle::RunStatistics after_stats_;
    std::vector<double> profits_;
};

} // namespace vzorce::ogame
