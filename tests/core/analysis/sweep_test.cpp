#include "core/analysis/evaluation.h"
#include "core/analysis/toy_game.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <array>
#include <cmath>

namespace vzorce::test::sweep_test {
namespace {

std::string scenario(std::string_view calculator, std::string_view inputs, std::string_view keys) {
    return fmt::format(R"({{"calculator": "toy.{}", "inputs": {}, "sweep": {{"result": "y", {}}}}})",
                       calculator, inputs, keys);
}

Json sweep(std::string_view calculator, std::string_view inputs, std::string_view keys) {
    const Json answer = evaluate(scenario(calculator, inputs, keys));
    return answer.contains("error") ? answer["error"]["input"] : answer["sweep"];
}

Json json(std::string_view text) {
    return parse_json(text).value();
}

TEST_CASE("a sweep spreads its points evenly from end to end") {
    CHECK(sweep("line", R"({"slope": 2})", R"("input": "x", "from": 0, "to": 300, "points": 4)") ==
          json(R"({"x": [0, 100, 200, 300], "y": [0, 200, 400, 600]})"));
    CHECK(sweep("line", "{}", R"("input": "x", "from": "0,5", "to": "0.1", "points": "5")")["x"] ==
          json("[0.5, 0.4, 0.3, 0.2, 0.1]"));
    CHECK(sweep("line", "{}", R"("input": "x", "from": 7, "to": 9, "points": 1)")["x"] == json("[7]"));
    CHECK(sweep("line", "{}", R"("input": "x", "from": 0.01, "to": "1k", "points": 6, "log": "true")")["x"] ==
          json("[0.01, 0.1, 1, 10, 100, 1000]"));
}

TEST_CASE("a whole input is swept through its allowed values only, each once") {
    CHECK(sweep("line", "{}", R"("input": "offset", "from": 0, "to": 10, "points": 4)")["x"] ==
          json("[0, 3, 7, 10]"));
    CHECK(sweep("line", "{}", R"("input": "offset", "from": 2, "to": 4, "points": 50)")["x"] ==
          json("[2, 3, 4]"));
    CHECK(sweep("line", "{}", R"("input": "speed_percent", "from": 80)")["x"] ==
          json("[80, 85, 90, 95, 100]"));
}

TEST_CASE("a sweep keeps the whole values that it names exactly") {
    CHECK(sweep("line", "{}", R"("input": "speed_percent", "from": 12, "to": 16, "points": 3)")["x"] ==
          json("[12, 14, 16]"));
}

TEST_CASE("a sweep keeps every digit of the decimals that it names exactly") {
    const Json thirds = sweep("line", "{}", R"("input": "x", "from": 0, "to": 1, "points": 4)");
    CHECK(thirds["x"][1].get<double>() == 1.0 / 3);
    CHECK(thirds["y"][2].get<double>() == 2.0 / 3);
}

TEST_CASE("a sweep's range lies around the current value unless it is given") {
    const auto ends = [](std::string_view inputs, std::string_view keys) {
        const Json x = sweep("line", inputs, keys)["x"];
        return Json{x.front(), x.back()};
    };
    CHECK(ends(R"({"x": 150})", R"("input": "x")") == json("[0, 300]"));
    CHECK(ends(R"({"offset": 3})", R"("input": "offset")") == json("[0, 13]"));
    CHECK(ends("{}", R"("input": "offset")") == json("[0, 100]"));
    CHECK(ends("{}", R"("input": "speed_percent")") == json("[5, 100]"));
    CHECK(ends(R"({"x": 1})", R"("input": "x", "from": 500)") == json("[500, 1000]"));
    CHECK(ends(R"({"x": 150})", R"("input": "x", "log": true)") == json("[1.5, 15000]"));
}

TEST_CASE("a refused point is null") {
    CHECK(sweep("curve", R"({"shape": "gappy", "size": 2})", R"("input": "n", "from": 1, "to": 4)")["y"] ==
          json("[1, null, 3, null]"));
}

TEST_CASE("a heat map has a row for each value of its second axis") {
    CHECK(sweep("line", "{}", R"("input": "x", "from": 1, "to": 3, "points": 3,
                                 "against": {"input": "slope", "from": 10, "to": 20, "points": 2})") ==
          json(R"({"x": [1, 2, 3], "y": [10, 20], "z": [[10, 20, 30], [20, 40, 60]]})"));
}

TEST_CASE("a heat map fills in from coarse to fine, and every cell ends up in its place") {
    const auto job =
        start_sweep(json(scenario("line", "{}", R"("input": "x", "from": 0, "to": 99, "points": 100,
        "against": {"input": "offset", "from": 0, "to": 76, "points": 77})")),
                    toy_registry());
    Sweep& map = *job.value();
    const int slices = map.plan().slices;
    map.merge(0, map.work({}, 0));
    CHECK(map.known(99, 64));
    CHECK_FALSE(map.known(99, 65));
    CHECK(std::isnan(map.values()[65 * 100 + 99]));
    CHECK(map.preview(99, 65) == 99 + 64);

    for (int slice = 1; slice < slices; ++slice) {
        map.merge(slice, map.work({}, slice));
    }
    std::vector<double> sums(map.values().size());
    for (int cell = 0; cell < 100 * 77; ++cell) {
        sums[cell] = cell % 100 + std::floor(cell / 100.0);
    }
    CHECK(std::ranges::equal(map.values(), sums));
    CHECK(map.plan().slices == 0);
    CHECK(map.progress() == 1);
}

TEST_CASE("a slow calculator is swept job by job, within its bound") {
    CHECK(sweep("slow", "{}", R"("input": "n", "from": 0, "to": 100, "points": 3)")["y"] ==
          json("[0, 1275, 5050]"));
    CHECK(sweep("slow", "{}", R"("input": "n", "to": 100)")["y"].size() == 64);
    CHECK(sweep("slow", "{}", R"("input": "n", "to": 100, "points": 65)") == "sweep.points");
}

TEST_CASE("a sweep's errors name its key") {
    CHECK(sweep("line", "{}", R"("input": "z")") == "sweep.input");
    CHECK(sweep("line", "{}", R"("points": 3)") == "sweep.input");
    CHECK(sweep("line", "{}", R"("input": "x", "result": "z")") == "sweep.result");
    CHECK(sweep("line", "{}", R"("input": "x", "pionts": 3)") == "sweep.pionts");
    CHECK(sweep("line", "{}", R"("input": "x", "points": 0)") == "sweep.points");
    CHECK(sweep("line", "{}", R"("input": "x", "points": 1e9)") == "sweep.points");
    CHECK(sweep("line", "{}", R"("input": "offset", "from": -1)") == "sweep.from");
    CHECK(sweep("line", "{}", R"("input": "offset", "to": "many")") == "sweep.to");
    CHECK(sweep("line", "{}", R"("input": "x", "from": 0, "log": true)") == "sweep.from");
    CHECK(sweep("line", "{}", R"("input": "x", "against": "slope")") == "sweep.against");
    CHECK(sweep("line", "{}", R"("input": "x", "against": {"input": "x"})") == "sweep.against.input");
    CHECK(sweep("line", "{}",
                R"("input": "x", "points": 2000, "against": {"input": "slope", "points": 2000})") ==
          "sweep.points");
}

TEST_CASE("crossings are found where two curves swap order") {
    using Curve = std::array<double, 4>;
    const auto cross = [](Curve a, Curve b) {
        Json found = Json::array();
        for (const auto [x, y] : crossings(Curve{0, 10, 20, 30}, a, b)) {
            found.push_back({x, y});
        }
        return found;
    };
    CHECK(cross({0, 4, 4, 0}, {1, 1, 2, 2}) == json("[[2.5, 1], [25, 2]]"));
    CHECK(cross({0, 1, 1, 2}, {1, 1, 1, 1}) == json("[[10, 1]]"));
    CHECK(cross({0, 1, 0, 0}, {1, 1, 1, 1}).empty());
    CHECK(cross({0, std::nan(""), 2, 2}, {1, 1, 1, 1}).empty());
}

} // namespace
} // namespace vzorce::test::sweep_test
