// All loadouts side by side, and the settings that every page shares.
#include "games/hexstats/calculators/calculators.h"
#include "games/hexstats/calculators/loadout.h"
#include "games/hexstats/calculators/shared_figures.h"
#include "games/hexstats/calculators/upgrades.h"
#include "games/hexstats/rules/defence.h"

#include <algorithm>

namespace vzorce::hexstats::loadouts_calculator {

namespace {

constexpr Output mine{"mine", Prominence::Headline};
constexpr Output opponents{"opponents", Prominence::Headline};

/// Fails for a value that the other pages would refuse.
Result<Row> loadout_row(const Inputs& record, std::size_t index, const DuelSettings& settings) {
    const auto offence = read_offence(record, attacker);
    const auto fits_armor = check_protection(record);
    if (!offence || !fits_armor) {
        const Error& error = offence ? fits_armor.error() : offence.error();
        return fail(error.message,
                    std::string(loadouts.name) + '.' + std::to_string(index) + '.' + error.input);
    }
    const Fighter fighter{.offence = *offence, .shot_seconds = record[attacker.shot_seconds]};
    const double health = record[defender.health];
    return Row{.cells = {account_schema().collections.front()->describe(record, index + 1),
                         record[of_opponent] ? "hexstats.duel.opponent"_t : "hexstats.duel.you"_t,
                         attack_rate_of(fighter, {}, settings).damage_per_second(),
                         effective_health(health, record[defender.armor]),
                         effective_health(health, record[defender.magic_resistance] +
                                                      record[defender.projectile_protection])},
               .action = Action{.label = "hexstats.loadouts.duel"_t,
                                .calculator = calculator_id::duel,
                                .subjects = {{&loadouts, index}}}};
}

void answer(const Inputs& in, Answer& out) {
    const std::vector<Inputs>& records = in[loadouts];
    Table table{.title = "hexstats.duel.side_by_side"_t,
                .columns = {"hexstats.in.name"_t, "hexstats.loadouts.owner"_t, "hexstats.loadouts.damage"_t,
                            "hexstats.out.effective_health"_t, "hexstats.out.effective_health_magic"_t}};
    for (const Inputs& record : records) {
        const auto row = loadout_row(record, table.rows.size(), {.clicks_per_second = in[clicks_per_second]});
        if (!row) {
            out.refuse(row.error());
            return;
        }
        table.rows.push_back(*row);
    }
    const auto count =
        std::ranges::count_if(records, [](const Inputs& record) { return record[of_opponent]; });
    out.set(opponents, count);
    out.set(mine, out.steps().record("hexstats.loadouts.out.mine"_t, std::ssize(records) - count));
    if (out.detailed()) {
        if (!records.empty()) {
            out.add(std::move(table));
        }
        note_how_to_read(out);
    }
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::loadouts,
            .form = Form({{.fields = {Field(loadouts).as_tabs()}},
                          upgrade_section(),
                          {.title = "hexstats.section.unstated"_t,
                           .fields = {clicks_per_second, protection_counts},
                           .collapsed = true}}),
            .needs = {part::settings(), part::all_loadouts()},
            .results = {&mine, &opponents},
            .answer = answer,
            .max_answers = 10'000};
}

} // namespace vzorce::hexstats::loadouts_calculator
