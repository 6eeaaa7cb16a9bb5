// From one page to another, and values that are only tried.
#include "app/tab.h"
#include "core/base/digits.h"
#include "core/calculator/answer_json.h"
#include "core/calculator/link.h"
#include "core/calculator/scenario.h"
#include "games/ogame/account/schema.h"

#include <doctest/doctest.h>

namespace vzorce::test::hand_over_test {
namespace {

constexpr std::string_view one_planet =
    R"({"research": {"109": 11, "110": 10, "111": 11, "115": 6}, "planets": {
    "1": {"coordinates": "1:10:5", "ships": {"203": 20}, "buildings": {"1": 20, "2": 15, "4": 12, "21": 4}}}})";

TEST_CASE("a pasted fleet flies and fights with its own research, and the account stays as it is") {
    PlayerTab tab("ogame.paste", one_planet);
    tab.session.paste("coords;2:30:4|109;5|110;5|111;5|115;0|204;40");
    tab.press_labelled(GENERATE("Attack with it", "Fly this fleet"));
    CHECK(tab.input("research") == parse_trusted(R"({"109": 5, "110": 5, "111": 5})"));
    CHECK(tab.has("trial"));
    tab.open("ogame.account");
    CHECK(tab.input("research.109") == 11);
}

TEST_CASE("a plan's row opens its own price, on its own planet") {
    PlayerTab tab("ogame.cost",
                  R"({"planets": {"1": {}, "2": {"name": "Rock", "lifeform_buildings": {"12108": 10}}}})");
    tab.enter("item", "1");
    tab.enter("planet_count", "3");
    tab.open("ogame.goal");
    tab.pick("planet", "2");
    tab.enter("item", "12106");
    tab.enter("level", "15");
    const app::Node& row = tab.node("figure.0.table").children.back();
    const std::string planned = row.children.at(1).label;
    tab.press(std::string(row.id));
    CHECK(tab.value("subject.planet") == "Rock");
    CHECK(tab.value("out.metal") == planned);
    CHECK(tab.input("planet_count").is_null());
}

TEST_CASE("a flight does not keep the departure of the one before") {
    PlayerTab tab("ogame.flight", one_planet);
    tab.type("in.departure", "23:00");
    tab.session.paste("Resources on Tin [1:12:4] at 03-01 11:00:00\nMetal: 90.000 Crystal: 0 Deuterium: 0");
    tab.press_labelled("Fly there");
    CHECK(tab.value("in.to") == "1:12:4");
    CHECK(tab.value("in.departure").empty());
}

TEST_CASE("a report's target is fought from where the warships are") {
    PlayerTab tab(GENERATE("ogame.raids", "ogame.paste"),
                  R"({"planets": {"1": {"coordinates": "1:10:5", "ships": {"203": 20}},
        "2": {"coordinates": "3:50:8", "ships": {"202": 100, "204": 1, "212": 90}},
        "3": {"coordinates": "3:50:8", "moon": true, "ships": {"206": 30}},
        "4": {"coordinates": "3:52:5", "ships": {"206": 29}}, "5": {"coordinates": "5:1:1", "ships": {"206": 60}}}})");
    tab.session.workspace().select(ogame::subject::body, GENERATE("1", "2"));
    tab.session.paste("Espionage report from Tin [3:52:4] 01.03.2026 11:00:00\nResources\n9000\n0\n0\n"
                      "Fleets\nLight Fighter 3\nDefence\nRocket Launcher 7");
    const bool simulates = GENERATE(true, false);
    tab.press_labelled(simulates ? "Simulate the battle" : "Find me a fleet (their");
    CHECK(tab.value("in.from") == "3:50:8");
    CHECK(tab.input(simulates ? "attackers.0.ships" : "ships") == parse_trusted(R"({"206": 30})"));
    CHECK(tab.input("defenders.0.name") == "Tin");
}

