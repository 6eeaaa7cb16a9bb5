#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "games/grepolis/calculators/battle_form.h"
#include "games/grepolis/calculators/calculators.h"
#include "games/grepolis/calculators/matchup.h"
#include "games/grepolis/import/target_list.h"

#include <algorithm>
#include <utility>

namespace vzorce::grepolis::targets_calculator {
namespace {

constexpr std::array<std::string_view, 3> lone_digits_names{"ask", "points", "name"};

constexpr auto pasted = input::lines("targets").required();
constexpr auto best_first = input::flag("best_first");
constexpr auto lone_digits = input::choice<LoneDigits>("lone_digits", lone_digits_names);

constexpr Output at_full_morale{"targets_at_full_morale", Prominence::Headline};
constexpr Output smallest_target_points{"smallest_target_points", Prominence::Headline};
constexpr Output targets_read{"targets_read"};
constexpr Output lines_unread{"lines_unread"};
constexpr Output listed{"targets", Prominence::Hidden};

constexpr std::size_t max_targets = 60'000;
constexpr std::size_t max_unread_shown = 100;

struct TargetMorale {
    const Target* target;
    Morale morale;

    [[nodiscard]] bool full() const { return morale.percent == full_morale; }
};

Action plan_attack(const Target& target) {
    return {.label = "grepolis.targets.plan"_t,
            .changes = {{defender_points, target.points},
                        {defender_cities, target.cities.value_or(1)},
                        {defenders_unknown, true}},
            .calculator = calculator_id::attack};
}

Row target_row(const TargetMorale& morales) {
    const Target& target = *morales.target;
    const Rational& percent = morales.morale.percent;
    return {.cells = {target.name, as_morale(percent).with_tone(morales.full() ? Tone::Good : Tone::Plain),
                      target.points, target.cities ? Quantity(*target.cities) : Quantity(),
                      as_percent(extra_troops(percent)),
                      Quantity(describe(morales.morale.decided_by)).with_tone(Tone::Muted)},
            .action = plan_attack(target)};
}

/// Names the first few targets, since a count alone does not say which they are.
void list_full_morale_names(const std::vector<TargetMorale>& morales, Answer& out) {
    constexpr int max_named = 5;
    std::string names;
    int count = 0;
    for (const TargetMorale& entry : morales) {
        if (entry.full() && ++count <= max_named) {
            names += (count > 1 ? ", " : "") + excerpt(entry.target->name);
        }
    }
    if (count > 0) {
        out.add_remark(at_full_morale,
                       {count > max_named ? "grepolis.targets.some"_t : "grepolis.targets.all"_t,
                        {names, count - max_named}});
    }
}

void add_targets(const std::vector<TargetMorale>& morales, Answer& out) {
    Table table{.title = "grepolis.in.targets"_t,
                .columns = {"grepolis.column.player"_t, "grepolis.out.morale_percent"_t,
                            "grepolis.column.points"_t, "grepolis.column.cities"_t,
                            "grepolis.column.extra_troops"_t, "grepolis.column.rule"_t}};
    Json list = Json::array();
    for (const TargetMorale& entry : morales) {
        table.rows.push_back(target_row(entry));
        Json& item = list.emplace_back();
        item["name"] = entry.target->name;
        item["points"] = entry.target->points;
        item["cities"] = entry.target->cities ? Json(*entry.target->cities) : Json();
        item["morale_percent"] = json_number(to_double(entry.morale.percent));
    }
    out.set_structure(listed, std::move(list));
    if (!morales.empty()) {
        out.add(std::move(table));
    }
}

Text describe_problem(LineProblem problem) {
    static constexpr std::array texts{"grepolis.targets.no_shape"_t, "grepolis.targets.ambiguous"_t,
                                      "grepolis.targets.impossible_cities"_t,
                                      "grepolis.targets.broken_letters"_t};
    return texts[static_cast<std::size_t>(problem)];
}

void add_unread(const TargetList& list, Answer& out) {
    const std::vector<UnreadLine>& unread = list.unread;
    const auto has = [&](LineProblem problem) {
        return std::ranges::count(unread, problem, &UnreadLine::problem) > 0;
    };
    Table table{.title = "grepolis.out.lines_unread"_t,
                .columns = {"grepolis.column.line"_t, "grepolis.column.text"_t, "grepolis.column.problem"_t}};
    for (const UnreadLine& line : std::span(unread).first(std::min(unread.size(), max_unread_shown))) {
        table.rows.push_back(
            {.cells = {line.number, excerpt(trim(line.text)), describe_problem(line.problem)}});
    }
    if (has(LineProblem::Ambiguous)) {
        table.actions = {{"grepolis.in.lone_digits.points"_t, {{lone_digits, LoneDigits::Points}}},
                         {"grepolis.in.lone_digits.name"_t, {{lone_digits, LoneDigits::Name}}}};
    }
    out.warn({"grepolis.targets.unread"_t, {unread.size(), unread.front().number}});
    if (has(LineProblem::Layout) && !list.not_utf8) {
        out.warn("grepolis.targets.needs_header"_t);
    }
    out.add(std::move(table));
}

Result<TargetList> read_list(const Inputs& in) {
    const Error too_many{std::string(pasted.name), {"grepolis.error.too_many_targets"_t, {max_targets}}};
    // Lines are counted first, because reading them is slow. Each target may be followed by a blank line.
    const auto lines = std::max(std::ranges::count(in[pasted], '\n'), std::ranges::count(in[pasted], '\r'));
    if (std::cmp_greater(lines, 2 * max_targets)) {
        return fail(too_many);
    }
    TargetList list = read_target_list(in[pasted], in[lone_digits]);
    if (list.targets.size() > max_targets) {
        return fail(too_many);
    }
    if (list.other_world_file) {
        return fail("grepolis.error.other_world_file"_t, std::string(pasted.name));
    }
    return list;
}

std::vector<TargetMorale> morale_of_each(const std::vector<Target>& targets, Matchup matchup, Answer& out) {
    std::vector<TargetMorale> morales;
    for (const Target& target : targets) {
        matchup.defender_points = target.points;
        matchup.defender_cities = target.cities.value_or(1);
        morales.push_back({&target, morale_of(matchup)});
        if (!target.cities && matchup.city_floor && !morales.back().full()) {
            out.warn("grepolis.targets.no_cities"_t);
        }
    }
    return morales;
}

void answer(const Inputs& in, Answer& out) {
    const auto list = read_list(in);
    if (!list) {
        out.refuse(list.error());
        return;
    }
    const Matchup matchup = read_matchup(in);
    std::vector<TargetMorale> morales = morale_of_each(list->targets, matchup, out);
    out.set(at_full_morale, std::ranges::count_if(morales, &TargetMorale::full));
    out.set(smallest_target_points,
            matchup.morale_active ? smallest_target(matchup.attacker_points, full_morale, out.steps()) : 0);
    out.set(targets_read, std::ssize(morales) + list->without_cities);
    out.set(lines_unread, list->unread.size());
    if (!out.detailed()) {
        return;
    }
    if (in[best_first]) {
        std::ranges::stable_sort(morales, [](const TargetMorale& a, const TargetMorale& b) {
            return a.morale.percent > b.morale.percent;
        });
    }
    list_full_morale_names(morales, out);
    add_targets(morales, out);
    if (list->not_utf8) {
        out.warn("grepolis.targets.not_utf8"_t);
    }
    if (!list->unread.empty()) {
        add_unread(*list, out);
    }
    if (list->without_cities > 0) {
        out.add_remark(targets_read, {"grepolis.targets.without_cities"_t, {list->without_cities}});
    }
    out.note("grepolis.morale.rounding"_t);
}

/// A list's header and ranks apply to all of its lines, so a paste is added only if both still read as
/// before.
Result<Reading> add_to_list(const Paste& paste) {
    const auto points_in = [](std::string_view text) {
        std::vector<Amount> points;
        for (const Target& target : read_target_list(text, LoneDigits::Points).targets) {
            points.push_back(target.points);
        }
        return points;
    };
    std::string joined(trim(paste.kept));
    joined.append(joined.empty() ? "" : "\n").append(paste.text);
    if (joined.size() > limits::text_bytes) {
        return fail(Error{std::string(pasted.name), {"core.error.too_long"_t, {limits::text_bytes}}});
    }
    const std::vector<Amount> added = points_in(paste.text);
    if (added.empty()) {
        return fail("grepolis.targets.none_pasted"_t);
    }
    std::vector<Amount> expected = points_in(paste.kept);
    expected.insert(expected.end(), added.begin(), added.end());
    if (!trim(paste.kept).empty() && points_in(joined) != expected) {
        return fail(Error{std::string(pasted.name), "grepolis.targets.other_columns"_t});
    }
    return Reading{std::move(joined)};
}

constexpr PasteBox paste_box{.input = &pasted, .read = add_to_list};

} // namespace

Calculator declaration() {
    return {.id = calculator_id::targets,
            .form = Form({{.fields = {attacker_points, pasted, best_first}},
                          {.title = "grepolis.section.reading"_t, .fields = {lone_digits}, .collapsed = true},
                          morale_world_section()}),
            .needs = {part::player()},
            .results = {&at_full_morale, &smallest_target_points, &targets_read, &lines_unread, &listed},
            .example = R"({"best_first": true, "targets":
            "Leonidas; 4 210; 2\nPenelope; 2 590; 1\nArgonaut 7; 1 240; 1\nOdysseus; 26 900; 3\nKirke; 515; 1"})",
            .answer = answer,
            .max_answers = 1 << 10,
            .paste_box = &paste_box};
}

} // namespace vzorce::grepolis::targets_calculator
