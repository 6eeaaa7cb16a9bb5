#include "games/ogame/economy_support.h"

namespace vzorce::ogame {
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

} // namespace
} // namespace vzorce::ogame
