// A calculator whose buttons can be clicked.
#pragma once

#include "core/base/json.h"
#include "core/calculator/scenario.h"
#include "games/hexstats/game.h"

namespace vzorce::hexstats {

struct Page {
    Page(const char* calculator, std::string_view json)
        : scenario(*read_scenario({{"calculator", calculator}, {"inputs", Json::parse(json)}}, {{&game()}})) {
    }

    [[nodiscard]] Answer answer() const { return calculate(*scenario.calculator, scenario.inputs); }
    [[nodiscard]] double result(std::string_view name) const {
        return answer().find(name)->value.number().value_or(0);
    }

    void click(const Action& action) {
        for (const Change& change : action.changes) {
            scenario.inputs.set_value(*change.input, change.value);
        }
    }

    Scenario scenario;
};

} // namespace vzorce::hexstats
