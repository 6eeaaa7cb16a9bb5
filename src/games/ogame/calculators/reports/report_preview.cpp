#include "games/ogame/calculators/reports/report_preview.h"

#include "games/ogame/account/account_inputs.h"
#include "games/ogame/calculators/reports/preview_table.h"
#include "games/ogame/calculators/reports/report_cells.h"
#include "games/ogame/rules/fleet/plunder.h"

#include <array>

namespace vzorce::ogame {
namespace {

constexpr std::array section_titles{"ogame.paste.ships"_t, "ogame.paste.defence"_t, "ogame.paste.buildings"_t,
                                    "ogame.paste.research"_t};

Quantity format_value(const std::optional<ReportedAmount>& reported) {
    return reported ? amount_cell(reported->amount, reported->at_least) : unknown_cell();
}

void add_fields(const Report& report, Table& table) {
    const auto add = [&](Text label, Quantity value) { table.rows.push_back({{label, std::move(value)}}); };
    if (!report.player.empty()) {
        add("ogame.paste.player"_t, report.player);
    }
    if (report.player_class) {
        add("ogame.in.class"_t,
            option_label(common::player_class, static_cast<std::size_t>(*report.player_class)));
    }
    if (!report.time.empty()) {
        add("ogame.paste.time"_t, report.time);
    }
    for (const Resource resource : all_resources) {
        add(name_of(resource), format_value(report.resources[resource]));
    }
    if (report.energy) {
        add("ogame.paste.energy"_t, format_value(report.energy));
    }
    add("ogame.paste.loot_share"_t,
        report.loot_percent ? as_percent(*report.loot_percent)
                            : Quantity(Message("ogame.paste.assumed"_t, {as_percent(default_loot_percent)}))
                                  .with_tone(Tone::Muted));
    if (report.counter_espionage_percent) {
        add("ogame.paste.counter_espionage"_t, as_percent(*report.counter_espionage_percent));
    }
    if (report.summary) {
        add("ogame.paste.fleet_total"_t, format_value(report.fleet_total));
        add("ogame.paste.defence_total"_t, format_value(report.defence_total));
    }
}

} // namespace

Table preview(const Report& report) {
    Table table = start_preview({"ogame.paste.report"_t, {name_cell(report), report.place}});
    add_fields(report, table);
    for (std::size_t depth = 0; depth < section_titles.size(); ++depth) {
        add_section(section_titles[depth], report.sections[depth], table);
    }
    if (report.lifeform_buildings) {
        add_section("ogame.in.lifeform_buildings"_t, report.lifeform_buildings, table);
    }
    if (report.lifeform_research) {
        add_section("ogame.in.lifeform_research"_t, report.lifeform_research, table);
    }
    add_not_used(report.not_used, table);
    return table;
}

} // namespace vzorce::ogame
