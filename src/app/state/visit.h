// A visit is a scenario that is shown but not saved: a link or a named scenario.
#pragma once

#include "core/base/json.h"
#include "core/calculator/action.h"
#include "core/calculator/calculator.h"

namespace vzorce::app {

/// A visit to a named scenario has its name under this key.
inline constexpr std::string_view saved_name_key = "saved_name";

/// Normalises a scenario for editing: it gets no language, and each item is stored under its key.
Json as_visit(const Calculator& calculator, Json scenario);

/// A scenario taken apart into what a player's own page is made of.
struct SplitScenario {
    Json page;
    Json account = Json::object();
    Json selection;
};

SplitScenario split_scenario(const Game& game, const Calculator& calculator, Json scenario, Instant now);

/// The visit after the action. It is a scenario of `target`, which may be the same calculator.
Json apply_to_visit(const Action& action, const Json& visit, const Game& game, const Calculator& source,
                    const Calculator& target, Instant now);

} // namespace vzorce::app
