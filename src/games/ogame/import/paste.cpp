#include "games/ogame/import/paste.h"

#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/calculator/link.h"
#include "core/calculator/paste_box.h"
#include "games/ogame/import/paste_json.h"
#include "games/ogame/import/reader_name.h"
#include "games/ogame/import/report_finder.h"
#include "games/ogame/import/vocabulary.h"

#include <algorithm>
#include <array>
#include <iterator>
#include <utility>

namespace vzorce::ogame {
namespace {

constexpr std::size_t max_facts = 10'000;

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

/// Whether the character is printable, and not one that a chat or a forum puts around a word.
bool is_unbracketed(char c) {
    return c > ' ' && c <= '~' && std::string_view("()[]<>\"'`*").find(c) == std::string_view::npos;
}

/// Takes `word` off the front, in either case.
bool take(std::string_view& text, std::string_view word) {
    const bool there = std::ranges::equal(text.substr(0, word.size()), word, {}, lower);
    text.remove_prefix(there ? word.size() : 0);
    return there;
}

/// Removes the leading characters that pass the test, and returns their number.
std::size_t take_all(std::string_view& text, bool (*test)(char)) {
    const auto count = static_cast<std::size_t>(std::ranges::find_if_not(text, test, lower) - text.begin());
    text.remove_prefix(count);
    return count;
}

void take_spaces(std::string_view& text) {
    for (std::string_view rest = text; !rest.empty() && is_space(take_character(rest));) {
        text = rest;
    }
}

/// Whether the first line has words but no quotes, unlike any line of JSON.
bool starts_with_sentence(std::string_view text) {
    const std::string_view line = trim(text.substr(0, text.find('\n')));
    return line.find(' ') != std::string_view::npos && line.find('"') == std::string_view::npos &&
           is_letter(lower(line.front()));
}

// Each of these tests whether the text starts with one format, and if so moves the text past it.

/// Matches up to the closing brace, or up to where the JSON is cut off.
bool take_json(std::string_view& text) {
    if (!take(text, "{")) {
        return false;
    }
    take_spaces(text);
    if (!text.starts_with('"')) {
        return false;
    }
    bool in_string = false;
    for (int depth = 1; depth > 0 && !text.empty();) {
        const char c = text.front();
        text.remove_prefix(in_string && c == '\\' && text.size() > 1 ? 2 : 1);
        if (c == '\n' && starts_with_sentence(text)) {
            break;
        }
        in_string = in_string != (c == '"');
        depth += in_string ? 0 : static_cast<int>(c == '{') - static_cast<int>(c == '}');
    }
    return true;
}

bool take_older_export(std::string_view& text) {
    if (!take(text, "coords;")) {
        return false;
    }
    const auto in_key = [](char c) { return is_letter(c) || is_digit(c); };
    const auto in_value = [](char c) { return c != '|' && is_unbracketed(c); };
    for (std::string_view rest = text;;) {
        take_spaces(rest);
        take_all(rest, in_value);
        text = rest;
        take_spaces(rest);
        const bool more = take(rest, "|");
        take_spaces(rest);
        if (!more || take_all(rest, in_key) == 0 || !take(rest, ";")) {
            return true;
        }
    }
}

bool take_report_key(std::string_view& text) {
    constexpr std::size_t key_digits = 40;
    const auto is_hexadecimal = [](char c) { return is_digit(c) || (c >= 'a' && c <= 'f'); };
    return take(text, "sr-") && take_all(text, is_letter) > 0 && take(text, "-") &&
           take_all(text, is_digit) > 0 && take(text, "-") && take_all(text, is_hexadecimal) == key_digits;
}

/// Matches from `#game.calculator` on. Our links escape every character that would end the match.
bool take_link(std::string_view& text) {
    const std::string_view whole = text;
    const auto in_name = [](char c) { return is_letter(c) || c == '_'; };
    if (!take(text, "#") || take_all(text, in_name) == 0 || !take(text, ".") ||
        take_all(text, in_name) == 0) {
        return false;
    }
    if (text.starts_with('?')) {
        take_all(text, is_unbracketed);
        text = whole.substr(whole.find_last_not_of(".,!?:;", whole.size() - text.size() - 1) + 1);
    }
    return true;
}

Result<PasteEntry> read_link_entry(std::string_view link) {
    const auto scenario = read_link(link);
    if (!scenario) {
        return fail(scenario.error());
    }
    return Document{std::string(link), std::string(text_of(member(*scenario, "calculator")))};
}

PasteEntry with_source(FleetExport fleet, std::string_view text) {
    fleet.source = text;
    return fleet;
}

Result<PasteEntry> read_older_entry(std::string_view text) {
    return read_older_export(text).map(
        [text](FleetExport fleet) { return with_source(std::move(fleet), text); });
}

Result<PasteEntry> read_json_entry(std::string_view text) {
    if (is_export(text)) {
        return Document{std::string(text), {}};
    }
    return read_api2(text).map([text](FleetExport fleet) { return with_source(std::move(fleet), text); });
}

Result<PasteEntry> read_key_entry(std::string_view key) {
    return ReportKey{fold(key)};
}

struct Format {
    bool (*take)(std::string_view& text);
    Result<PasteEntry> (*read)(std::string_view text);
};

constexpr std::array formats{
    Format{take_json, read_json_entry},
    Format{take_older_export, read_older_entry},
    Format{take_report_key, read_key_entry},
    Format{take_link, read_link_entry},
};

/// Blanks out the > that a mail or a chat puts before each quoted line.
std::string unquoted(std::string_view text) {
    std::string plain(text);
    bool in_margin = true;
    for (char& c : plain) {
        c = in_margin && c == '>' ? ' ' : c;
        in_margin = c == '\n' || c == '\r' || (in_margin && (c == ' ' || c == '\t'));
    }
    return plain;
}

/// Reads all entries except reports, and returns the text with them blanked out. If there are too many
/// entries, the text is cut off at the first one over the limit.
std::string extract_entries(std::string_view text, ParsedPaste& paste, std::vector<std::size_t>& offsets) {
    std::string remainder(text);
    for (std::size_t offset = 0, word = 0; offset < text.size(); ++offset) {
        for (const Format& format : formats) {
            std::string_view rest = text.substr(offset);
            if (!format.take(rest)) {
                continue;
            }
            if (offsets.size() + paste.problems.size() == limits::entries) {
                paste.problems.insert(paste.problems.begin(), {"core.error.entries"_t, {limits::entries}});
                return remainder.substr(0, offset);
            }
            const std::size_t end = text.size() - rest.size();
            if (auto entry = format.read(text.substr(offset, end - offset))) {
                paste.entries.push_back(std::move(*entry));
                offsets.push_back(offset);
            } else {
                paste.problems.push_back(std::move(entry.error().message));
            }
            // The URL before a link's # is blanked out too.
            const std::size_t begin = format.take == take_link ? word : offset;
            remainder.replace(begin, end - begin, end - begin, ' ');
            offset = end - 1;
            break;
        }
        word = static_cast<unsigned char>(remainder[offset]) <= ' ' ? offset + 1 : word;
    }
    return remainder;
}

ParsedPaste read_words(std::string_view text) {
    ParsedPaste paste;
    std::vector<std::size_t> offsets;
    FoundReports found = find_reports(extract_entries(unquoted(text), paste, offsets));

    std::vector<PasteEntry> others = std::exchange(paste.entries, {});
    std::size_t other = 0;
    for (std::size_t report = 0; report < found.reports.size() || other < others.size();) {
        if (report == found.reports.size() ||
            (other < others.size() && offsets[other] < found.offsets[report])) {
            paste.entries.push_back(std::move(others[other++]));
        } else {
            paste.entries.emplace_back(std::move(found.reports[report++]));
        }
    }
    for (const Place place : found.truncated) {
        paste.problems.push_back({"ogame.paste.cut_short"_t, {place}});
    }
    paste.skipped_lines = std::move(found.skipped_lines);
    return paste;
}

void read_fact(std::string_view line, ParsedPaste& paste) {
    const Json facts = parse_json(line).value_or(Json());
    const std::string_view kind = text_of(member(facts, "kind"));
    if (kind == "page") {
        paste.entries.emplace_back(GamePage{facts});
    } else if (kind == "combat") {
        paste.entries.emplace_back(CombatReport{facts});
    } else if (kind == "phalanx") {
        paste.entries.emplace_back(PhalanxScan{facts});
    } else if (kind == "production") {
        paste.entries.emplace_back(StatedProduction{facts});
    } else if (kind == "quoted") {
        std::ranges::move(read_words(text_of(member(facts, "source"))).entries,
                          std::back_inserter(paste.entries));
    } else if (auto report = kind == "report" ? read_report(facts) : std::nullopt) {
        paste.entries.emplace_back(std::move(*report));
    } else {
        paste.problems.emplace_back("ogame.paste.damaged_json"_t);
    }
}

} // namespace

ParsedPaste read_converted(std::string_view text) {
    if (!is_facts(text)) {
        return read_words(text);
    }
    ParsedPaste paste;
    for (const std::string_view line : split(trim(text), '\n')) {
        if (paste.entries.size() + paste.problems.size() == max_facts) {
            paste.problems.insert(paste.problems.begin(), {"core.error.entries"_t, {max_facts}});
            break;
        }
        read_fact(line, paste);
    }
    return paste;
}

ParsedPaste read_paste(std::string_view text) {
    const Result<std::string> converted = convert_paste(reader_name, text);
    return converted
               ? read_converted(*converted)
               : ParsedPaste{.entries = {}, .problems = {converted.error().message}, .skipped_lines = {}};
}

} // namespace vzorce::ogame
