#include "games/ogame/calculators/economy/calculator_list.h"
#include "games/ogame/calculators/shared/budget_inputs.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/planet_production.h"
#include "games/ogame/calculators/shared/resource_figures.h"
#include "games/ogame/rules/economy/crawlers.h"
#include "games/ogame/rules/economy/fields.h"

namespace vzorce::ogame::production_calculator {
namespace {

using budget_input::stock;
using budget_output::resources;
using planet_input::planet_diameter;

constexpr PerResource<Output> hidden_outputs(std::string_view metal, std::string_view crystal,
                                             std::string_view deuterium, Unit unit = Unit::Plain) {
    return {{metal, Prominence::Hidden, unit},
            {crystal, Prominence::Hidden, unit},
            {deuterium, Prominence::Hidden, unit}};
}

constexpr auto mines = hidden_outputs("metal_mine", "crystal_mine", "synthesizer");
constexpr auto per_day = hidden_outputs("metal_per_day", "crystal_per_day", "deuterium_per_day");
constexpr auto per_week = hidden_outputs("metal_per_week", "crystal_per_week", "deuterium_per_week");
constexpr auto storage = hidden_outputs("metal_storage", "crystal_storage", "deuterium_storage");
constexpr auto until_full =
    hidden_outputs("metal_full_seconds", "crystal_full_seconds", "deuterium_full_seconds", Unit::Seconds);
constexpr Output energy_balance{"energy_balance"};
constexpr Output energy_made{"energy_produced"};
constexpr Output energy_used{"energy_used"};
constexpr Output energy_factor_percent{"energy_factor_percent"};
constexpr Output fuel{"fusion_fuel", Prominence::Hidden};
constexpr Output usable_crawlers{"crawler_limit"};
constexpr Output fields{"fields"};
constexpr Output fields_free{"fields_free"};

void set_storage(const PlanetProduction& planet_production, const Resources& stored, Answer& out) {
    Table table{.title = "ogame.production.storage"_t,
                .columns = {"ogame.column.resource"_t, "ogame.column.capacity"_t, "ogame.column.stock"_t,
                            "ogame.column.full_in"_t}};
    out.steps().heading("ogame.production.storage"_t);
    for (const Resource resource : all_resources) {
        const Amount level = planet_production.main_planet.planet.buildings[storage_of[resource]];
        const Amount capacity =
            storage_capacity(resource, level, planet_production.main_planet.player, out.steps());
        if (!fits(capacity)) {
            out.refuse(too_large_error(common::buildings.name, storage_of[resource]));
            return;
        }
        out.set(storage[resource], capacity);
        const std::optional<Seconds> wait =
            time_to_produce(capacity - stored[resource], planet_production.production.net[resource]);
        if (wait) {
            out.set(until_full[resource], *wait);
        }
        if (wait == 0s) {
            out.warn({"ogame.production.full"_t, {name_of(storage_of[resource])}});
        }
        if (out.detailed()) {
            table.rows.push_back({{name_of(resource), capacity, stored[resource],
                                   wait ? Quantity(*wait) : Quantity("ogame.never"_t)}});
        }
    }
    out.add(std::move(table));
}

void set_energy(const Production& production, Answer& out) {
    out.set(energy_balance, production.energy_balance());
    out.set(energy_made, production.energy_produced);
    out.set(energy_used, production.energy_use.total);
    out.set(energy_factor_percent, to_double(100 * production.energy_factor));
    out.set(fuel, ceil(production.fusion_fuel));
    if (production.energy_balance() < 0) {
        out.warn({"ogame.production.shortage"_t,
                  {-production.energy_balance(), as_percent(100 * production.energy_factor)}});
        out.add_action({.label = "ogame.production.open_energy"_t,
                        .changes = {Change(energy_input::min_energy)},
                        .calculator = calculator_id::energy});
    }
    if (production.net.deuterium < 0) {
        out.warn("ogame.production.burning"_t);
    }
}

void set_crawlers(const MainPlanet& main_planet, Answer& out) {
    const auto& [planet, player] = main_planet;
    out.set(usable_crawlers, crawler_limit(planet, player));
    if (const Amount useful = useful_crawlers(planet, player); planet.crawlers > useful && useful > 0) {
        out.warn({"ogame.production.idle_crawlers"_t, {useful}});
    }
    if (planet.crawlers > 0 && crawler_output_percent(planet, player.account) < planet.output.crawlers) {
        out.warn("ogame.production.overload"_t);
    }
}

void answer(const Inputs& in, Answer& out) {
    const Result<PlanetProduction> planet_production = read_planet_production(in, out.steps());
    if (!planet_production) {
        out.refuse(planet_production.error());
        return;
    }
    const auto& [planet, player] = planet_production->main_planet;
    const Production& production = planet_production->production;
    set_each(resources, total_over_hours(production.net, 1), out);
    set_each(per_day, total_over_hours(production.net, hours_per_day), out);
    set_each(per_week, total_over_hours(production.net, hours_per_week), out);
    set_each(mines, total_over_hours(production.mines, 1), out);
    set_energy(production, out);
    if (!player.universe.classic()) {
        set_crawlers(planet_production->main_planet, out);
    }
    if (out.detailed()) {
        out.add(production_table(production, player.universe.ruleset));
        out.add(periods_table(production.net));
        out.note("ogame.production.rounding"_t);
    }
    set_storage(*planet_production, read_budget(in).stock, out);
    if (in.has(planet_diameter)) {
        const Amount room =
            planet_fields(in[planet_diameter], planet.buildings, player.universe, out.steps());
        out.set(fields, room);
        out.set(fields_free, room - fields_used(planet.buildings));
    }
}

std::vector<const Output*> results() {
    std::vector<const Output*> all{&resources.metal,
                                   &resources.crystal,
                                   &resources.deuterium,
                                   &energy_balance,
                                   &energy_made,
                                   &energy_used,
                                   &energy_factor_percent,
                                   &usable_crawlers,
                                   &fields,
                                   &fields_free,
                                   &fuel};
    for (const PerResource<Output>* group : {&mines, &per_day, &per_week, &storage, &until_full}) {
        all.insert(all.end(), {&group->metal, &group->crystal, &group->deuterium});
    }
    return all;
}

} // namespace

Calculator declaration() {
    const Section stores{.title = "ogame.production.stores"_t,
                         .fields = {account_field(stock.metal), account_field(stock.crystal),
                                    account_field(stock.deuterium), account_field(planet_diameter)},
                         .collapsed = true};
    return {.id = calculator_id::production,
            .form = make_planet_form(
                concatenate({planet_sections({id::metal_mine, id::crystal_mine, id::deuterium_synthesizer,
                                              id::solar_plant, id::fusion_reactor, id::metal_storage,
                                              id::crystal_storage, id::deuterium_tank}),
                             {stores},
                             production_sections()})),
            .needs = {part::player(), part::lifeform_totals(), part::planet()},
            .results = results(),
            .answer = answer,
            .max_answers = 50'000};
}

} // namespace vzorce::ogame::production_calculator
