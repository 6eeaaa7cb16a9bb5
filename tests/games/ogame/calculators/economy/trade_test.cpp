#include "core/calculator/scenario.h"
#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/data/resources.h"

namespace vzorce::ogame::trade_test {
namespace {

using test::economy::refusal;
using test::economy::results;

TEST_CASE("a trade keeps the worth") {
    const Json split =
        results("trade", R"({"deuterium": 1000, "receive": "metal_crystal", "first_percent": 60})");
    CHECK(split["metal"] == 1800);
    CHECK(split["crystal"] == 800);
    const Json all = results(
        "trade",
        R"({"metal": 230, "crystal": 160, "receive": "deuterium", "trade_metal": "2,3", "trade_crystal": 1.6})");
    CHECK(all["deuterium"] == 200);
    CHECK(all["worth_in_metal"] == 460);
    CHECK(refusal("trade", R"({"deuterium": 9000000000000000})") == "deuterium");
}

TEST_CASE("swapping the sides of a trade gives back what was offered") {
    const auto swapped = [](const Resources& offer, const char* wanted) {
        const Json inputs{{"metal", offer.metal},
                          {"crystal", offer.crystal},
                          {"deuterium", offer.deuterium},
                          {"receive", wanted}};
        Scenario trade =
            *read_scenario({{"calculator", "ogame.trade"}, {"inputs", inputs}}, Registry{{&game()}});
        const Answer there = calculate(*trade.calculator, trade.inputs);
        if (there.actions().empty()) {
            return Resources();
        }
        for (const Change& change : there.actions().front().changes) {
            trade.inputs.set_value(*change.input, change.value);
        }
        const Answer back = calculate(*trade.calculator, trade.inputs);
        const auto received = [&back](const char* name) {
            const ResultValue* finding = back.find(name);
            return finding == nullptr ? 0 : std::get<Amount>(finding->value.content);
        };
        return Resources{received("metal"), received("crystal"), received("deuterium")};
    };
    CHECK(swapped({0, 0, 1000}, "metal_crystal") == Resources{0, 0, 1000});
    CHECK(swapped({900, 1400, 0}, "deuterium") == Resources{900, 1400, 0});
    CHECK(swapped({0, 600, 100}, "metal") == Resources{0, 600, 100});
    CHECK(swapped({300, 200, 100}, "metal") == Resources());
}

} // namespace
} // namespace vzorce::ogame::trade_test
