// All loadouts side by side.
#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/loadout.h"
#include "games/hexstats/rules/defence.h"

namespace vzorce::hexstats::loadouts_calculator {

namespace {

constexpr Output mine{"mine", Prominence::Headline};
constexpr Output opponents{"opponents", Prominence::Headline};

Table defence_table(const std::vector<Inputs>& records) {
    Table table{.title = "hexstats.loadouts.defence"_t,
                .columns = {"hexstats.in.name"_t, "hexstats.defence.against_melee"_t,
                            "hexstats.defence.against_shots"_t}};
    for (const Inputs& record : records) {
        const double health = record[defender.health];
        table.rows.push_back({{account_schema().collections.front()->describe(record, table.rows.size() + 1),
                               effective_health(health, record[defender.armor]),
                               effective_health(health, record[defender.magic_resistance] +
                                                            record[defender.projectile_protection])}});
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    const std::vector<Inputs>& records = in[loadouts];
    const auto count =
        std::ranges::count_if(records, [](const Inputs& record) { return record[of_opponent]; });
    out.set(opponents, count);
    out.set(mine, out.steps().record("hexstats.loadouts.out.mine"_t, std::ssize(records) - count));
    if (out.detailed() && !records.empty()) {
        out.add(defence_table(records));
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::loadouts,
            .form = Form({{.fields = {loadouts}}}),
            .needs = {part::all_loadouts()},
            .results = {&mine, &opponents},
            .answer = answer,
            .max_answers = 10'000};
}

} // namespace vzorce::hexstats::loadouts_calculator
