#include "games/grepolis/game.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::grepolis::account_test {
namespace {

std::string warnings(std::string_view inputs) {
    return write_json(member(test::ask(game(), "grepolis.account", inputs), "warnings"));
}

TEST_CASE("the account warns of points that would give a wrong morale") {
    CHECK(warnings("{}").find("needs your points") != std::string::npos);
    CHECK(warnings(R"({"attacker_points": 5000, "towns": [{"points": 4000}, {"points": 3000}]})")
              .find("add up to 7,000") != std::string::npos);
    CHECK(warnings(R"({"attacker_points": 4000, "towns": [{"points": 4000}, {}]})")
              .find("1 of them has none") != std::string::npos);
    CHECK(warnings(R"({"attacker_points": 9000, "towns": [{"points": 4000}, {}]})").find("points") ==
          std::string::npos);
}

} // namespace
} // namespace vzorce::grepolis::account_test
