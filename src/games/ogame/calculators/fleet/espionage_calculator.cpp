#include "games/ogame/calculators/fleet/calculator_list.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/rules/fleet/espionage.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame::espionage_calculator {
namespace {

constexpr auto target_level = input::whole("target_level", 0, max_level);
constexpr auto target_technocrat = input::flag("target_technocrat");
constexpr auto target_warriors = input::flag("target_warriors");
constexpr auto probes = input::whole("probes", 1, max_units).with_default(1);

constexpr Output probes_research{"probes_research", Prominence::Headline};
constexpr Output probes_defence{"probes_defence", Prominence::Headline};
constexpr Output probes_ships{"probes_ships"};
constexpr Output probes_buildings{"probes_buildings"};
constexpr Output report{"report"};
constexpr Output level_needed{"level_needed"};
constexpr Output incoming{"incoming"};

struct Part {
    ReportDepth depth;
    const Output* probes;
    Text name;
};

constexpr std::array parts{
    Part{ReportDepth::Ships, &probes_ships, "ogame.in.ships"_t},
    Part{ReportDepth::Defence, &probes_defence, "ogame.in.defence"_t},
    Part{ReportDepth::Buildings, &probes_buildings, "ogame.in.buildings"_t},
    Part{ReportDepth::Research, &probes_research, "ogame.in.research"_t},
};

// In the order of ReportDepth and of FleetVisibility.
constexpr std::array reports{"ogame.espionage.shows_stock"_t, "ogame.espionage.shows_ships"_t,
                             "ogame.espionage.shows_defence"_t, "ogame.espionage.shows_buildings"_t,
                             "ogame.espionage.shows_research"_t};
constexpr std::array visibility_texts{"ogame.espionage.sees_nothing"_t, "ogame.espionage.sees_total"_t,
                                      "ogame.espionage.sees_types"_t, "ogame.espionage.sees_everything"_t};

Amount level_of(const Spy& spy, Text formula, Steps steps) {
    return spy.bonus_levels() == 0 ? spy.level()
                                   : steps.record(formula, spy.level(), spy.technology, spy.bonus_levels());
}

/// The probes needed at nearby levels, for a player who can only guess the target's level.
Table nearby_levels_table(const Spy& own, Spy target) {
    constexpr Amount reach = 4;
    Table table{.title = "ogame.espionage.by_level"_t, .columns = {"ogame.in.level"_t}};
    for (const Part& part : parts) {
        table.columns.emplace_back(part.name);
    }
    const Amount given = target.technology;
    const Amount last = std::min(max_level, given + reach);
    for (target.technology = std::max<Amount>(0, given - reach); target.technology <= last;
         ++target.technology) {
        Row row{.cells = {target.technology},
                .highlighted = target.technology == given,
                .action = Action{"ogame.use_level"_t, {{target_level, target.technology}}}};
        for (const Part& part : parts) {
            row.cells.emplace_back(probes_for(part.depth, own.level() - target.level()));
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

void answer(const Inputs& in, Answer& out) {
    const bool current = is_current(in);
    const Spy own{.technology = in[common::research][id::espionage_technology],
                  .technocrat = in[common::technocrat],
                  .warriors = current && in[common::alliance_class] == AllianceClass::Warriors};
    const Spy target{.technology = in[target_level],
                     .technocrat = in[target_technocrat],
                     .warriors = current && in[target_warriors]};
    const Amount own_level = level_of(own, "ogame.step.own_spy_level"_t, out.steps());
    const Amount lead = own_level - level_of(target, "ogame.step.target_spy_level"_t, out.steps());

    for (const Part& part : parts) {
        out.steps().heading(part.name);
        out.set(*part.probes, probes_for(part.depth, lead, out.steps()));
    }
    out.set(level_needed, std::max<Amount>(0, target.level() + lead_for(ReportDepth::Research, in[probes]) -
                                                  own.bonus_levels()));
    if (!out.detailed()) {
        return;
    }
    out.set(report, reports[static_cast<std::size_t>(report_depth(in[probes], lead))]);
    out.set(incoming, visibility_texts[static_cast<std::size_t>(fleet_visibility(own_level))]);
    out.add(nearby_levels_table(own, target));
    out.note("ogame.espionage.survives"_t);
    out.note("ogame.espionage.sight"_t);

    out.note("ogame.espionage.counter"_t);
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::espionage,
            .form = make_form(
                {{.fields = {target_level, probes, research_field({id::espionage_technology})}},
                 {.title = "ogame.espionage.bonuses"_t,
                  .fields = {account_field(common::technocrat), account_field(common::alliance_class),
                             target_technocrat, Field(target_warriors).when(is_current)},
                  .collapsed = true}}),
            .needs = {part::player()},
            .results = {&probes_research, &probes_defence, &probes_ships, &probes_buildings, &report,
                        &level_needed, &incoming},
            .example = R"({"target_level": 12, "probes": 8})",
            .answer = answer};
}

} // namespace vzorce::ogame::espionage_calculator
