#include "games/ogame/sourced_values.h"

#include "core/base/unicode_text.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <cmath>

namespace vzorce::test {
namespace {

using ogame::Ruleset;

SourcedValue read_value(const Json& row, Ruleset ruleset) {
    const auto cell = [&row](std::string_view column) { return std::string(text_of(member(row, column))); };
    SourcedValue value{.ruleset = ruleset,
                       .inputs = {},
                       .output = cell("output"),
                       .expected = cell("expected"),
                       .description = {}};
    const std::string inputs = cell("inputs");
    for (const std::string_view pair : split(inputs, ';')) {
        const std::size_t equals = pair.find('=');
        value.inputs.emplace(pair.substr(0, equals), pair.substr(equals + 1));
    }
    value.description = value.ruleset_name() + ' ' + inputs + ": " + value.output + " = " + value.expected;
    return value;
}

} // namespace

std::string SourcedValue::text(std::string_view key) const {
    const auto found = inputs.find(key);
    return found == inputs.end() ? std::string() : found->second;
}

double SourcedValue::number(std::string_view key, double otherwise) const {
    return inputs.contains(key) ? std::stod(text(key)) : otherwise;
}

Amount SourcedValue::whole(std::string_view key, Amount otherwise) const {
    return inputs.contains(key) ? std::stoll(text(key)) : otherwise;
}

ItemId SourcedValue::item(std::string_view key) const {
    return ItemId{static_cast<int>(whole(key))};
}

Counts SourcedValue::counts(std::string_view key) const {
    Counts result;
    const std::string list = text(key);
    for (const std::string_view entry : split(list, '|')) {
        if (!entry.empty()) {
            const auto parts = split(entry, ':');
            result.add(ItemId{std::stoi(std::string(parts[0]))},
                       parts.size() > 1 ? std::stoll(std::string(parts[1])) : 1);
        }
    }
    return result;
}

std::string SourcedValue::ruleset_name() const {
    return ruleset == Ruleset::Classic ? "classic" : "current";
}

std::vector<double> SourcedValue::expected_numbers() const {
    std::vector<double> numbers;
    for (const std::string_view part : split(expected, '/')) {
        numbers.push_back(std::stod(std::string(part)));
    }
    return numbers;
}

bool SourcedValue::matches(double actual) const {
    const std::size_t point = expected.find('.');
    const double tolerance =
        point == std::string::npos ? 0 : std::pow(0.1, static_cast<double>(expected.size() - point - 1));
    return std::abs(actual - std::stod(expected)) <= tolerance;
}

std::vector<SourcedValue> sourced_values(std::string_view topic, std::string_view check) {
    static const std::vector<Json> rows = read_rows("cases/ogame_more.csv");
    std::vector<SourcedValue> values;
    for (const Json& row : rows) {
        if (text_of(member(row, "topic")) != topic || text_of(member(row, "check")) != check) {
            continue;
        }
        const std::string_view ruleset = text_of(member(row, "ruleset"));
        if (ruleset != "classic") {
            values.push_back(read_value(row, Ruleset::Current));
        }
        if (ruleset != "current") {
            values.push_back(read_value(row, Ruleset::Classic));
        }
    }
    REQUIRE(!values.empty());
    return values;
}

} // namespace vzorce::test
