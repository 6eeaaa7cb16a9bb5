#include "games/ogame/calculators/reports/raid_tables.h"

#include "core/base/unicode_text.h"
#include "core/locale/format.h"
#include "games/ogame/calculators/reports/report_actions.h"
#include "games/ogame/calculators/reports/report_cells.h"
#include "games/ogame/data/items.h"
#include "games/ogame/import/report_age.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

/// 34 + 17 + 9
Quantity wave_ships_cell(std::span<const Wave> planned) {
    if (planned.size() == 1) {
        return planned.front().ships;
    }
    return Message("ogame.raids.then"_t, {planned.front().ships, wave_ships_cell(planned.subspan(1))});
}

Quantity status_cell(const Report& report) {
    return report.sent ? Quantity("ogame.raids.sent"_t).with_tone(Tone::Muted) : defence_status_cell(report);
}

Message title_of(const Report& report) {
    return {"ogame.raids.named"_t, {report.place, name_cell(report)}};
}

} // namespace

std::string key_of(const Report& report) {
    return format_coordinates(report.place) + (report.is_moon == true ? "M " : " ") + excerpt(report.planet);
}

Table list_targets(const std::vector<Target>& targets, const Target& shown, const RaidOptions& options,
                   const Clock& clock) {
    const bool has_ages = clock.now && std::ranges::any_of(targets, [](const Target& target) {
                              return target.report->pasted.has_value();
                          });
    Table table{.title = "ogame.raids.targets"_t,
                .columns = {"ogame.raids.target"_t,
                            options.net_of_fuel ? "ogame.raids.out.profit_per_hour"_t
                                                : "ogame.raids.out.loot_per_hour"_t,
                            "ogame.paste.out.guard"_t, "ogame.raids.ships_by_wave"_t,
                            "ogame.raids.first_loot"_t, "ogame.raids.round_trip"_t}};
    if (options.bases.size() > 1) {
        table.columns.emplace_back("ogame.in.from"_t);
    }
    if (has_ages) {
        table.columns.emplace_back("ogame.raids.spied"_t);
    }
    for (const Target& target : targets) {
        const Report& report = *target.report;
        Row row{.cells = {title_of(report),
                          Quantity(options.net_of_fuel ? target.profit_per_hour : target.loot_per_hour)
                              .to_places(0),
                          status_cell(report)},
                .highlighted = &target == &shown,
                .action = Action{.label = "ogame.raids.show_waves"_t,
                                 .changes = {{raid_input::shown_target, key_of(report)}},
                                 .shows_first_figure = true}};
        if (target.waves.empty()) {
            row.cells.insert(row.cells.end(), {0, 0, {}});
        } else {
            const Wave& first = target.waves.front();
            row.cells.insert(row.cells.end(), {wave_ships_cell(target.waves),
                                               amount_cell(total(first.loot), report.stock_is_lower_bound()),
                                               2 * first.trip.seconds});
        }
        if (options.bases.size() > 1) {
            row.cells.emplace_back(target.base);
        }
        if (has_ages) {
            const auto spied = spied_at(report, clock);
            row.cells.push_back(spied ? age_cell(*spied, clock.now->instant) : Quantity());
        }
        table.rows.push_back(std::move(row));
    }
    return table;
}

Table list_waves(const Target& target, const Raider& raider, std::span<const Place> fleet_bases) {
    const Report& report = *target.report;
    Table table{.title = {"ogame.raids.waves_to"_t, {title_of(report)}},
                .columns = {"ogame.raids.wave"_t, name_of(raider.ship), "ogame.metal"_t, "ogame.crystal"_t,
                            "ogame.deuterium"_t, "ogame.raids.fuel"_t},
                .actions = actions_for(report, raider, target.base, fleet_bases),
                .leads = true};
    for (const Wave& wave : target.waves) {
        Row& row = table.rows.emplace_back(Row{{table.rows.size() + 1, wave.ships, wave.loot.metal,
                                                wave.loot.crystal, wave.loot.deuterium, wave.trip.fuel}});
        if (report.defence_status() != DefenceStatus::Defended) {
            row.action = open_attack_flight(target.base, report.place, raider.ship, wave.ships);
        }
    }
    return table;
}

} // namespace vzorce::ogame
