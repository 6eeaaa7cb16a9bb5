// Lets a failed check show its JSON. Every suite's files get this header from tests/CMakeLists.txt, as
// doctest would else take the JSON for a string and abort on any other value.
#pragma once

#include <doctest/doctest.h>
#include <nlohmann/json_fwd.hpp>

template <>
struct doctest::StringMaker<nlohmann::ordered_json> {
    static String convert(const nlohmann::ordered_json& json);
};
