#include "games/ogame/import/report_finder.h"

#include "core/locale/number_parsing.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/import/field_reader.h"
#include "games/ogame/import/section_reader.h"

#include <algorithm>
#include <optional>

namespace vzorce::ogame {
namespace {

/// The most tokens between a title and its coordinates, or between those and the time.
constexpr std::size_t max_tokens_in_title = 16;

bool is_title(Term term) {
    return term == Term::ClassicTitle || term == Term::ModernTitle;
}

/// Coordinates that may begin a report.
struct Anchor {
    std::size_t begin; ///< The title, or else the start of the line
    std::size_t index;
    Place place;
    Term title = Term::None;
    bool timed = false; ///< A time follows on the same line
};

/// Looks back no further than `floor`.
Anchor anchor_at(const Tokens& tokens, std::size_t index, std::size_t floor) {
    Anchor anchor{index, index,
                  coordinates_cast<Place>(*read_coordinates(tokens.folded({index, index + 1})))};
    while (anchor.begin > floor && tokens[anchor.begin].gap != Gap::Line) {
        --anchor.begin;
    }
    for (std::size_t back = 1; back <= std::min(index - floor, max_tokens_in_title); ++back) {
        if (is_title(tokens[index - back].term)) {
            anchor.begin = index - back;
            anchor.title = tokens[anchor.begin].term;
            break;
        }
    }
    const std::size_t line_end = tokens.line_end(index, index + max_tokens_in_title);
    for (std::size_t next = index + 1; next < line_end; ++next) {
        anchor.timed = anchor.timed || tokens[next].kind == Token::Kind::Clock;
    }
    return anchor;
}

std::vector<Anchor> find_anchors(const Tokens& tokens) {
    std::vector<Anchor> anchors;
    std::size_t floor = 0;
    for (std::size_t index = 0; index < tokens.size(); ++index) {
        if (tokens[index].kind == Token::Kind::Place) {
            const Anchor anchor = anchor_at(tokens, index, floor);
            // A report may mention its own place again, for its moon or its debris.
            if (anchors.empty() || anchor.place != anchors.back().place || is_title(anchor.title) ||
                anchor.timed) {
                anchors.push_back(anchor);
            }
            floor = index + 1;
        }
    }
    return anchors;
}

/// Returns the ranges of tokens that it read, or none if the report has no resources.
std::vector<TokenRange> read_body(const Tokens& tokens, TokenRange body, bool classic, Report& report) {
    const TokenView at(tokens, body.end);
    FieldReader fields(at, classic, report);
    SectionReader sections(at, report);
    std::vector<TokenRange> used;
    bool in_sentence = false;
    for (std::size_t index = body.begin; index < body.end && !fields.repeats(index);) {
        in_sentence = in_sentence && !at.starts_line(index);
        NextIndex next = fields.read_counter_espionage(index);
        if (next && (fields.classic() || sections.begun())) {
            sections.confirm();
            used.push_back({index, *next});
            break;
        }
        if (!next && !sections.begun()) {
            next = fields.read(index, in_sentence);
        }
        if (!next && fields.has_resources()) {
            next = sections.read(index, in_sentence, fields.classic());
        }
        if (next) {
            used.push_back({index, *next});
        } else {
            fields.skip(index);
        }
        in_sentence = !next && (in_sentence || at[index].kind != Token::Kind::Punctuation);
        index = next.value_or(index + 1);
    }
    used.resize(fields.has_resources() ? used.size() - sections.drop_unconfirmed() : 0);
    report.summary = report.fleet_total || report.defence_total ||
                     (fields.labelled() && !fields.classic() && !sections.begun());
    return used;
}

/// A moon has none of a planet's mines, and a planet none of a moon's own buildings.
std::optional<bool> is_moon_by_buildings(const Report& report) {
    const Counts buildings = report.section(ReportSection::Buildings).value_or(Counts());
    if (buildings[id::lunar_base] > 0) {
        return true;
    }
    return buildings[id::metal_mine] > 0 ? std::optional(false) : std::nullopt;
}

void read_name(const Tokens& tokens, const Anchor& anchor, Report& report) {
    report.is_moon = is_moon_by_buildings(report);
    if (!is_title(anchor.title)) {
        return;
    }
    TokenRange name{anchor.begin + 1, anchor.index};
    const Term first = tokens[name.begin].term;
    const bool detail_view = anchor.title == Term::ModernTitle && !report.summary;
    const bool has_icon = detail_view && (first == Term::Planet || first == Term::Moon) &&
                          name.begin + 1 < name.end && tokens[name.begin + 1].gap != Gap::None;
    if (!report.is_moon && (has_icon || (first == Term::Moon && name.begin + 1 == name.end))) {
        report.is_moon = first == Term::Moon;
    }
    name.begin += has_icon ? 1 : 0;
    report.planet = tokens.original_text(name);
}

/// A message of a transport or a battle has coordinates, a time and resources too, but none of these.
bool is_espionage(const Anchor& anchor, const Report& report) {
    const bool has_totals = report.fleet_total && report.defence_total;
    return is_title(anchor.title) || report.counter_espionage_percent ||
           (anchor.timed && (has_totals || report.section(ReportSection::Buildings)));
}

/// What the game puts round every message, and which holds no fact.
bool is_message_frame(std::string_view folded_line) {
    return folded_line.starts_with("from:") || folded_line == "more details";
}

std::vector<std::string> lines_without(const Tokens& tokens, const std::vector<TokenRange>& used) {
    std::vector<std::string> lines;
    auto range = used.begin();
    for (TokenRange line; line.begin < tokens.size(); line.begin = line.end) {
        line.end = tokens.line_end(line.begin, tokens.size());
        range = std::find_if(range, used.end(), [&](TokenRange each) { return each.end > line.begin; });
        const bool wordless =
            std::ranges::none_of(tokens.folded(line), [](char c) { return is_letter(c) || is_digit(c); });
        if (!wordless && !is_message_frame(tokens.folded(line)) &&
            (range == used.end() || range->begin >= line.end)) {
            lines.push_back(tokens.original_text(line));
        }
    }
    return lines;
}

} // namespace

FoundReports find_reports(std::string_view text) {
    const Tokens tokens(text);
    const std::vector<Anchor> anchors = find_anchors(tokens);
    FoundReports found;
    std::vector<TokenRange> used;
    for (auto anchor = anchors.begin(); anchor != anchors.end(); ++anchor) {
        const bool last = anchor + 1 == anchors.end();
        const TokenRange body{anchor->index + 1, last ? tokens.size() : anchor[1].begin};
        Report report{.place = anchor->place};
        const auto ranges = read_body(tokens, body, anchor->title == Term::ClassicTitle, report);

        if (is_espionage(*anchor, report) && !ranges.empty()) {
            read_name(tokens, *anchor, report);
            used.push_back({anchor->begin, body.begin});
            used.insert(used.end(), ranges.begin(), ranges.end());
            found.reports.push_back(std::move(report));
            found.offsets.push_back(tokens.offset(anchor->begin));
        } else if (is_title(anchor->title) && (last || anchor[1].place != anchor->place)) {
            found.truncated.push_back(anchor->place);
        }
    }
    found.skipped_lines = lines_without(tokens, used);
    return found;
}

} // namespace vzorce::ogame
