// Solving and sweeping as a player does it, from a click on a result.
#include "app/tab.h"
#include "support/languages.h"

namespace vzorce::test::solve_test {
namespace {

struct SolvingTab : OwnStorage, Tab {
    SolvingTab(std::string_view link, const std::string& result, const std::string& input,
               std::string_view target)
        : Tab(storage) {
        session.open_link(link);
        press("out." + result);
        press("menu.solve");
        press("choice." + input);
        type("solve.target", target);
    }

    std::string solved() {
        host.work(session);
        return value("solve.value");
    }
};

// Morale is 3 × defender / attacker + 0.3.
constexpr std::string_view morale = "#grepolis.morale?attacker_points=300000&defender_points=30000";
// A hit deals attack × 100 / (100 + armor), against 20 health.
constexpr std::string_view hit = "#hexstats.hit?attack_damage=10&armor=100";

TEST_CASE("a solve asks for the largest value where more does worse, and else for the smallest") {
    SolvingTab mine(morale, "morale_percent", "attacker_points", "100");
    CHECK(mine.solved() == "128,571"); // 90,000 / 0.7
    CHECK(mine.node("solve.find.largest").on);
    mine.press("solve.find.smallest");
    CHECK(mine.solved() == "1");

    SolvingTab theirs(morale, "morale_percent", "defender_points", "100");
    CHECK(theirs.solved() == "70,000");
    CHECK(theirs.node("solve.find.smallest").on);
}

TEST_CASE("a value that can grow for ever has no limit") {
    SolvingTab tab(morale, "morale_percent", "defender_points", "100");
    tab.press("solve.find.largest");
    CHECK(tab.solved() == "No limit");
    CHECK_FALSE(tab.has("solve.use"));
}

TEST_CASE("the value that is shown meets the target when it is typed in") {
    SolvingTab tab(hit, "hits_to_kill", "attack_damage", "3");
    CHECK(tab.node("solve.bound.at_most").on);
    CHECK(tab.solved() == "13.34"); // 40 / 3, rounded up
    tab.type("in.attack_damage", "13.34");
    CHECK(tab.value("out.hits_to_kill") == "3");

    SolvingTab armor(hit, "damage", "armor", "3");
    CHECK(armor.solved() == "233.33"); // 700 / 3, rounded down
    armor.press("solve.use");
    CHECK(armor.input("armor") == 233.33);
}

TEST_CASE("a solve shows its value before it has ruled out all others") {
    SolvingTab tab("#ogame.plunder?metal=1000&capacity=9000000", "total", "metal", "240000");
    tab.host.work(tab.session, 8);
    CHECK(tab.value("solve.value") == "480,000"); // Half is plundered
    CHECK(tab.has("stop"));
}

TEST_CASE("a chart and a solve go by a weapon's name, and stay with that weapon") {
    MemoryStorage storage;
    Tab tab(storage, "hexstats.weapons");
    if (GENERATE(false, true)) {
        tab.press("share");
        tab.session.open_link(tab.host.clipboard);
    }
    for (const char* menu : {"menu.sweep", "menu.solve"}) {
        tab.press("out.seconds_to_kill");
        tab.press(menu);
        tab.press("choice.weapons.1.attack_damage");
    }
    CHECK(tab.value("sweep.input") == "Labrys: Attack Damage");

    tab.press("in.weapons.0.remove");
    CHECK(tab.value("sweep.input") == "Labrys: Attack Damage");
    CHECK(tab.value("solve.input") == "Labrys: Attack Damage");
    tab.press("undo");

    tab.press("in.weapons.1.remove");
    CHECK_FALSE(tab.has("sweep"));
    CHECK_FALSE(tab.has("solve"));
    tab.press("undo");
    CHECK(tab.value("sweep.input") == "Labrys: Attack Damage");
}

TEST_CASE("a chart of a weapon that is not there says so without a path") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link("#hexstats.weapons?weapons~0.attack_damage=5"
                          "&sweep.input=weapons.1.attack_damage&sweep.result=seconds_to_kill");
    CHECK(has_text(tab.node("sweep.input").error, "has been removed"));
}

} // namespace
} // namespace vzorce::test::solve_test
