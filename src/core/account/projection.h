// Turns an account and a page's own inputs into the inputs of a scenario.
#pragma once

#include "core/account/parsed_account.h"
#include "core/calculator/calculator.h"

namespace vzorce {

struct Projection {
    Json inputs;  ///< For the calculator
    Json shown;   ///< For the fields. It differs only where the player has emptied one, whose derived value
                  ///< applies
    Json derived; ///< The values that follow from the account, by input name, even if typed over
    std::vector<std::string>
        typed_over{};                 ///< The inputs where a value of the player's replaces a derived one
    std::vector<std::string> grown{}; ///< The inputs that have grown since they were typed
    std::vector<Message> warnings{};
    bool follows_clock = false;
};

Projection project(const Calculator& calculator, const ParsedAccount& account, const Json& selection,
                   const Json& page_inputs, Instant now);

} // namespace vzorce
