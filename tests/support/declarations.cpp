#include "support/declarations.h"

#include "core/base/digits.h"
#include "core/base/json.h"
#include "core/calculator/labels.h"
#include "core/locale/catalogue.h"
#include "core/locale/format.h"
#include "support/languages.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <map>
#include <set>

namespace vzorce::test {
namespace {

constexpr std::string_view introduction = R"(# Calculators

Every calculator's inputs and results, by the names that [scenarios and links](scenarios.md) use. `./run reference`
writes this page from the declarations.

An input that is left out takes its default. The page keeps those marked ¹ in the account. `N` is a record's
number, from 0. A map goes from items to numbers. Headline results are in bold.
)";

constexpr std::string_view input_columns =
    "\n| Input | Kind | Range | Default | Label |\n|---|---|---|---|---|\n";

std::string english(Text text) {
    return translate(text, default_language);
}

std::string kind_of(const Input& input) {
    constexpr std::array names{"flag",          "whole",           "decimal",  "choice",
                               "item",          "coordinates",     "text",     "pasted text",
                               "map of wholes", "map of decimals", "decimals", "records"};
    return names.at(static_cast<std::size_t>(input.kind)) +
           std::string(input.unit == Unit::Seconds ? ", in seconds" : "");
}

std::string default_of(const Input& input) {
    if (input.presence != Presence::Defaulted) {
        return input.presence == Presence::Required ? "required" : "optional";
    }
    switch (input.kind) {
    case Kind::Flag: return input.default_value != 0 ? "true" : "false";
    case Kind::Whole:
    case Kind::Decimal: return write_json(json_number(input.default_value));
    case Kind::Choice: return std::string(input.options[static_cast<std::size_t>(input.default_value)]);
    case Kind::Item:
        return input.items().find(static_cast<ItemId>(static_cast<int>(input.default_value)))->key;
    default: return "empty";
    }
}

/// Lists the keys, with consecutive ids as a range such as 202–215.
std::string keys_of(const ItemSet& set) {
    std::vector<std::string> runs;
    std::optional<int> previous;
    for (const Item& item : set.items()) {
        const auto id = read_digits(item.key);
        if (id && previous == *id - 1) {
            runs.back() = runs.back().substr(0, runs.back().find("–")) + "–" + item.key;
        } else {
            runs.push_back(item.key);
        }
        previous = id;
    }
    return fmt::to_string(fmt::join(runs, ", "));
}

std::string span_of(const Input& input) {
    const auto number = [](double value) { return format_decimal(value, default_language, 9); };
    if (input.max != static_cast<double>(max_amount)) {
        return number(input.min) + " to " + number(input.max);
    }
    return input.min == -input.max ? "any" : "from " + number(input.min);
}

std::string range_of(const Input& input) {
    switch (input.kind) {
    case Kind::Flag:
    case Kind::Line:
    case Kind::Lines: return {};
    case Kind::Choice: return fmt::to_string(fmt::join(input.options, ", "));
    case Kind::Item: return keys_of(input.items());
    case Kind::Coordinates: return "up to " + format_coordinates(input.max_coordinates);
    case Kind::Counts:
    case Kind::Percents: return span_of(input) + " for " + keys_of(input.items());
    default: return span_of(input);
    }
}

std::string row_of(const Declared& declared, Text label, bool in_account = false) {
    const Input& input = *declared.input;

    return fmt::format("| `{}`{} | {} | {} | {} | {} |\n", declared.path, in_account ? " ¹" : "",
                       kind_of(input), range_of(input), default_of(input), english(label));
}

/// The inputs that every calculator of the game takes, as most of them declare them.
std::vector<const Input*> shared_inputs(const Game& game) {
    std::vector<const Input*> shared;
    for (const Input* input : game.calculators.front().form.inputs()) {
        std::size_t named = 0;
        std::size_t identical = 0;
        for (const Calculator& calculator : game.calculators) {
            const auto slot = calculator.form.slot_of(input->hash);
            named += slot ? 1 : 0;
            identical += slot && calculator.form.inputs()[*slot] == input ? 1 : 0;
        }
        if (named == game.calculators.size() && 2 * identical > named) {
            shared.push_back(input);
        }
    }
    std::ranges::sort(shared, {}, &Input::name);
    return shared;
}

bool is_among(const Declared& declared, const std::vector<const Input*>& shared) {
    return declared.path == declared.input->name && std::ranges::count(shared, declared.input) > 0;
}

/// Collects the game's items, indexed by the text key of their names.
std::map<std::string_view, const Item*> items_of(const Game& game) {
    std::map<std::string_view, const Item*> items;
    for (const Calculator& calculator : game.calculators) {
        for (const Declared& declared : inputs_of(calculator.form)) {
            if (declared.input->items != nullptr) {
                for (const Item& item : declared.input->items().items()) {
                    items[item.name.key] = &item;
                }
            }
        }
    }
    return items;
}

/// An input's row, and the rows of its records.
std::string rows_of(const Calculator& calculator, const Input& input, bool in_account = false) {
    std::string rows;
    for (const Declared& declared : inputs_of(calculator.form)) {
        if (declared.path == input.name || declared.path.starts_with(std::string(input.name) + '.')) {
            rows += row_of(declared, label_of(calculator, *declared.input),
                           in_account && declared.path == input.name);
        }
    }
    return rows;
}

using RowsByName = std::map<std::string_view, std::string>;

/// The other inputs that several calculators declare alike. Of two such under one name, the more frequent.
RowsByName common_inputs(const Game& game, const std::vector<const Input*>& shared) {
    std::map<std::string_view, std::map<std::string, int>> uses;
    for (const Calculator& calculator : game.calculators) {
        for (const Input* input : calculator.form.inputs()) {
            if (std::ranges::count(shared, input) == 0) {
                ++uses[input->name][rows_of(calculator, *input)];
            }
        }
    }
    RowsByName common;
    for (const auto& [name, variants] : uses) {
        const auto& [rows, count] =
            *std::ranges::max_element(variants, {}, [](const auto& use) { return use.second; });
        if (count > 1) {
            common[name] = rows;
        }
    }
    return common;
}

std::string describe(const Calculator& calculator, const std::vector<const Input*>& shared,
                     const RowsByName& common) {
    std::string text = fmt::format("\n### `{}`\n\n**{}.** {}\n", calculator.id.name,
                                   english(title_of(calculator)), english(description_of(calculator)));
    std::string rows;
    std::vector<std::string> shared_names;
    std::vector<std::string> common_names;
    for (const Input* input : calculator.form.inputs()) {
        const bool in_account = calculator.is_bound(input->name);
        const std::string name = fmt::format("`{}`{}", input->name, in_account ? " ¹" : "");
        if (std::ranges::count(shared, input) > 0) {
            if (calculator.form.find_field(input->name) != nullptr) {
                shared_names.push_back(name);
            }
        } else if (common.contains(input->name) && common.at(input->name) == rows_of(calculator, *input)) {
            common_names.push_back(name);
        } else {
            rows += rows_of(calculator, *input, in_account);
        }
    }
    text += rows.empty() ? "" : std::string(input_columns) + rows;
    text += common_names.empty() ? "" : fmt::format("\nCommon inputs: {}.\n", fmt::join(common_names, ", "));
    text += shared_names.empty()
                ? ""
                : fmt::format("\nShared inputs on its page: {}.\n", fmt::join(shared_names, ", "));
    text += "\n| Result | Label |\n|---|---|\n";
    for (const Output* result : calculator.results) {
        text +=
            fmt::format("| {0}`{1}`{0} | {2}{3} |\n", result->prominence == Prominence::Headline ? "**" : "",
                        result->name, english(label_of(calculator, *result)),
                        result->unit == Unit::Seconds ? " (seconds)" : "");
    }
    return text;
}

std::string describe_ids(const Game& game) {
    std::map<int, Text> names;
    for (const auto& [key, item] : items_of(game)) {
        if (read_digits(item->key)) {
            names[to_int(item->id)] = item->name;
        }
    }
    std::string rows;
    for (const auto& [id, name] : names) {
        rows += fmt::format("| {} | {} | {} | {} |\n", id, english(name), translate(name, slovak),
                            translate(name, czech));
    }
    return rows.empty()
               ? rows
               : fmt::format("\n### {} items\n\n| Id | English | Slovak | Czech |\n|---|---|---|---|\n{}",
                             english(title_of(game)), rows);
}

std::string describe(const Game& game) {
    const std::string title = english(title_of(game));
    std::string text = fmt::format("\n## {}\n\n| Calculator | Title |\n|---|---|\n", title);
    for (const Calculator& calculator : game.calculators) {
        std::string anchor(calculator.id.name);
        std::erase(anchor, '.');
        text +=
            fmt::format("| [`{}`](#{}) | {} |\n", calculator.id.name, anchor, english(title_of(calculator)));
    }
    const std::vector<const Input*> shared = shared_inputs(game);
    if (!shared.empty()) {
        text += fmt::format("\n### Shared {0} inputs\n\nEvery {0} calculator takes these.\n{1}", title,
                            input_columns);
    }
    for (const Input* input : shared) {
        text += row_of({std::string(input->name), input, nullptr},
                       find_text(fmt::format("{}.in.{}", game.id, input->name)));
    }
    const RowsByName common = common_inputs(game, shared);
    if (!common.empty()) {
        text += fmt::format("\n### Common {} inputs\n\nA calculator takes those that it names.\n{}", title,
                            input_columns);
    }
    for (const auto& [name, rows] : common) {
        text += rows;
    }
    for (const Calculator& calculator : game.calculators) {
        text += describe(calculator, shared, common);
    }
    return text + describe_ids(game);
}

void name_input(std::string_view owner, std::string_view path, const Input& input,
                std::set<std::string>& lines) {
    lines.insert(fmt::format("{} input {}: {}; {}\n", owner, path, kind_of(input), default_of(input)));
    for (const std::string_view option : input.options) {
        lines.insert(fmt::format("{} option {}: {}\n", owner, path, option));
    }
}

} // namespace

