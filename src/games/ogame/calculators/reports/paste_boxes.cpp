#include "games/ogame/calculators/reports/paste_boxes.h"

#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "games/ogame/calculators/reports/raid_inputs.h"
#include "games/ogame/calculators/reports/raid_tables.h"
#include "games/ogame/import/paste_json.h"
#include "games/ogame/import/reader_name.h"
#include "games/ogame/import/report_age.h"
#include "games/ogame/import/scanned_fleets.h"

#include <algorithm>
#include <iterator>

namespace vzorce::ogame {
namespace {

constexpr std::size_t max_kept_reports = 2000;
/// The raid list has them all, and the device's storage has no room for two copies.
constexpr std::size_t max_shown_reports = 100;
constexpr std::size_t max_remarks = 5;

void stamp(PasteEntry& entry, Instant now) {
    if (auto* report = std::get_if<Report>(&entry)) {
        report->pasted = report->pasted.value_or(now);
    } else if (auto* page = std::get_if<GamePage>(&entry)) {
        page->facts["pasted"] = now.time_since_epoch().count();
    }
}

std::vector<Message> remarks_on(const ParsedPaste& paste) {
    std::vector<Message> remarks = paste.problems;
    if (!entries_of<ReportKey>(paste).empty()) {
        remarks.emplace_back("ogame.paste.report_key"_t);
    }
    for (const Report* report : entries_of<Report>(paste)) {
        for (const std::string& words : report->not_used) {
            remarks.push_back({"ogame.paste.not_understood_in"_t, {report->place, words}});
        }
    }
    if (remarks.size() > max_remarks) {
        const std::size_t more = remarks.size() - max_remarks;
        remarks.resize(max_remarks);
        remarks.push_back({"ogame.paste.more_remarks"_t, {more}});
    }
    if (!paste.skipped_lines.empty()) {
        remarks.push_back({"ogame.paste.skipped_such_as"_t,
                           {paste.skipped_lines.size(), excerpt(paste.skipped_lines.front())}});
    }
    return remarks;
}

/// Fails if nothing in it can be kept.
Result<ParsedPaste> read_new(const Paste& paste) {
    if (paste.text.size() > limits::text_bytes) {
        return fail({"core.error.too_long"_t, {limits::text_bytes}});
    }
    ParsedPaste parsed = read_converted(paste.text);
    if (parsed.entries.size() == entries_of<ReportKey>(parsed).size()) {
        const Message nothing = parsed.entries.empty() ? "ogame.paste.nothing"_t : "ogame.paste.report_key"_t;
        return fail(parsed.problems.empty() ? nothing : parsed.problems.front());
    }
    for (PasteEntry& entry : parsed.entries) {
        stamp(entry, paste.now);
    }
    return parsed;
}

Result<Reading> keep(const std::vector<PasteEntry>& entries, std::vector<Message> remarks) {
    std::string facts = write_facts(entries);
    if (facts.size() > limits::text_bytes) {
        return fail(
            Error{std::string(raid_input::text.name), {"core.error.too_long"_t, {limits::text_bytes}}});
    }
    return Reading{std::move(facts), std::move(remarks)};
}

bool sees_landing_at(const PhalanxScan& scan, const std::vector<const Report*>& reports) {
    return std::ranges::any_of(fleets_of(scan), [&reports](const ScannedFleet& fleet) {
        return std::ranges::any_of(reports,
                                   [&fleet](const Report* report) { return fleet.lands_at(*report); });
    });
}

/// Pages gather. A scan and a report on one planet complete each other, so neither replaces the other.
bool stays_beside(const PasteEntry& kept, const ParsedPaste& added) {
    const auto scans = entries_of<PhalanxScan>(added);
    if (const auto* report = std::get_if<Report>(&kept)) {
        return !scans.empty() && sees_landing_at(*scans.back(), {report});
    }
    if (const auto* scan = std::get_if<PhalanxScan>(&kept)) {
        return scans.empty() && sees_landing_at(*scan, entries_of<Report>(added));
    }
    return std::holds_alternative<GamePage>(kept);
}

Result<Reading> read_anything(const Paste& paste) {
    return read_new(paste).and_then([&paste](ParsedPaste parsed) {
        std::vector<Message> remarks = remarks_on(parsed);
        std::vector<PasteEntry> entries = read_converted(paste.kept).entries;
        std::erase_if(
            entries, [&](const PasteEntry& entry) { return !paste.follows && !stays_beside(entry, parsed); });
        std::ranges::move(parsed.entries, std::back_inserter(entries));

        std::size_t reports = 0;
        std::vector<PasteEntry> shown;
        for (PasteEntry& entry : entries) {
            if (!std::holds_alternative<Report>(entry) || ++reports <= max_shown_reports) {
                shown.push_back(std::move(entry));
            }
        }
        if (reports > max_shown_reports) {
            remarks.push_back({"ogame.paste.first_reports"_t, {max_shown_reports}});
        }
        return keep(shown, std::move(remarks));
    });
}

Result<Reading> read_reports(const Paste& paste) {
    return read_new(paste).and_then([&paste](ParsedPaste parsed) -> Result<Reading> {
        if (entries_of<Report>(parsed).empty()) {
            return fail("ogame.raids.no_reports"_t);
        }
        std::vector<Message> remarks = remarks_on(parsed);
        ParsedPaste all = read_converted(paste.kept);
        std::ranges::move(parsed.entries, std::back_inserter(all.entries));
        std::vector<PasteEntry> latest;
        for (const Report* report : latest_reports(all)) {
            latest.emplace_back(*report);
        }
        if (latest.size() > max_kept_reports) {
            return fail(
                Error{std::string(raid_input::text.name), {"ogame.raids.full"_t, {max_kept_reports}}});
        }
        return keep(latest, std::move(remarks));
    });
}

} // namespace

const PasteBox general_paste_box{.input = &raid_input::text, .read = read_anything, .converter = reader_name};
const PasteBox raid_paste_box{.input = &raid_input::text,
                              .read = read_reports,
                              .converter = reader_name,
                              .collects = true,
                              .choice = &raid_input::shown_target};

} // namespace vzorce::ogame