TEST_CASE("a raid starts from the nearest planet with cargo ships, and its flight is about that planet") {
    PlayerTab tab("ogame.raids", R"({"planets": {"1": {"coordinates": "1:10:5", "ships": {"203": 20}},
        "2": {"name": "Near", "coordinates": "3:50:8", "ships": {"203": 1}}, "3": {"coordinates": "3:52:5"}}})");
    tab.session.paste(
        "Espionage report from Tin [3:52:4] 01.03.2026 11:00:00\nFrom: Fleet Command\n"
        "Metal: 100,000 Crystal: 0 Deuterium: 0\nLoot: 50%\nFleets: 0 Defence: 0\nMore details");
    CHECK(tab.session.ui_state().paste_remarks.empty());
    CHECK(has_text(tab.node("answer.summary").child(app::Role::Notice)->label, "at 3:50:8 you have 1."));
    tab.press_labelled("Fly there");
    CHECK(tab.value("subject.planet") == "Near [3:50:8]");
    CHECK(tab.value("in.from") == "3:50:8");
}

TEST_CASE("of a planet and its moon, a raid flies from the one with the cargo ships") {
    PlayerTab tab("ogame.raids", R"({"planets": {"1": {"coordinates": "3:50:8", "ships": {"203": 20}},
        "2": {"name": "Luna", "coordinates": "3:50:8", "moon": true, "ships": {"207": 200}}}})");
    tab.session.workspace().select(ogame::subject::body, "2");
    tab.session.paste("Espionage report from Tin [3:52:4] 01.03.2026 11:00:00\nResources\n90000\n0\n0\n"
                      "Fleets\nDefence\n");
    tab.press("figure.0.row.0");
    CHECK(tab.value("subject.planet") == "Planet 1 [3:50:8]");
}

TEST_CASE("a strike stays where it was planned from, until it is handed another battle") {
    PlayerTab tab("ogame.battle", R"({"planets": {"1": {"coordinates": "1:1:1", "ships": {"206": 5}},
        "2": {"coordinates": "1:9:1", "ships": {"206": 7}}}})");
    const auto time_strike = [&tab] {
        tab.host.work(tab.session);
        tab.press("action.1");
    };
    tab.enter("to", "1:2:3");
    time_strike();
    tab.open("ogame.battle");
    tab.pick("planet", "2");
    tab.open("ogame.strike");
    CHECK(tab.input("from") == "1:1:1");
    tab.open("ogame.battle");
    time_strike();
    CHECK(tab.input("from") == "1:9:1");
    CHECK(tab.input("attackers.0.ships.206") == 7);
}

TEST_CASE("edited attackers are warned of on a planet that lacks their ships, but not in a link") {
    PlayerTab tab("ogame.battle", R"({"planets": {"1": {"coordinates": "1:1:1", "ships": {"206": 50}},
        "2": {"coordinates": "1:1:2", "ships": {"206": 10}}, "3": {}}, "fleets": {"1": {"ships": {"206": 99}}}})");
    tab.enter("attackers.0.ships.206", "40");
    tab.host.work(tab.session);
    CHECK(tab.warnings().empty());
    tab.pick("planet", "2");
    tab.host.work(tab.session);
    CHECK(has_text(tab.warnings(), "Missing: 30"));
    tab.pick("planet", "3");
    tab.host.work(tab.session);
    CHECK(has_text(tab.warnings(), "Missing: 40"));
    tab.press("share");
    tab.session.open_link(tab.host.clipboard);
    tab.host.work(tab.session);
    CHECK(tab.warnings().empty());
}

TEST_CASE("allies go along into the fleet search and back") {
    PlayerTab tab("ogame.battle", R"({"player_name": "Ann", "planets": {"1": {"ships": {"206": 5}}}})");
    tab.session.workspace().append({"inputs", "attackers"}, {{"name", "Orion"}, {"ships", {{"207", 3}}}});
    tab.host.work(tab.session);
    tab.press_labelled("Find me a fleet");
    tab.host.work(tab.session);
    CHECK(tab.input("allies").size() == 1);
    tab.press("figure.0.action.0");
    CHECK(tab.address() == "ogame.battle");
    CHECK(tab.input("attackers.0.name") == "Ann");
    CHECK(tab.input("attackers.1.name") == "Orion");
    CHECK(tab.input("attackers.1.ships.207") == 3);
}

