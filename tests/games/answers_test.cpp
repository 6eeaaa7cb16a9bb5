#include "core/analysis/evaluation.h"
#include "core/calculator/link.h"
#include "core/calculator/values.h"
#include "games/each_calculator.h"
#include "support/ask.h"
#include "support/audit.h"

namespace vzorce::test::answers_test {
namespace {

TEST_CASE("every published case is answered as published") {
    for (const auto& [file, count] :
         {std::pair("cases/guides.jsonl", 46), std::pair("cases/ogame.jsonl", 124)}) {
        int checked = 0;
        for_each_calculator([&, name = file](const Tested& tested) {
            checked += check_cases(tested.game, name, tested.calculator.id.name);
        });
        CHECK(checked == count);
    }
}

TEST_CASE("every example has an answer with a headline") {
    for_each_calculator([](const Tested& tested) {
        const Scenario example = must_read(tested.example());
        const Answer answer = calculate_briefly(example).value();
        CHECK_FALSE(answer.error().has_value());
        CHECK(audit(registry(), example, answer) == "");
        const auto is_headline = [](const ResultValue& result) {
            return result.output->prominence == Prominence::Headline;
        };
        CHECK((std::ranges::any_of(answer.results(), is_headline) || is_search(tested.calculator)));
    });
}

TEST_CASE("usual and extreme inputs get a valid answer, or a refusal that names an input") {
    for_each_calculator([](const Tested& tested) {
        int answered = 0;
        int refused = 0;
        for (const ValueRange value_range : {ValueRange::Usual, ValueRange::Extreme}) {
            Generator generator = tested.generator(value_range);
            for (int left = tested.cases(20); left > 0; --left) {
                const Json json = generator.scenario(tested.game, tested.calculator);
                INFO(write_json(json));
                const Scenario scenario = must_read(json);
                if (const auto answer = calculate_briefly(scenario)) {
                    CHECK(audit(registry(), scenario, *answer) == "");
                    ++(answer->error() ? refused : answered);
                }
            }
        }
        // Random inputs often contradict each other, but a third of them must get through to the rules.
        CHECK(3 * answered >= answered + refused);
    });
}

TEST_CASE("no inputs at all get a valid answer, or a refusal that names an input") {
    for_each_calculator([](const Tested& tested) {
        const ParsedInputs parsed = read_inputs(tested.calculator.form, Json::object(), default_language);
        const Scenario bare{&tested.calculator, parsed.inputs};
        CHECK((parsed.errors.empty() ? audit(registry(), bare, calculate_briefly(bare).value())
                                     : audit(bare, parsed.errors.front())) == "");
    });
}

TEST_CASE("inputs come back the same from JSON and from a link, in any language") {
    for_each_calculator([](const Tested& tested) {
        Generator generator = tested.generator(ValueRange::Extreme);
        for (int left = tested.cases(5); left > 0; --left) {
            Json json = generator.scenario(tested.game, tested.calculator);
            json["inputs"] = write_inputs(must_read(json).inputs);
            json["language"] = code_of(generator.pick(languages()));
            const std::string written = write_json(json["inputs"]);
            for (const Json& copy :
                 {parse_json(write_json(json)).value(), read_link(write_link(json)).value()}) {
                CHECK(write_json(write_inputs(must_read(copy).inputs)) == written);
            }
        }
    });
}

TEST_CASE("loot exceeds neither the hold nor the share") {
    constexpr std::array resources{"metal", "crystal", "deuterium"};
    const Game& game = *registry().find_game("ogame");
    for (const ValueRange value_range : {ValueRange::Usual, ValueRange::Extreme}) {
        Generator generator(1, value_range);
        int checked = 0;
        for (int left = 100; left > 0; --left) {
            Json json = generator.scenario(game, *registry().find("ogame.plunder"));
            const Json& inputs = json["inputs"];
            const Json results = member(ask(game, json), "results");
            if (results.is_null()) {
                continue;
            }
            INFO(write_json(json));
            Amount total = 0;
            for (const char* resource : resources) {
                const auto loot = results[resource].get<Amount>();
                const double share = inputs.value(resource, 0.0) * inputs.value("loot_percent", 50.0) / 100;
                CHECK((loot >= 0 && static_cast<double>(loot) <= share * (1 + 1e-15)));
                total += loot;
            }
            CHECK(total == results["total"].get<Amount>());
            CHECK(total <= results["free_capacity"].get<Amount>());
            CHECK(total <= inputs.value("capacity", max_amount));
            ++checked;
        }
        CHECK(checked > 30);
    }
}

} // namespace
} // namespace vzorce::test::answers_test
