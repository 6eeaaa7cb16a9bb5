// The rows of cases/ogame_more.csv, which hold expected values in their sources' own terms.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/data/ruleset.h"

#include <map>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::test {

struct SourcedValue {
    ogame::Ruleset ruleset;
    std::map<std::string, std::string, std::less<>> inputs;
    std::string output;
    std::string expected;
    std::string description; ///< For CAPTURE

    // An input that the row leaves out is empty, or `otherwise`.
    [[nodiscard]] std::string text(std::string_view key) const;
    [[nodiscard]] double number(std::string_view key, double otherwise = 0) const;
    [[nodiscard]] Amount whole(std::string_view key, Amount otherwise = 0) const;
    [[nodiscard]] ItemId item(std::string_view key) const;
    /// Reads `202:250|209:6`; a bare id counts 1.
    [[nodiscard]] Counts counts(std::string_view key) const;

    /// "classic" or "current".
    [[nodiscard]] std::string ruleset_name() const;
    /// `expected`, split at each slash.
    [[nodiscard]] std::vector<double> expected_numbers() const;
    /// Exactly for a whole number, and to one unit in the last digit for a decimal.
    [[nodiscard]] bool matches(double actual) const;
};

/// The topic's rows with this `check`; a row for both rule sets comes twice. Fails the test if there are
/// none.
std::vector<SourcedValue> sourced_values(std::string_view topic, std::string_view check = "ok");

} // namespace vzorce::test