TEST_CASE("a matchup opens the duel of the loadout and the opponent that were chosen") {
    PlayerTab tab("hexstats.matchups", R"({"loadouts": {"1": {"name": "Weak", "attack_damage": 2},
        "2": {"name": "Strong", "attack_damage": 9}, "3": {"name": "Ann", "opponent": true, "attack_damage": 5},
        "4": {"name": "Bob", "opponent": true, "attack_damage": 5}}})");
    tab.press("figure.0.row.0");
    CHECK(tab.node("row.1").label == "Duel against Bob");
    tab.press("row.1");
    CHECK(tab.value("subject.me") == "Strong");
    CHECK(tab.value("subject.opponent") == "Bob");
}

TEST_CASE("the example's operation is in time at every hour of the day") {
    for (int hour = 0; hour < 24; ++hour) {
        MemoryStorage storage;
        Tab tab(storage);
        tab.host.now = "2031-07-01T" + two_digits(hour) + ":30:00Z";
        tab.open("grepolis.operation");
        CHECK(tab.result("late_commands") == "0");
        tab.open("grepolis.incoming");
        CHECK(tab.input("now") == tab.host.now);
        CHECK(tab.result("colony_ship_fits") == "yes");
    }
}

TEST_CASE("an unused tab starts with the battle, and a used one stays as it was left") {
    PlayerTab tab("ogame.battle", R"({"planets": {"1": {"coordinates": "1:1:1", "ships": {"206": 5}}}})");
    for (const char* target : {"1:2:3", "1:4:5"}) {
        tab.open("ogame.battle");
        tab.enter("to", target);
        tab.host.work(tab.session);
        tab.press("tab.ogame.strike");
        CHECK(tab.input("to") == "1:2:3");
    }
}

TEST_CASE("attacks on one town gather in its operation, and another town starts anew") {
    PlayerTab tab("grepolis.attack", R"({"attacker_points": 1000, "towns": {
        "1": {"name": "A", "x": 500, "y": 500, "units": {"light_ship": 5}},
        "2": {"name": "B", "x": 510, "y": 500, "units": {"light_ship": 7}}}})");
    const auto attack = [&tab](const char* town, const char* target) {
        tab.open("grepolis.attack");
        tab.pick("town", town);
        for (const auto& [input, text] :
             {std::pair("to_town", target), {"to_x", "505"}, {"to_y", "505"}, {"defender_points", "900"}}) {
            tab.enter(input, text);
        }
        tab.press_labelled("Time an operation");
    };
    attack("1", "Troy");
    tab.enter("arrival", "20:00");
    attack("2", "Troy");
    CHECK(tab.input("arrival") == "20:00");
    CHECK(tab.input("commands.0.attackers.light_ship") == 5);
    CHECK(tab.input("commands.1.attackers.light_ship") == 7);
    attack("1", "Argos");
    CHECK(tab.input("commands").size() == 1);
    CHECK(tab.input("arrival").is_null());
}

TEST_CASE("a shortage is covered without the energy that a Deathstar once needed") {
    PlayerTab tab("ogame.goal", one_planet);
    tab.enter("item", "214");
    tab.press("action.0");
    CHECK(tab.input("least_energy") == 300'000);
    tab.open("ogame.production");
    tab.press("action.0");
    CHECK(tab.address() == "ogame.energy");
    CHECK(tab.input("least_energy").is_null());
}

TEST_CASE("a Grepolis target opens with nothing of the last city, and no verdict") {
    PlayerTab tab("grepolis.attack",
                  R"({"attacker_points": 9000, "towns": {"1": {"units": {"slinger": 50}}}})");
    tab.enter("defenders.swordsman", "100");
    tab.enter("wall", "20");
    tab.open("grepolis.targets");
    tab.type("in.targets", "Hera 7000 1");
    tab.press_labelled("Hera");
    CHECK(tab.input("defender_points") == 7000);
    CHECK(tab.input("defenders").is_null());
    CHECK(tab.input("wall").is_null());
    CHECK(tab.value("out.prospect").find("nknown") != std::string::npos);
}

TEST_CASE("swapping sides twice gives the first battle") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.battle");
    tab.enter("runs", "1");
    const Json defenders = tab.input("defenders");
    const Json attackers = tab.input("attackers");
    for (int swap = 0; swap < 2; ++swap) {
        tab.host.work(tab.session);
        tab.press_labelled("Swap sides");
    }
    CHECK(tab.input("defenders") == defenders);
    CHECK(tab.input("attackers") == attackers);
}

