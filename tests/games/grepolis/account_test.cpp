#include "core/account/projection.h"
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

Json projected(std::string_view calculator, std::string_view values, std::string_view page = "{}") {
    ParsedAccount account(*game().account);
    account.update(Json::parse(values));
    return project(*Registry{{&game()}}.find(calculator), account, {}, Json::parse(page), {}).inputs;
}

TEST_CASE("a town gives the pages its exact place, its levels and its free population") {
    constexpr std::string_view values =
        R"({"plow": true, "towns": {"1": {"x": 1, "y": 2, "island_type": 3, "slot": 4,
        "units": {"horseman": 10}, "buildings": {"farm": 1, "main": 4, "lighthouse": 1}}}})";
    Json travel = projected("grepolis.travel", values);
    CHECK(travel["from_island_type"] == 3);
    CHECK(travel["from_slot"] == 4);
    CHECK(travel["lighthouse"] == true);
    CHECK(projected("grepolis.recruit", values)["army_population"] == 114 + 200 - 8 - 60);
    CHECK(projected("grepolis.defence", values)["free_population"] == 114 + 200 - 8 - 60 - 30);
    CHECK(projected("grepolis.building", values, R"({"building": "main", "level": 9})")["from_level"] == 4);
    CHECK_FALSE(
        projected("grepolis.building", values, R"({"building": "main", "level": 3})").contains("from_level"));
}

TEST_CASE("an operation starts with each town that has a place and units, by name where that is unique") {
    CHECK(projected("grepolis.operation", R"({"towns": {
        "1": {"name": "Sparta", "x": 1, "y": 1, "units": {"bireme": 1}}, "2": {"name": "Argos", "x": 1, "y": 1},
        "3": {"name": "Argos", "x": 1, "y": 1, "units": {"bireme": 1}}, "4": {"units": {"bireme": 1}}}})")
              ["commands"] == Json::parse(R"([{"town": "Sparta"}, {"town": "#3"}])"));
}

} // namespace
} // namespace vzorce::grepolis::account_test
