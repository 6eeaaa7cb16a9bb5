// Everything that one pasted text holds. docs/pasting.md lists the formats.
#pragma once

#include "core/base/json.h"
#include "core/calculator/answer.h"
#include "games/ogame/import/fleet_export.h"
#include "games/ogame/import/report.h"

#include <string>
#include <string_view>
#include <variant>
#include <vector>

namespace vzorce::ogame {

/// A key such as sr-en-1-<40 hex digits>. It identifies a report on the game's server, but contains none of
/// its data.
struct ReportKey {
    std::string key;
};

/// One of our own links or export files.
struct Document {
    std::string text;
    std::string calculator; ///< Empty for an export file
};

/// A page of the game or a whole account, with the keys of docs/pasting.md.
struct GamePage {
    Json facts;
};

struct CombatReport {
    Json facts;
};

struct PhalanxScan {
    Json facts;
};

/// The production that the imported pages stated, to be held against ours.
struct StatedProduction {
    Json facts;
};

using PasteEntry = std::variant<Report, FleetExport, ReportKey, Document, GamePage, CombatReport, PhalanxScan,
                                StatedProduction>;

struct ParsedPaste {
    std::vector<PasteEntry> entries;        ///< In the order of the text
    std::vector<Message> problems;          ///< Why something that looked like an entry was not read
    std::vector<std::string> skipped_lines; ///< The lines that matched no format
};

template <typename T>
std::vector<const T*> entries_of(const ParsedPaste& paste) {
    std::vector<const T*> entries;
    for (const PasteEntry& entry : paste.entries) {
        if (const T* wanted = std::get_if<T>(&entry)) {
            entries.push_back(wanted);
        }
    }
    return entries;
}

/// Reads facts, or a text that has been through the converter. Takes time in proportion to the text.
ParsedPaste read_converted(std::string_view text);
/// Reads a text of any kind.
ParsedPaste read_paste(std::string_view text);

} // namespace vzorce::ogame