TEST_CASE("a stale answer has nothing to press") {
    PlayerTab tab("ogame.next", one_planet);
    REQUIRE(find_labelled(tab.session.page(), "Mark as built") != nullptr);
    tab.type("in.length", "many");
    CHECK(tab.node("answer.summary").stale);
    CHECK(find_labelled(tab.session.page(), "Mark as built") == nullptr);
    CHECK_FALSE(static_cast<bool>(tab.node("figure.0.row.0").act));
}

TEST_CASE("a solved value lies over the account until it is kept or dropped") {
    PlayerTab tab("ogame.production", one_planet);
    tab.press("out.energy_balance");
    tab.press("menu.solve");
    tab.press("choice.satellites");
    tab.type("solve.target", "0");
    tab.host.work(tab.session);
    tab.press("solve.use");
    const Json solved = tab.input("satellites");
    CHECK(solved > 0);
    CHECK(tab.node("trial").label.find(write_json(solved)) != std::string::npos);
    tab.open("ogame.energy");
    CHECK(tab.input("satellites").is_null());

    tab.open("ogame.production");
    const bool keep = GENERATE(true, false);
    tab.press(keep ? "trial.keep" : "trial.drop");
    CHECK_FALSE(tab.has("trial"));
    tab.open("ogame.energy");
    CHECK(tab.input("satellites") == (keep ? solved : Json()));
}

TEST_CASE("a trial goes with the planet that it was on") {
    PlayerTab tab("ogame.production", R"({"planets": {"1": {"name": "Lost"}, "2": {"name": "Kept"}}})");
    tab.session.workspace().set_all({{path_of("inputs.satellites"), 5}}, Intent::Try);
    tab.open("ogame.empire");
    tab.press("in.planets.0.remove");
    tab.open("ogame.production");
    CHECK_FALSE(tab.has("trial"));
    CHECK(tab.value("subject.planet") == "Kept");
}

TEST_CASE("a link that is kept loses its time, and the page then follows the clock") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link("#ogame.flight?from=1:1:1&to=1:1:2&ships.203=1&now=2026-02-26T08:00:00Z");
    tab.press("visit.keep");
    CHECK(tab.input("now") == tab.host.now);

    const std::string arrival = tab.value("out.arrival");
    tab.host.now = "2026-03-01T12:40:00Z";
    tab.host.work(tab.session);
    CHECK(tab.value("out.arrival") != arrival);
}

TEST_CASE("a link gives every page's answer, without the rest of the account") {
    MemoryStorage storage;
    Tab sender(storage);
    for (const Calculator* calculator : registry().calculators()) {
        INFO(std::string(calculator->id.name));
        sender.open(calculator->id.name);
        sender.press("share");
        const auto linked = read_scenario(read_link(sender.host.clipboard).value(), registry());
        REQUIRE(linked.has_value());
        if (calculator->start == nullptr) {
            CHECK(write_answer(*calculator,
                               calculate(*calculator, linked->inputs, sender.session.answers().dataset()),
                               default_language) ==
                  write_answer(*calculator, *sender.session.answers().current().answer, default_language));
        }
    }
    sender.open("ogame.espionage");
    sender.press("share");
    CHECK(read_link(sender.host.clipboard).value()["inputs"]["research"] ==
          parse_trusted(R"({"106": "10"})"));
    for (const char* unrelated : {"planets", "stock", "economy_speed", "3:222:8"}) {
        CHECK_MESSAGE(sender.host.clipboard.find(unrelated) == std::string::npos, std::string(unrelated));
    }
}

} // namespace
} // namespace vzorce::test::hand_over_test
