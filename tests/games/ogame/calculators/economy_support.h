// Short ways to ask the economy's calculators, by the part of their id after "ogame.".
#pragma once

#include "games/ogame/game.h"
#include "games/ogame/sourced_values.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <string>

namespace vzorce::test::economy {

inline Json answer(const std::string& calculator, std::string_view inputs) {
    return ask(ogame::game(), "ogame." + calculator, inputs);
}

inline Json results(const std::string& calculator, const char* inputs) {
    return results_of(ogame::game(), "ogame." + calculator, inputs);
}

inline Json results(const std::string& calculator, const Json& inputs) {
    return results(calculator, inputs.dump().c_str());
}

/// The answer's warnings and notes, as one text to search.
inline std::string remarks(const std::string& calculator, std::string_view inputs) {
    const Json given = answer(calculator, inputs);
    return write_json(member(given, "warnings")) + write_json(member(given, "notes"));
}

inline bool says(const std::string& calculator, std::string_view inputs, std::string_view words) {
    return remarks(calculator, inputs).find(words) != std::string::npos;
}

inline std::string refusal(const std::string& calculator, std::string_view inputs) {
    return refusal_of(ogame::game(), "ogame." + calculator, inputs);
}

} // namespace vzorce::test::economy
