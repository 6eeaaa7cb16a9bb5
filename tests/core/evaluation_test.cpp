#include "core/analysis/evaluation.h"
#include "core/toy_game.h"

#include <doctest/doctest.h>

namespace vzorce::test::evaluation_test {
namespace {

TEST_CASE("a quick calculator's evaluation has no slices") {
    Evaluation evaluation(parse_json(R"({"calculator": "toy.line", "inputs": {"x": 4}})").value(),
                          toy_registry());
    CHECK(evaluation.plan().slices == 0);
    CHECK(evaluation.answer()["results"]["y"] == 4);
}

TEST_CASE("a worker's fresh copy of an evaluation does the slices of every part") {
    const Json scenario = parse_json(R"({"calculator": "toy.slow", "inputs": {"n": 4},
        "sweep": {"input": "n", "result": "y", "from": 1, "to": 3},
        "solve": {"input": "n", "result": "y", "at_least": 20}})")
                              .value();
    Evaluation evaluation(scenario, toy_registry());
    double progress = 0;
    for (SliceQueue dispatch(evaluation); !dispatch.done();) {
        const Slice slice = dispatch.take().value();
        const auto copy = start_job(JobKind::Evaluation, scenario, toy_registry());
        dispatch.deliver(slice.number, copy.value()->work(*slice.stage_input, slice.number));
        CHECK(evaluation.progress() >= progress);
        progress = evaluation.progress();
    }
    CHECK(progress == 1);
    const Json answer = evaluation.answer();
    CHECK(answer["results"]["y"] == 10);
    CHECK(answer["sweep"]["y"] == Json{1, 3, 6});
    CHECK(answer["solve"]["value"] == 6);
}

TEST_CASE("a required input may be left out where it is the one that varies") {
    const Json answer =
        evaluate(R"({"calculator": "toy.curve", "solve": {"input": "n", "result": "y", "at_least": 3}})");
    CHECK(answer["solve"]["value"] == 9);
    CHECK(answer["results"] == Json::object());
    CHECK(answer["warnings"].size() == 1);
}

TEST_CASE("any other fault of the inputs is the whole answer") {
    const auto refusal = [](std::string_view inputs, std::string_view varied) {
        const Json answer =
            evaluate(R"({"calculator": "toy.curve", "inputs": )" + std::string(inputs) +
                     R"(, "sweep": {"result": "y", "input": ")" + std::string(varied) + R"("}})");
        CHECK(answer.size() == 1);
        return member(member(answer, "error"), "input");
    };
    CHECK(refusal("{}", "size") == "n");
    CHECK(refusal(R"({"n": -1})", "n") == "n");
    CHECK(refusal(R"({"size": 0})", "n") == "size");
    CHECK(refusal(R"({"shape": "broken"})", "n") == "size");
    CHECK(evaluate(R"({"calculator": "toy.curve"})")["error"]["input"] == "n");
    CHECK(evaluate(R"({"calculator": "toy.curv", "sweep": {}})")["error"]["input"] == "calculator");
    CHECK(evaluate(R"({"calculator": "toy.line", "solve": 5})")["error"]["input"] == "solve");
}

TEST_CASE("a sweep goes on where only the current value is refused") {
    const Json answer = evaluate(R"({"calculator": "toy.curve", "inputs": {"shape": "gappy", "n": 10},
                                     "sweep": {"input": "n", "result": "y", "from": 9, "to": 11}})");
    CHECK(answer["sweep"]["y"] == Json{9, nullptr, 11});
    CHECK_FALSE(answer.contains("error"));
}

} // namespace
} // namespace vzorce::test::evaluation_test