std::vector<Declared> inputs_of(const Form& form) {
    std::vector<Declared> all;
    for (const Input* input : form.inputs()) {
        const std::string name(input->name);
        all.push_back({name, input, form.find_field(name)});
        if (input->kind == Kind::Records) {
            for (const Declared& inner : inputs_of(input->record())) {
                all.push_back({name + ".N." + inner.path, inner.input, inner.field});
            }
        }
    }
    return all;
}

std::string write_reference(const Registry& registry) {
    std::string text(introduction);
    for (const Game* game : registry.games) {
        text += describe(*game);
    }
    return text;
}

std::string write_names(const Registry& registry) {
    std::set<std::string> lines;
    for (const Game* game : registry.games) {
        const std::vector<const Input*> shared = shared_inputs(*game);
        const std::string every = fmt::format("{}.*", game->id);
        for (const auto& [key, item] : items_of(*game)) {
            lines.insert(fmt::format("{} item {}\n", every, key.substr(game->id.size() + 1)));
        }
        for (const Calculator& calculator : game->calculators) {
            for (const Declared& declared : inputs_of(calculator.form)) {
                name_input(is_among(declared, shared) ? every : calculator.id.name, declared.path,
                           *declared.input, lines);
            }
            for (const Output* result : calculator.results) {
                lines.insert(fmt::format("{} result {}{}\n", calculator.id.name, result->name,
                                         result->unit == Unit::Seconds ? ": in seconds" : ""));
            }
        }
    }
    return fmt::to_string(fmt::join(lines, ""));
}

} // namespace vzorce::test
