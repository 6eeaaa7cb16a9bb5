#include "support/ask.h"

#include "core/base/json_edit.h"
#include "core/base/unicode_text.h"
#include "core/calculator/answer_json.h"
#include "core/calculator/scenario.h"
#include "support/files.h"

#include <doctest/doctest.h>

namespace vzorce::test {
namespace {

Json parsed(std::string_view text) {
    const auto json = parse_json(text);
    CHECK_MESSAGE(json.has_value(), std::string(text));
    return json.value_or(Json());
}

std::vector<std::string> cells_of(std::string_view line, char separator) {
    std::vector<std::string> cells(1);
    bool quoted = false;
    for (const char letter : line) {
        if (letter == '"' && separator == ',') {
            quoted = !quoted;
        } else if (letter == separator && !quoted) {
            cells.emplace_back();
        } else if (letter != '\r') {
            cells.back() += letter;
        }
    }
    return cells;
}

void check_case(const Game& game, const Json& scenario) {
    const Json answer = ask(game, scenario);
    INFO(write_json(scenario), " gave ",
         write_json(member(answer, answer.contains("error") ? "error" : "results")));
    const Json& tolerance = member(scenario, "tolerance");
    for (const auto& [name, expected] : member(scenario, "expect").items()) {
        const Json& result = at(member(answer, "results"), path_of(name));
        if (tolerance.is_number() && result.is_number()) {
            CHECK(std::abs(result.get<double>() - expected.get<double>()) <= tolerance.get<double>());
        } else {
            CHECK(write_json(result) == write_json(expected));
        }
    }
}

} // namespace

Json ask(const Game& game, const Json& scenario) {
    const auto read = read_scenario(scenario, Registry{{&game}});
    if (!read) {
        return write_error(read.error(), language_of(scenario));
    }
    return write_answer(*read->calculator, calculate(*read->calculator, read->inputs), read->language);
}

Json ask(const Game& game, std::string_view calculator, std::string_view inputs) {
    return ask(game, Json{{"calculator", calculator}, {"inputs", parsed(inputs)}});
}

Json results_of(const Game& game, std::string_view calculator, std::string_view inputs) {
    const Json answer = ask(game, calculator, inputs);
    CHECK_MESSAGE(answer.contains("results"), std::string(inputs), " gave ", write_json(answer));
    return member(answer, "results");
}

std::string refusal_of(const Game& game, std::string_view calculator, std::string_view inputs) {
    const Json answer = ask(game, calculator, inputs);
    CHECK_MESSAGE(answer.contains("error"), std::string(inputs), " was not refused");
    return std::string(text_of(member(member(answer, "error"), "input")));
}

std::vector<Json> read_scenarios(std::string_view file) {
    const std::string text = read_test_file(file);
    std::vector<Json> scenarios;
    for (const std::string_view line : split(trim(text), '\n')) {
        scenarios.push_back(parsed(line));
    }
    return scenarios;
}

std::vector<Json> read_rows(std::string_view file) {
    const char separator = file.ends_with(".tsv") ? '\t' : ',';
    const std::string text = read_test_file(file);
    const auto lines = split(trim(text), '\n');
    const auto header = cells_of(lines.front(), separator);
    std::vector<Json> rows;
    for (std::size_t line = 1; line < lines.size(); ++line) {
        auto cells = cells_of(lines[line], separator);
        cells.resize(header.size());
        Json& row = rows.emplace_back(Json::object());
        for (std::size_t column = 0; column < header.size(); ++column) {
            row[header[column]] = cells[column];
        }
    }
    return rows;
}

int check_cases(const Game& game, std::string_view file, std::string_view calculator) {
    int checked = 0;
    for (const Json& scenario : read_scenarios(file)) {
        if (text_of(member(scenario, "calculator")) == calculator) {
            check_case(game, scenario);
            ++checked;
        }
    }
    return checked;
}

} // namespace vzorce::test
