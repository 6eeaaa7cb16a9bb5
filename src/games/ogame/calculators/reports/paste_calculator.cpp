#include "core/base/json.h"
#include "core/base/unicode_text.h"
#include "core/calculator/clock_inputs.h"
#include "core/locale/catalogue.h"
#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/fleet/route_inputs.h"
#include "games/ogame/calculators/reports/calculator_list.h"
#include "games/ogame/calculators/reports/checklist.h"
#include "games/ogame/calculators/reports/combat_preview.h"
#include "games/ogame/calculators/reports/export_preview.h"
#include "games/ogame/calculators/reports/import_preview.h"
#include "games/ogame/calculators/reports/paste_boxes.h"
#include "games/ogame/calculators/reports/production_check.h"
#include "games/ogame/calculators/reports/raid_inputs.h"
#include "games/ogame/calculators/reports/report_actions.h"
#include "games/ogame/calculators/reports/report_cells.h"
#include "games/ogame/calculators/reports/report_preview.h"
#include "games/ogame/calculators/reports/scan_preview.h"
#include "games/ogame/calculators/shared/calculator_ids.h"
#include "games/ogame/calculators/shared/forms.h"
#include "games/ogame/import/paste.h"
#include "games/ogame/import/paste_json.h"
#include "games/ogame/import/report_age.h"
#include "games/ogame/rules/fleet/plunder.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::paste_calculator {
namespace {

constexpr Output loot{"loot", Prominence::Headline};
constexpr Output defence_status{"guard", Prominence::Headline};
constexpr Output changed_values{"changed_values", Prominence::Headline};
constexpr Output recognised{"recognised", Prominence::Headline};
constexpr Output bodies_known{"bodies_known", Prominence::Headline};
constexpr Output found{"found", Prominence::Hidden};

const AccountPart all_bodies{.subject = &subject::body, .list = &account_input::bodies};

/// The limit applies to each kind of entry. Further reports still get a row in the overview.
constexpr std::size_t max_previews = 10;
constexpr std::size_t max_skipped_lines = 100;

template <typename T>
std::span<const T> first(const std::vector<T>& all, std::size_t most) {
    return std::span(all).first(std::min(all.size(), most));
}

/// What a player wants to know first: how much there is to take, and whether anything guards it.
void set_headlines(const std::vector<const Report*>& targets, Answer& out) {
    if (targets.empty()) {
        return;
    }
    Amount sum = 0;
    for (const Report* report : targets) {
        sum = saturating_add(sum, total(lootable(report->stock(), report->loot_share_percent())));
    }
    out.set_overflow_input(raid_input::text.name);
    out.set(loot, sum);
    if (targets.size() > 1) {
        out.add_remark(loot, {"ogame.paste.of_targets"_t, {targets.size()}});
        return;
    }
    out.set(defence_status, defence_status_cell(*targets.front()));
    if (targets.front()->stock_is_lower_bound()) {
        out.add_remark(loot, "ogame.paste.or_more"_t);
    }
}

Table list_reports(const std::vector<const Report*>& reports, const Raider& raider,
                   std::optional<Place> origin, std::span<const Place> fleet_bases) {
    Table table{.title = "ogame.paste.reports"_t,
                .columns = {"ogame.paste.place"_t, "ogame.paste.planet"_t, "ogame.paste.resources"_t,
                            "ogame.paste.out.guard"_t}};
    for (const Report* report : reports) {
        const Quantity stock = amount_cell(total(report->stock()), report->stock_is_lower_bound());
        table.rows.push_back(
            {.cells = {report->place, name_cell(*report), stock, defence_status_cell(*report)},
             .action = std::move(actions_for(*report, raider, origin, fleet_bases).front())});
    }
    return table;
}

void show_reports(const std::vector<const Report*>& reports, const Raider& raider, const Inputs& in,
                  Answer& out) {
    const std::optional<Place> origin = in.find(route::from_if_given);
    const std::vector<Place> fleet_bases = read_places(in[raid_input::fleet_bases]);
    if (reports.size() > 1) {
        out.add(list_reports(reports, raider, origin, fleet_bases));
    }
    for (const Report* report : first(reports, max_previews)) {
        Table table = preview(*report);
        table.actions = actions_for(*report, raider, origin, fleet_bases);
        out.add(std::move(table));
    }
    if (!reports.empty()) {
        // With planets in the account, the list picks the nearest for each target.
        const Change start = start_at(in[account_input::bodies].empty() ? origin : std::nullopt);
        out.add_action({.label = "ogame.paste.rank"_t,
                        .changes = {{raid_input::text, in[raid_input::text]}, start},
                        .calculator = calculator_id::raids});
    }
    if (std::ranges::any_of(reports, &Report::unread_units)) {
        out.warn("ogame.paste.unread_units"_t);
    }
    if (std::ranges::any_of(reports, &Report::stock_is_lower_bound)) {
        out.note("ogame.paste.lower_bounds"_t);
    }
    if (!std::ranges::all_of(reports, [](const Report* report) {
            return report->section(ReportSection::Research).has_value();
        })) {
        out.note("ogame.paste.unknown_is_not_zero"_t);
    }
}

void show_others(const ParsedPaste& paste, Answer& out) {
    const auto exports = entries_of<FleetExport>(paste);
    for (const FleetExport* fleet : first(exports, max_previews)) {
        out.add(preview(*fleet));
    }
    const auto battles = entries_of<CombatReport>(paste);
    for (const CombatReport* battle : first(battles, max_previews)) {
        out.add(preview(*battle));
    }
    const auto documents = entries_of<Document>(paste);
    for (const Document* document : first(documents, max_previews)) {
        Message label = "ogame.paste.open_export"_t;
        if (!document->calculator.empty()) {
            const Text title = find_text(document->calculator + ".title");
            label = {"ogame.paste.open_link"_t, {title.empty() ? Quantity(document->calculator) : title}};
        }
        out.add_action({.label = std::move(label), .document = document->text});
    }
    if (!entries_of<ReportKey>(paste).empty()) {
        out.warn("ogame.paste.report_key"_t);
    }
    for (const Message& problem : first(paste.problems, max_previews)) {
        out.warn(problem);
    }
    if (!paste.skipped_lines.empty()) {
        Table skipped{.title = {"ogame.paste.skipped"_t, {paste.skipped_lines.size()}},
                      .columns = {"ogame.paste.line"_t}};
        for (const std::string& line : first(paste.skipped_lines, max_skipped_lines)) {
            skipped.rows.push_back({{Quantity(line).with_tone(Tone::Muted)}});
        }
        out.add(std::move(skipped));
    }
}

/// With nothing left to import, the page says how the account stands.
void show_account(const ParsedPaste& paste, const Inputs& in, std::optional<Instant> now, Answer& out) {
    const auto stated = entries_of<StatedProduction>(paste);
    if (!entries_of<GamePage>(paste).empty() || stated.size() < paste.entries.size()) {
        return;
    }
    if (!stated.empty()) {
        check_production(*stated.back(), in, out);
    }
    out.add(checklist(in, now, true));
    out.add_action({.label = "ogame.next.title"_t, .calculator = calculator_id::next});
}

void answer(const Inputs& in, Answer& out) {
    const ParsedPaste paste = read_paste(in[raid_input::text]);
    const bool has_account = !in[account_input::bodies].empty() || in.has(import_input::universe_seen);
    if (paste.entries.empty() && !(has_account && trim(in[raid_input::text]).empty())) {
        const Message nothing =
            trim(in[raid_input::text]).empty() ? "ogame.paste.empty"_t : "ogame.paste.nothing"_t;
        out.refuse(raid_input::text.name, paste.problems.empty() ? nothing : paste.problems.front());
        return;
    }
    const Result<Raider> raider = raid_input::read_raider(in);
    const Result<Clock> clock = read_clock(in);
    if (!raider || !clock) {
        out.refuse(raider ? clock.error() : raider.error());
        return;
    }
    const auto now = clock->now ? std::optional(clock->now->instant) : std::nullopt;
    set_headlines(latest_reports(paste), out);
    if (!entries_of<GamePage>(paste).empty()) {
        out.set(changed_values, preview_import(paste, in, now, out));
    }
    if (const std::size_t pieces = paste.entries.size() - entries_of<StatedProduction>(paste).size();
        pieces > 0) {
        out.set(recognised, pieces);
    } else {
        out.set(bodies_known, in[account_input::bodies].size());
    }
    if (out.detailed()) {
        out.set_structure(found, write_entries(paste.entries));
        if (const auto scans = entries_of<PhalanxScan>(paste); !scans.empty()) {
            show_scan(*scans.back(), latest_reports(paste), *raider, in.find(route::from_if_given),
                      read_places(in[raid_input::fleet_bases]), *clock, out);
        }
        show_reports(entries_of<Report>(paste), *raider, in, out);
        show_others(paste, out);
        show_account(paste, in, now, out);
    }
}

Form form() {
    std::vector<const Input*> of_account = account_input::player_inputs();
    of_account.push_back(&account_input::bodies);
    return raid_input::make_raid_form({{.fields = {raid_input::text}}},
                                      {route::from_if_given, account_field(raid_input::cargo_ship)},
                                      std::move(of_account));
}

} // namespace

Calculator declaration() {
    return {.id = calculator_id::paste,
            .form = form(),
            .needs = {part::player(), part::lifeform_totals(), origin_part(), &all_bodies,
                      raid_input::fleet_bases_part()},
            .results = {&loot, &defence_status, &changed_values, &recognised, &bodies_known, &found},
            .example = R"({"text": "Espionage report from Planet Amber Quay [3:240:6] 14.03.2026 21:05:11\n)"
                       R"(Player: Lazy Otter\nLoot: 50%\nResources\n1.2Mn\n486,300\n171,950\n)"
                       R"(Defence\nRocket Launcher 120\nLight Laser 40\n)"
                       R"(Research\nWeapons Technology 8\nShielding Technology 7\nArmour Technology 8"})",
            .answer = answer,
            .max_answers = raid_input::max_answers,
            .paste_box = &general_paste_box};
}

} // namespace vzorce::ogame::paste_calculator
