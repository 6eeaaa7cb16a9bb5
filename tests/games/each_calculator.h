// Runs a test on every calculator of every game.
#pragma once

#include "core/calculator/answer_json.h"
#include "core/calculator/scenario.h"
#include "games/registry.h"
#include "support/generator.h"

#include <doctest/doctest.h>

#include <cstdlib>

namespace vzorce::test {

/// The calculator under test, with its game.
struct Tested {
    const Game& game;
    const Calculator& calculator;

    [[nodiscard]] Json example() const { return example_of(game, calculator); }
    [[nodiscard]] Generator generator(ValueRange value_range) const {
        return {hash_name(calculator.id.name), value_range};
    }

    /// Returns fewer cases for a slow calculator. VZORCE_EFFORT multiplies them, for a more thorough run.
    [[nodiscard]] int cases(int usual) const {
        constexpr int slow = 1'000;
        const char* effort = std::getenv("VZORCE_EFFORT");
        const int count = calculator.max_answers < slow ? (usual + 2) / 3 : usual;
        return effort != nullptr ? count * std::stoi(effort) : count;
    }
};

template <typename Test>
void for_each_calculator(const Test& test) {
    for (const Game* game : registry().games) {
        for (const Calculator& calculator : game->calculators) {
            INFO(std::string(calculator.id.name));
            test(Tested{*game, calculator});
        }
    }
}

inline Scenario must_read(const Json& json) {
    auto scenario = read_scenario(json, registry());
    REQUIRE_MESSAGE(scenario.has_value(), write_json(json), " gave ",
                    write_json(write_error(scenario.error(), default_language)));
    return std::move(*scenario);
}

} // namespace vzorce::test
