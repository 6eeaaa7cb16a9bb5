#include "core/analysis/toy_game.h"
#include "core/analysis/variables.h"
#include "core/calculator/scenario.h"
#include "core/calculator/values.h"
#include "core/locale/format.h"

#include <doctest/doctest.h>

namespace vzorce::test::variables_test {
namespace {

Inputs read(std::string_view calculator, std::string_view inputs) {
    return read_inputs(toy_registry().find(calculator)->form, parse_json(inputs).value(), default_language)
        .inputs;
}

Variable find(const Inputs& inputs, std::string_view path) {
    return Variable::find(inputs, path, default_language).value();
}

constexpr std::string_view army = R"({"sides": [{"men": {"pawn": 8}}, {"rank": 3}], "cuts": [4]})";

TEST_CASE("a variable reads the given value, or else the default") {
    const Inputs line = read("toy.line", R"({"x": 2.5})");
    CHECK(find(line, "x").get(line) == 2.5);
    CHECK(find(line, "speed_percent").get(line) == 100);
    const Inputs inputs = read("toy.army", army);
    CHECK(find(inputs, "sides.0.men.pawn").get(inputs) == 8);
    CHECK(find(inputs, "sides.1.men.pawn").get(inputs) == 0);
    CHECK(find(inputs, "sides.1.rank").get(inputs) == 3);
    CHECK(find(inputs, "cuts").get(inputs) == 4);
    CHECK(find(inputs, "cuts.1").get(inputs) == 0);
}

TEST_CASE("a variable writes into maps, lists and records, also where there is no entry yet") {
    Inputs inputs = read("toy.army", army);
    find(inputs, "sides.1.men.Rook").set(inputs, 2);
    find(inputs, "sides.0.men.pawn").set(inputs, 7);
    find(inputs, "boosts.queen").set(inputs, 12.5);
    find(inputs, "cuts.1").set(inputs, 0.5);
    CHECK(write_inputs(inputs) ==
          write_inputs(read("toy.army", R"({"boosts": {"queen": 12.5}, "cuts": [4, 0.5],
        "sides": [{"men": {"pawn": 7}}, {"rank": 3, "men": {"rook": 2}}]})")));
}

TEST_CASE("a variable leaves inputs alone that lack its record") {
    const Variable variable = find(read("toy.army", army), "sides.1.rank");
    Inputs fewer = read("toy.army", R"({"sides": [{}]})");
    const Json before = write_inputs(fewer);
    variable.set(fewer, 5);
    CHECK(write_inputs(fewer) == before);
    CHECK(variable.get(fewer) == 0);
}

TEST_CASE("the error for a path that names no number suggests a valid one") {
    const Inputs inputs = read("toy.army", army);
    const auto error_text = [&](std::string_view path) {
        return translate(Variable::find(inputs, path, default_language).error().message, default_language);
    };
    CHECK(error_text("boost.pawn") == "There is no input “boost”. Did you mean “boosts”?");
    CHECK(error_text("boosts") == "Name one item after a dot, such as “boosts.pawn”.");
    CHECK(error_text("boosts.203") == "None of the things that fit here has the number 203.");
    CHECK(error_text("sides.2.rank") == "After “sides.” comes a place in the list, from 0 to 1.");
    CHECK(error_text("cuts.-1") == "After “cuts.” comes a place in the list, from 0 to 1.");
    CHECK(error_text("ranked") == "“ranked” is not a number, so it cannot be varied.");
    CHECK(error_text("sides.0.rank.1") == "“sides.0.rank.1” is not a number, so it cannot be varied.");
}

TEST_CASE("the variables shown are those of the relevant fields, in the page's order") {
    std::string paths;
    for (const Variable& variable : Variable::shown(read("toy.army", army))) {
        paths += variable.path() + " ";
    }
    CHECK(paths == "sides.0.men.queen sides.0.men.pawn sides.0.rank sides.1.men.queen sides.1.rank cuts.0 ");
    CHECK(Variable::shown(read("toy.army", R"({"ranked": true})")).back().path() == "rank");
}

TEST_CASE("snapping keeps to steps, short decimals and the range") {
    const Inputs line = read("toy.line", "{}");
    CHECK(find(line, "speed_percent").snap(47.4) == 45);
    CHECK(find(line, "speed_percent").snap(0) == 5);
    CHECK(find(line, "x").snap(0.1 + 0.2) == 0.3);
    CHECK(find(line, "slope").snap(1e6) == 100);
}

} // namespace
} // namespace vzorce::test::variables_test
