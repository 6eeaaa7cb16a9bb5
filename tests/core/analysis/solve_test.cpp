#include "core/analysis/toy_game.h"

#include <doctest/doctest.h>
#include <fmt/format.h>

namespace vzorce::test::solve_test {
namespace {

Json solve(std::string_view calculator, std::string_view inputs, std::string_view keys) {
    const Json answer =
        evaluate(fmt::format(R"({{"calculator": "toy.{}", "inputs": {}, "solve": {{"result": "y", {}}}}})",
                             calculator, inputs, keys));
    return answer.contains("error") ? answer["error"]["input"] : answer["solve"];
}

Json solve_curve(std::string_view shape, Amount size, std::string_view keys) {
    return solve("curve", fmt::format(R"({{"shape": "{}", "size": {}}})", shape, size),
                 fmt::format(R"("input": "n", {})", keys));
}

TEST_CASE("solve agrees with brute force on a sawtooth") {
    constexpr int tooth = 7;
    constexpr int last = 200;
    for (int target = -1; target <= 36; ++target) {
        for (const bool at_most : {false, true}) {
            Json smallest;
            Json largest;
            for (int n = 3; n <= last; ++n) {
                const int y = n % tooth + n / tooth;
                if (at_most ? y <= target : y >= target) {
                    smallest = smallest.is_null() ? Json(n) : smallest;
                    largest = n;
                }
            }
            const auto keys =
                fmt::format(R"("from": 3, "to": {}, "at_{}": {})", last, at_most ? "most" : "least", target);
            CAPTURE(keys);
            CHECK(solve_curve("saw", tooth, keys)["value"] == smallest);
            CHECK(solve_curve("saw", tooth, keys + R"(, "find": "largest")")["value"] == largest);
            CHECK(solve_curve("saw", tooth, keys)["exhaustive"] == true);
        }
    }
}

TEST_CASE("solve finds the very edge of a plateau, anywhere below 2^53") {
    for (const Amount size : {Amount{1}, Amount{977}, Amount{123'456'789}, Amount{1'234'567'890'123'457}}) {
        CHECK(solve_curve("stairs", size, R"("at_least": 7)")["value"] == 7 * size);
        CHECK(solve_curve("stairs", size, R"("at_most": 6, "find": "largest")")["value"] == 7 * size - 1);
    }
    CHECK(solve_curve("stairs", 1, R"("at_least": 9007199254740991)")["value"] == max_amount);
    CHECK(solve_curve("root", 1, R"("at_least": "1,5k")")["value"] == 2'250'000);
}

TEST_CASE("solve climbs a peak that lies between the points of its scan") {
    CHECK(solve_curve("peak", 987'654'321'987, R"("at_least": 0)")["value"] == 987'654'321'987);
    CHECK(solve_curve("peak", 987'654'321'987, R"("at_least": -5)")["value"] == 987'654'321'982);
    CHECK(solve_curve("peak", 987'654'321'987, R"("at_least": -5, "find": "largest")")["value"] ==
          987'654'321'992);
}

TEST_CASE("solve says whether it tried every value that could be better") {
    // 2996 = 3 × 998 + 2.
    CHECK(write_json(solve_curve("saw", 3, R"("at_least": 1000)")) ==
          R"({"value":2996,"result":1000,"exhaustive":true})");
    CHECK(solve_curve("stairs", 1'000'000, R"("at_least": 1)")["exhaustive"] == false);
    CHECK(write_json(solve_curve("root", 1, R"("at_most": -1)")) ==
          R"({"value":null,"result":null,"exhaustive":false})");
}

TEST_CASE("solve passes over refused values and keeps to an input's steps") {
    CHECK(solve_curve("gappy", 10, R"("at_least": 30)")["value"] == 31);
    CHECK(solve("line", R"({"x": 100})", R"("input": "speed_percent", "at_least": 41)")["value"] == 45);
    CHECK(solve("line", R"({"x": 100})", R"("input": "speed_percent", "at_least": 0, "from": 11)")["value"] ==
          15);
}

TEST_CASE("a decimal's answer is the short decimal where that is the boundary") {
    CHECK(solve("line", R"({"slope": 0.07})", R"("input": "x", "at_least": 7)")["value"] == 100);
    CHECK(solve("line", R"({"slope": 0.07})", R"("input": "x", "at_most": 7, "find": "largest")")["value"] ==
          100);
    CHECK(solve("line", R"({"slope": 3})", R"("input": "x", "at_least": -0.9)")["value"] == -0.3);
    CHECK(solve("line", R"({"slope": 3})", R"("input": "x", "at_least": 1)")["value"] == 0.333333334);
    CHECK(solve("line", "{}", R"("input": "x", "at_least": 1, "from": 2.5)")["value"] == 2.5);
    CHECK(solve("line", "{}", R"("input": "x", "at_least": 3, "to": 2.5)")["value"].is_null());
}

TEST_CASE("solve reaches into records, and runs a slow calculator's jobs") {
    CHECK(solve("army", R"({"sides": [{"men": {"pawn": 8}}]})",
                R"("input": "sides.0.men.rook", "at_least": 19)")["value"] == 3);
    CHECK(solve("slow", "{}", R"("input": "n", "at_least": 5050)")["value"] == 100);
}

TEST_CASE("a solve's errors name its key") {
    CHECK(solve("line", "{}", R"("input": "z", "at_least": 1)") == "solve.input");
    CHECK(solve("line", "{}", R"("input": "x", "at_least": 1, "result": "")") == "solve.result");
    CHECK(solve("line", "{}", R"("input": "x")") == "solve.at_least");
    CHECK(solve("line", "{}", R"("input": "x", "at_least": 1, "at_most": 2)") == "solve.at_least");
    CHECK(solve("line", "{}", R"("input": "x", "at_most": "little")") == "solve.at_most");
    CHECK(solve("line", "{}", R"("input": "x", "at_most": 1, "find": "best")") == "solve.find");
    CHECK(solve("line", "{}", R"("input": "x", "at_most": 1, "from": 2, "to": 1)") == "solve.to");
}

TEST_CASE("a solve that chooses its direction looks for the edge of the values that meet the target") {
    const auto value = [](std::string_view slope, std::string_view target) {
        return solve("line", fmt::format(R"({{"slope": {}}})", slope),
                     fmt::format(R"("input": "x", "find": "auto", {})", target))["value"];
    };
    CHECK(value("2", R"("at_least": 10)") == 5);
    CHECK(value("2", R"("at_most": 10)") == 5);
    CHECK(value("-2", R"("at_least": 10)") == -5);
    CHECK(value("-2", R"("at_most": 10)") == -5);
    CHECK(solve_curve("stairs", 977, R"("at_most": 6, "find": "auto")")["value"] == 7 * 977 - 1);
    // 1 + ... + 100 = 5050.
    CHECK(solve("slow", R"({"n": 20})", R"("input": "n", "at_most": 5050, "find": "auto")")["value"] == 100);
}

} // namespace
} // namespace vzorce::test::solve_test
