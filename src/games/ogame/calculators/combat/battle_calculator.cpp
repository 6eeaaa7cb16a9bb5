#include "games/ogame/account/derived.h"
#include "games/ogame/account/parts.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/battle/run_schedule.h"
#include "games/ogame/battle/simulation.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/combat/battle_report.h"
#include "games/ogame/calculators/combat/battle_setup_reader.h"
#include "games/ogame/calculators/combat/calculator_list.h"
#include "games/ogame/calculators/shared/calculator_ids.h"

#include <algorithm>
#include <string>
#include <utility>

namespace vzorce::ogame::battle_calculator {
namespace {

using namespace battle;

/// The histogram and the percentiles use the profits of at most this many runs.
constexpr Amount profits_kept = 20'000;

/// A slice returns its RunStatistics, followed by the profits that are kept.
class BattleJob : public AnswerJob {
public:
    BattleJob(Inputs in, BattleSetup setup)
        : in_(std::move(in)),
          simulation_(std::move(setup)),
          schedule_(in_.find(battle_input::runs).value_or(default_runs(simulation_.microseconds())),
                    simulation_.microseconds()),
          stats_(simulation_.layout().size()) {}

    [[nodiscard]] Result<void> check_limits() const {
        return check_memory_limit(simulation_, battle_input::attackers.name).and_then([this] {
            return check_run_limit(simulation_, schedule_.runs());
        });
    }

    Stage plan() override { return {.slices = stats_.runs() == 0 ? schedule_.slices() : 0}; }

    [[nodiscard]] Numbers work(const Numbers& /*stage_input*/, int slice) const override {
        SimulationRunner runner(simulation_, in_[battle_input::seed], this);
        RunStatistics stats(simulation_.layout().size());
        Numbers profits;
        const Amount end = schedule_.start_of(slice + 1);
        for (Amount run = schedule_.start_of(slice); run < end && !cancelled(); ++run) {
            runner.run(run);
            stats.add_run(runner.metrics());
            if (run < profits_kept) {
                profits.push_back(runner.result().profit[Attackers]);
            }
        }
        profits.insert(profits.begin(), stats.numbers().begin(), stats.numbers().end());
        return profits;
    }

    void merge(int /*slice*/, const Numbers& outcome) override {
        RunStatistics stats(simulation_.layout().size());
        const std::span<const double> profits = stats.read(outcome);
        stats_.add(stats);
        profits_.insert(profits_.end(), profits.begin(), profits.end());
    }

    [[nodiscard]] double progress() const override {
        return stats_.runs() / static_cast<double>(schedule_.runs());
    }

    void report(Answer& answer) const override {
        if (profits_.empty()) {
            return; // Abandoned before its first run
        }
        BattleReport report{.simulation = simulation_, .stats = stats_, .profits = profits_};
        std::ranges::sort(report.profits);
        set_battle_results(report, answer);
        if (answer.detailed()) {
            if (report.origins(Attackers).empty() && in_[battle_input::missiles] == 0) {
                answer.warn("ogame.battle.no_attack"_t);
            }
            add_battle_figures(report, answer);
            offer_battle_actions(report, in_, answer);
        }
    }

private:
    Inputs in_;
    Simulation simulation_;
    RunSchedule schedule_;
    RunStatistics stats_;
    std::vector<double> profits_;
};

/// Without ships of the player's, the attacker is an empty fleet of theirs to fill in.
const AccountPart own_attack{
    .subject = &subject::body, .derive = [](const AccountView& view, Inputs& derived) {
        derived.set_value(battle_input::attackers, battle_input::attack_with(ships_at_hand(view)).value);
    }};

Result<std::unique_ptr<AnswerJob>> start(const Inputs& in) {
    Result<BattleSetup> setup = read_battle_setup(in);
    if (!setup) {
        return fail(std::move(setup.error()));
    }
    auto job = std::make_unique<BattleJob>(in, std::move(*setup));
    if (const Result<void> checked = job->check_limits(); !checked) {
        return fail(checked.error());
    }
    return job;
}

} // namespace

Calculator declaration() {
    static const std::string example = battle_input::example_with(
        R"("attackers": [{"mine": true, "ships": {"203": 45, "206": 150, "207": 40}}])");
    return {.id = calculator_id::battle,
            .form = battle_input::make_battle_form(
                {{.fields = {Field(battle_input::attackers).as_tabs()}, .beside_next = true},
                 {.fields = {Field(battle_input::defenders).as_tabs()}}}),
            .needs = {part::player(), part::lifeform_totals(), origin_part(), &own_attack},
            .results = battle_results(),
            .example = example,
            .start = start,
            .max_answers = 64,
            .wide = true};
}

} // namespace vzorce::ogame::battle_calculator
