#include "games/ogame/account/parts.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/combat/battle_job.h"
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

class SimulatorJob : public BattleJob {
public:
    using BattleJob::BattleJob;

private:
    void describe(const BattleReport& report, Answer& answer) const override {
        set_battle_results(report, answer);
        if (answer.detailed()) {
            if (report.origins(Attackers).empty() && inputs()[battle_input::missiles] == 0) {
                answer.warn("ogame.battle.no_attack"_t);
            }
            add_battle_figures(report, answer);
            offer_battle_actions(report, inputs(), answer);
        }
        describe_after_battle(answer);
    }
};

Result<std::unique_ptr<AnswerJob>> start(const Inputs& in) {
    Result<BattleSetup> setup = read_battle_setup(in);
    if (!setup) {
        return fail(std::move(setup.error()));
    }
    auto job = std::make_unique<SimulatorJob>(in, std::move(*setup));
    if (const Result<void> checked = job->check_limits(); !checked) {
        return fail(checked.error());
    }
    return job;
}

} // namespace

Calculator declaration() {
    static const std::string example = battle_input::example_with(
        R"("attackers": [{"mine": true, "ships": {"203": 45, "206": 150, "207": 40}}])");
    std::vector<const Output*> results = battle_results();
    std::ranges::copy(AfterBattle::results(), std::back_inserter(results));
    return {.id = calculator_id::battle,
            .form = battle_input::make_battle_form(
                {{.fields = {Field(battle_input::attackers).as_tabs()}, .beside_next = true},
                 {.fields = {Field(battle_input::defenders).as_tabs()}}},
                {AfterBattle::section()}),
            .needs = {part::player(), part::lifeform_totals(), battle_input::attack_origin_part(),
                      battle_input::own_attack_part()},
            .results = std::move(results),
            .example = example,
            .start = start,
            .max_answers = 64,
            .wide = true};
}

} // namespace vzorce::ogame::battle_calculator
