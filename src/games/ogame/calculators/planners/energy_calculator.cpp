#include "games/ogame/calculators/planners/calculator_list.h"
#include "games/ogame/calculators/planners/energy_inputs.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/planet_production.h"
#include "games/ogame/calculators/shared/purchase_inputs.h"
#include "games/ogame/calculators/shared/resource_figures.h"

#include <algorithm>
#include <cmath>

namespace vzorce::ogame::energy_calculator {
namespace {

using energy_input::min_energy;

constexpr auto spare_energy = input::whole("spare_energy", 0, planet_input::max_energy);
constexpr auto use_energy_technology = input::flag("use_energy_technology").with_default(true);

constexpr Output build{"build", Prominence::Headline};
constexpr Output shortage{"shortage", Prominence::Headline};
constexpr Output cost{"cost"};
constexpr Output solar_levels{"solar_levels", Prominence::Hidden};
constexpr Output fusion_levels{"fusion_levels", Prominence::Hidden};
constexpr Output technology_levels{"energy_technology_levels", Prominence::Hidden};
constexpr Output satellites{"satellites", Prominence::Hidden};

Amount bought(ItemId item, const EnergyPlan& energy_plan) {
    const auto purchase = std::ranges::find(energy_plan.purchases, item, &Purchase::item);
    return purchase == energy_plan.purchases.end() ? 0 : purchase->to - purchase->from;
}

Action mark_built(const EnergyPlan& energy_plan) {
    return {.label = "ogame.mark_built"_t,
            .changes = changes_for(energy_plan.purchases),
            .intent = Intent::Update};
}

/// Compares the best plan with each source alone, even one that the policy does not allow.
Table comparison(const EnergyPlan& best, Amount needed, const PlanetProduction& planet_production,
                 const EnergyPolicy& policy, const TradeRate& rate) {
    const auto& [planet, player] = planet_production.main_planet;
    std::vector<EnergyPlan> energy_plans{best};
    for (const ItemId item :
         {id::solar_plant, id::solar_satellite, id::fusion_reactor, id::energy_technology}) {
        const EnergyPolicy alone{.solar_plant = item == id::solar_plant,
                                 .fusion_reactor = item == id::fusion_reactor,
                                 .energy_technology = item == id::energy_technology,
                                 .satellites = item == id::solar_satellite,
                                 .fuel_days = policy.fuel_days};
        const auto energy_plan =
            cheapest_energy_plan(needed, planet, player, planet_production.production.bonuses, alone, rate);
        if (energy_plan && energy_plan->purchases != best.purchases) {
            energy_plans.push_back(*energy_plan);
        }
    }
    Table table{.title = "ogame.energy.table"_t,
                .columns = resource_columns("ogame.column.build"_t, {"ogame.energy.out.cost"_t})};
    for (const EnergyPlan& energy_plan : energy_plans) {
        Row& row =
            table.rows.emplace_back(resource_row(describe(energy_plan.purchases, player.universe.ruleset),
                                                 energy_plan.price, {std::round(energy_plan.cost)}));
        row.highlighted = table.rows.size() == 1;
        row.action = mark_built(energy_plan);
    }
    return table;
}

void set_plan(const EnergyPlan& energy_plan, Ruleset ruleset, const TradeRate& rate, Answer& out) {
    out.set(build, energy_plan.purchases.empty() ? Quantity("ogame.energy.enough"_t)
                                                 : describe(energy_plan.purchases, ruleset));
    set_each(resource_details, energy_plan.price, out);
    out.set(solar_levels, bought(id::solar_plant, energy_plan));
    out.set(fusion_levels, bought(id::fusion_reactor, energy_plan));
    out.set(technology_levels, bought(id::energy_technology, energy_plan));
    out.set(satellites, bought(id::solar_satellite, energy_plan));
    const double worth = rate.worth(energy_plan.price);
    out.set(cost, out.steps().record("ogame.energy.step.cost"_t, std::round(energy_plan.cost),
                                     std::round(worth), std::round(energy_plan.cost - worth)));
    if (bought(id::solar_satellite, energy_plan) > 0) {
        out.note("ogame.energy.fragile"_t);
    }
    if (bought(id::energy_technology, energy_plan) > 0) {
        out.note("ogame.energy.everywhere"_t);
    }
}

void answer(const Inputs& in, Answer& out) {
    const Result<PlanetProduction> planet_production = read_planet_production(in);
    if (!planet_production) {
        out.refuse(planet_production.error());
        return;
    }
    const auto& [planet, player] = planet_production->main_planet;
    const Production& production = planet_production->production;
    const Steps steps = out.steps();
    if (steps) {
        energy_use(planet, player, steps);
        energy_produced(energy_sources(planet, player, steps), production.bonuses, player.universe.ruleset,
                        steps);
    }
    const Amount needed = std::max(production.energy_use.total + in[spare_energy], in[min_energy]);
    out.set(shortage, steps.record("ogame.energy.step.shortage"_t,
                                   std::max<Amount>(0, needed - production.energy_produced),
                                   production.energy_use.total, in[spare_energy], in[min_energy],
                                   production.energy_produced));
    out.set_overflow_input(common::buildings.name);
    EnergyPolicy policy = read_energy_policy(in);
    policy.energy_technology = in[use_energy_technology];
    const TradeRate rate = read_trade_rate(in);
    const std::optional<EnergyPlan> best =
        cheapest_energy_plan(needed, planet, player, production.bonuses, policy, rate);
    if (!best) {
        out.warn("ogame.energy.no_way"_t);
        return;
    }
    set_plan(*best, player.universe.ruleset, rate, out);
    if (out.detailed() && !best->purchases.empty()) {
        out.add(comparison(*best, needed, *planet_production, policy, rate));
        out.add_action(mark_built(*best));
    }
}

} // namespace

Calculator declaration() {
    Section sources = energy_section();
    sources.fields.insert(sources.fields.end() - 1,
                          use_energy_technology); // Among the sources, before the fuel
    return {.id = calculator_id::energy,
            .form = make_planet_form(
                concatenate({{{.fields = {spare_energy, min_energy}}},
                             planet_sections({id::metal_mine, id::crystal_mine, id::deuterium_synthesizer,
                                              id::solar_plant, id::fusion_reactor}),
                             {sources, trade_section()},
                             production_sections()})),
            .needs = {part::player(), part::lifeform_totals(), part::planet()},
            .results = {&build, &shortage, &resource_details.metal, &resource_details.crystal,
                        &resource_details.deuterium, &cost, &solar_levels, &fusion_levels, &technology_levels,
                        &satellites},
            .example = R"({"spare_energy": 2000})",
            .answer = answer,
            .max_answers = 2000};
}

} // namespace vzorce::ogame::energy_calculator
