// What release 1 saved becomes format 2.
#include "app/tab.h"

#include <doctest/doctest.h>

namespace vzorce::test::migration_test {
namespace {

std::string with_profile(std::string_view profile) {
    return R"({"vzorce": 1, "last": {"calculator": "ogame.production"}, "profiles": {"ogame": {"": )" +
           std::string(profile) + "}}}";
}

constexpr std::string_view main_planet =
    R"("from": "3:224:9", "position": 9, "max_temperature": 32, "stock_metal": "5k",
    "buildings": {"1": "25", "4": 24, "14": 10, "31": 8, "12108": 3}, "research": {"113": 8, "12207": 20})";

TEST_CASE("a main planet that is in the list becomes one with it, and brings its facilities") {
    MemoryStorage storage;
    storage.format_1 = with_profile('{' + std::string(main_planet) + R"(, "planets": [
        {"name": "Terra", "position": 8, "buildings": {"1": 26}},
        {"name": "Vesta", "position": 9, "max_temperature": 32, "buildings": {"1": 25, "4": 24}}]})");
    Tab tab(storage);
    CHECK(tab.value("subject.planet").starts_with("Vesta"));
    CHECK(tab.input("buildings") == parse_trusted(R"({"1": 25, "4": 24, "14": 10, "31": 8})"));
    CHECK(tab.input("lifeform_buildings.12108") == 3);
    CHECK(tab.input("lifeform_research.12207") == 20);
    CHECK(tab.input("stock_metal") == 5000);
    tab.open("ogame.empire");
    CHECK(tab.input("planets").size() == 2);
    CHECK(tab.input("planets.1.coordinates") == "3:224:9");
    CHECK(tab.input("research") == parse_trusted(R"({"113": 8})"));
}

TEST_CASE("a main planet that differs from all in the list is kept beside them") {
    MemoryStorage storage;
    storage.format_1 = with_profile('{' + std::string(main_planet) + R"(, "planets": [
        {"name": "Vesta", "position": 9, "max_temperature": 32, "buildings": {"1": 24, "4": 24}}]})");
    Tab tab(storage);
    CHECK(tab.input("buildings.1") == 25);
    tab.open("ogame.empire");
    CHECK(tab.input("planets.0.buildings") == parse_trusted(R"({"1": 24, "4": 24})"));
    CHECK(tab.input("planets.1.buildings.14") == 10);
}

TEST_CASE("an income that the player had typed stays theirs, with a way back") {
    MemoryStorage storage;
    storage.format_1 = with_profile(R"({"hourly_metal": 777, "buildings": {"1": 1, "4": 1}})");
    Tab tab(storage, "ogame.cost");
    CHECK(tab.input("hourly_metal") == 777);
    tab.press("section.inputs.1.fold");
    tab.press("derive.in.hourly_metal");
    CHECK(tab.input("hourly_metal") == 63); // 30 + 30 × 1.1
}

TEST_CASE("the other games' profiles become a town and a loadout") {
    MemoryStorage storage;
    storage.format_1 = R"({"vzorce": 1, "profiles": {
        "grepolis": {"": {"attacker_points": "300k", "from_x": 412, "from_y": 533, "lighthouse": true}},
        "hexstats": {"": {"attack_damage": "14", "armor": 70, "clicks_per_second": 9}}}})";
    Tab tab(storage, "grepolis.account");
    CHECK(tab.input("attacker_points") == 300'000);
    CHECK(tab.input("towns") == parse_trusted(R"([{"x": 412, "y": 533, "lighthouse": true}])"));
    tab.open("hexstats.duel");
    CHECK(tab.input("attack_damage") == 14);
    CHECK(tab.input("armor") == 70);
    CHECK(tab.input("clicks_per_second") == 9);
}

TEST_CASE("the conversion is tried again until it is safely written, and is then not repeated") {
    MemoryStorage storage;
    storage.format_1 = with_profile(R"({"economy_speed": 7})");
    storage.full = true;
    CHECK(Tab(storage).input("economy_speed") == 7);
    storage.full = false;
    Tab(storage).enter("economy_speed", "8");

    Tab tab(storage);
    CHECK(tab.input("economy_speed") == 8);
    tab.press("account");
    CHECK_FALSE(tab.has("account.use.2"));
}

TEST_CASE("what a tab of release 1 saves later is added, and damages nothing") {
    MemoryStorage storage;
    storage.format_1 = with_profile(R"({"economy_speed": 7})");
    Tab(storage).enter("economy_speed", "8");
    storage.format_1 = with_profile(R"({"economy_speed": 9})");

    Tab tab(storage);
    CHECK(tab.input("economy_speed") == 8);
    tab.press("account");
    tab.press("account.use.2");
    CHECK(tab.input("economy_speed") == 9);
}

TEST_CASE("a page that a tab of release 1 changes later comes with its profile, and joins no other account") {
    const auto state = [](std::string_view to) {
        return R"({"vzorce": 1, "profiles": {"ogame": {"A": {"fleet_speed": 3}}}, "pages": {"ogame.flight": {"inputs": {"to": ")" +
               std::string(to) + R"("}}}})";
    };
    MemoryStorage storage;
    storage.format_1 = state("1:1:1");
    CHECK(Tab(storage, "ogame.flight").value("in.to") == "1:1:1");
    storage.format_1 = state("2:2:2");

    Tab tab(storage, "ogame.flight");
    CHECK(tab.value("in.to") == "1:1:1");
    tab.press("account");
    tab.press("account.use.2");
    CHECK(tab.value("in.to") == "2:2:2");
    CHECK(tab.input("fleet_speed") == 3);
}

TEST_CASE("profiles that are alike but for their names all become accounts") {
    MemoryStorage storage;
    storage.format_1 = R"({"vzorce": 1, "last": {"profiles": {"ogame": "Uni 2"}},
        "profiles": {"ogame": {"Uni 2": {"fleet_speed": 3}, "Uni": {"fleet_speed": 3}}}})";
    Tab tab(storage, "ogame.flight");
    CHECK(tab.session.workspace().account_name("1") == "Uni 2");
    CHECK(tab.session.workspace().account_name("2") == "Uni");
}

TEST_CASE("a state that cannot be read is reported until the player has seen to it") {
    for (const char* text :
         {"{\"vzorce\":1,", "[]", R"({"vzorce":1,"profiles":{"ogame":7}})", R"({"vzorce":3})"}) {
        MemoryStorage storage;
        storage.format_1 = text;
        Tab(storage, "grepolis.morale").type("in.defender_cities", "2");

        Tab tab(storage);
        CHECK(tab.value("in.defender_cities") == "2");
        tab.press("storage.download");
        CHECK(tab.host.file == text);
        tab.press("storage.dismiss");
        CHECK_FALSE(Tab(storage).has("storage"));
    }
}

} // namespace
} // namespace vzorce::test::migration_test
