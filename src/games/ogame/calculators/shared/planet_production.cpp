#include "games/ogame/calculators/shared/planet_production.h"

#include "games/ogame/calculators/shared/resource_figures.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

bool all_fits(const Production& production) {
    const Resources week = in_hours(production.net, hours_a_week);
    const auto holds = [&](Resource resource) {
        return fits(week[resource]) && fits(floor(production.mines[resource] * hours_a_week));
    };
    return std::ranges::all_of(all_resources, holds) && fits(production.energy_produced) &&
           fits(production.energy_use.total);
}

/// Removes the highest buildings until the results fit, and returns the last one removed.
int oversized_building(Planet planet, const Player& player) {
    int item = id::metal_mine;
    while (!planet.buildings.empty() && !all_fits(produce(planet, player))) {
        item = std::ranges::max_element(planet.buildings, {}, &Counts::Entry::value)->id;
        planet.buildings.set(item, 0);
    }
    return item;
}

} // namespace

Table production_table(const Production& production, Ruleset ruleset) {
    Table table{.title = "ogame.production.table"_t,
                .columns = resource_columns("ogame.column.source"_t, {"ogame.energy"_t})};
    const auto add = [&table](Quantity name, const Resources& amounts, Amount energy) {
        if (amounts != Resources() || energy != 0) {
            table.rows.push_back(resource_row(std::move(name), amounts, {toned_by_sign(energy)}));
        }
    };
    const EnergyUse& use = production.energy_use;
    add("ogame.production.row.income"_t, in_hours(production.income, 1), 0);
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
        add(bonus.name, in_hours(added, 1), energy_bonus(production.sources, bonus.energy, ruleset) - drawn);
    }
    add("ogame.production.row.other_use"_t, {}, -use.others);
    add("ogame.production.row.saving"_t, {}, use.saved);
    add("ogame.production.row.shortage"_t, each_resource([&](Resource resource) {
            return ceil(powered[resource] * (production.energy_factor - 1));
        }),
        0);
    table.rows.push_back(resource_row("ogame.production.row.hour"_t, in_hours(production.net, 1),
                                      {toned_by_sign(production.energy_balance())}));
    table.rows.back().marked = true;
    return table;
}

Table periods_table(const PerResource<Rational>& production) {
    return {.title = "ogame.periods"_t,
            .columns = resource_columns("ogame.column.period"_t),
            .rows = {resource_row("ogame.production.row.hour"_t, in_hours(production, 1)),
                     resource_row("ogame.production.row.day"_t, in_hours(production, hours_a_day)),
                     resource_row("ogame.production.row.week"_t, in_hours(production, hours_a_week))}};
}

Result<Survey> survey_home(const Inputs& in, Steps steps) {
    Result<Home> home = read_home(in);
    if (!home) {
        return fail(home.error());
    }
    const Counts crawlers{{id::crawler, in[common::ships][id::crawler]}};
    if (const Result<void> checked = check_in_ruleset(crawlers, in[common::ruleset], common::ships.name);
        !checked) {
        return fail(checked.error());
    }
    Production production = produce(home->planet, home->player, steps);
    if (!all_fits(production)) {
        return fail(too_large_error(common::buildings.name, oversized_building(home->planet, home->player)));
    }
    return Survey{std::move(*home), std::move(production)};
}

} // namespace vzorce::ogame
