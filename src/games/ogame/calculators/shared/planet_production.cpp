#include "games/ogame/calculators/shared/planet_production.h"

#include "games/ogame/calculators/shared/resource_figures.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

bool all_fits(const Production& production) {
    const Resources week = total_over_hours(production.net, hours_per_week);
    const auto holds = [&](Resource resource) {
        return fits(week[resource]) && fits(floor(production.mines[resource] * hours_per_week));
    };
    return std::ranges::all_of(all_resources, holds) && fits(production.energy_produced) &&
           fits(production.energy_use.total);
}

/// Removes the highest buildings until the results fit, and returns the last one removed.
ItemId oversized_building(Planet planet, const Player& player) {
    ItemId item = id::metal_mine;
    while (!planet.buildings.empty() && !all_fits(calculate_production(planet, player))) {
        item = std::ranges::max_element(planet.buildings, {}, &Counts::Entry::value)->id;
        planet.buildings.set(item, 0);
    }
    return item;
}

} // namespace

Table production_table(const Production& production, Ruleset ruleset) {
    Table table{.title = "ogame.production.table"_t,
                .columns = resource_columns("ogame.column.source"_t, {"ogame.energy"_t})};
    const auto add = [&table](Quantity source, const Resources& amounts, Amount balance) {
        if (amounts != Resources() || balance != 0) {
            table.rows.push_back(resource_row(std::move(source), amounts, {signed_amount_cell(balance)}));
        }
    };
    const EnergyUse& use = production.energy_use;
    add("ogame.production.row.income"_t, total_over_hours(production.income, 1), 0);
    for (const Resource resource : all_resources) {
        Resources mined;
        mined[resource] = floor(production.mines[resource]);
        add(name_of(mine_of[resource]), mined, -use.mines[resource]);
    }
    add(name_of(id::solar_plant), {}, production.sources.solar);
    add(name_of(id::fusion_reactor), {.deuterium = -ceil(production.fusion_fuel)}, production.sources.fusion);
    add(name_of(id::solar_satellite), {}, production.sources.satellites);
    PerResource<Rational> powered = production.mines;
    for (const Bonus& bonus : production.bonuses) {
        const auto added = each_resource(
            [&](Resource resource) { return production.mines[resource] * bonus.mines[resource]; });
        powered = each_resource([&](Resource resource) { return powered[resource] + added[resource]; });
        const Amount drawn = bonus.from_crawlers ? use.crawlers : 0;
        add(bonus.name, total_over_hours(added, 1),
            energy_bonus(production.sources, bonus.energy, ruleset) - drawn);
    }
    add("ogame.production.row.other_use"_t, {}, -use.others);
    add("ogame.production.row.saving"_t, {}, use.saved);
    add("ogame.production.row.shortage"_t, each_resource([&](Resource resource) {
            return ceil(powered[resource] * (production.energy_factor - 1));
        }),
        0);
    table.rows.push_back(resource_row("ogame.production.row.hour"_t, total_over_hours(production.net, 1),
                                      {signed_amount_cell(production.energy_balance())}));
    table.rows.back().highlighted = true;
    return table;
}

Table periods_table(const PerResource<Rational>& production) {
    return {
        .title = "ogame.periods"_t,
        .columns = resource_columns("ogame.column.period"_t),
        .rows = {resource_row("ogame.production.row.hour"_t, total_over_hours(production, 1)),
                 resource_row("ogame.production.row.day"_t, total_over_hours(production, hours_per_day)),
                 resource_row("ogame.production.row.week"_t, total_over_hours(production, hours_per_week))}};
}

Result<PlanetProduction> read_planet_production(const Inputs& in, Steps steps) {
    Result<MainPlanet> main_planet = read_main_planet(in);
    if (!main_planet) {
        return fail(main_planet.error());
    }
    const Counts on_planet{{id::crawler, in[common::ships][id::crawler]}};
    if (const Result<void> checked = check_in_ruleset(on_planet, in[common::ruleset], common::ships.name);
        !checked) {
        return fail(checked.error());
    }
    Production production = calculate_production(main_planet->planet, main_planet->player, steps);
    if (!all_fits(production)) {
        return fail(too_large_error(common::buildings.name,
                                    oversized_building(main_planet->planet, main_planet->player)));
    }
    return PlanetProduction{std::move(*main_planet), std::move(production)};
}

} // namespace vzorce::ogame
