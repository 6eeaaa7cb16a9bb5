// Every page reads and edits the one account.
#include "app/tab.h"

#include <doctest/doctest.h>

namespace vzorce::test::account_test {
namespace {

constexpr std::string_view two_planets = R"({"research": {"113": 3, "124": 1}, "planets": {
    "1": {"name": "Home", "coordinates": "1:10:5", "buildings": {"1": 10, "4": 12, "21": 2, "31": 7}},
    "2": {"name": "Colony", "coordinates": "1:20:5", "buildings": {"1": 20, "4": 30, "21": 2, "31": 4}}}})";

TEST_CASE("a planet is the same in the empire and on its own page") {
    PlayerTab tab("ogame.empire", two_planets);
    tab.show_totals();
    tab.press_labelled("Colony");
    CHECK(tab.value("subject.planet").starts_with("Colony"));
    CHECK(tab.value("out.metal") == "4,066"); // 30 + floor(30 × 20 × 1.1^20)
    tab.type("in.buildings.1", "21");

    tab.open("ogame.empire");
    CHECK(tab.value("in.planets.1.buildings.1") == "21");
    tab.show_totals();
    tab.press_labelled("Colony");
    CHECK(tab.value("out.metal") == "4,692"); // 30 + floor(30 × 21 × 1.1^21)
}

TEST_CASE("ticking off the first step moves the plan on, to new colonies too") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.next");
    const std::size_t planets = tab.input("planets").size();
    for (int step = 0; step < 20; ++step) {
        const std::string second = tab.node("figure.0.row.1").children.at(4).label;
        tab.press("figure.0.row.0");
        tab.press("row.1");
        CHECK(tab.node("figure.0.row.0").children.at(4).label == second);
    }
    CHECK(tab.input("planets").size() > planets);
}

TEST_CASE("energy that is marked as built is there on every page") {
    PlayerTab tab("ogame.energy", R"({"use_solar_plant": false, "use_fusion_reactor": false, "planets": {
        "1": {"max_temperature": 40, "buildings": {"1": 20, "21": 1}}}})");
    CHECK(tab.value("out.shortage") == "1,345"); // floor(10 × 20 × 1.1^20), and no reserve of the example's
    tab.press_labelled("Mark as built");
    tab.open("ogame.empire");
    CHECK(tab.input("planets.0.satellites") == 45); // Each makes floor((40 + 140) / 6)
    tab.open("ogame.production");
    CHECK(tab.value("out.energy_balance") == "5");
}

TEST_CASE("income follows the planets, unless the player types their own") {
    PlayerTab tab("ogame.goal", two_planets);
    CHECK(tab.input("hourly_metal") == 808 + 4066);
    tab.open("ogame.production");
    tab.type("in.buildings.1", "0");
    tab.open("ogame.cost");
    CHECK(tab.input("hourly_metal") == 30 + 4066);

    tab.press("section.inputs.1.fold");
    tab.type("in.hourly_metal", "9000");
    tab.open("ogame.goal");
    CHECK(tab.input("hourly_metal") == 9000);
    tab.press("section.inputs.1.fold");
    tab.press("derive.in.hourly_metal");
    CHECK(tab.input("hourly_metal") == 30 + 4066);
}

TEST_CASE("stock grows from when it was typed, up to the storage") {
    PlayerTab tab("ogame.planet", two_planets);
    tab.type("in.stock_metal", "1000");
    tab.host.now = "2026-03-01T14:00:00Z";
    tab.host.work(tab.session);
    CHECK(tab.input("stock_metal") == 1000 + 2 * 808);
    tab.host.now = "2026-03-09T14:00:00Z";
    tab.open("ogame.cost");
    CHECK(tab.input("stock_metal") == 10'000);
}

TEST_CASE("a queue counts down from when its time was typed, and the plan ticks it off") {
    PlayerTab tab("ogame.planet",
                  R"({"planets": {"1": {"buildings": {"1": 10}, "building_queue": {"1": 11}}}})");
    tab.enter("building_queue_seconds", "3h");
    tab.open("ogame.next");
    tab.enter("research_queue_seconds", "5h");
    tab.host.now = "2026-03-01T14:00:00Z";
    tab.open("ogame.planet");
    CHECK(tab.input("building_queue_seconds") == 3600);
    tab.open("ogame.account");
    CHECK(tab.input("research_queue_seconds") == 3 * 3600);

    tab.open("ogame.next");
    CHECK(tab.node("figure.1.row.0").children.at(0).label == "Metal Mine 11");
    CHECK(tab.node("figure.1.row.0").children.at(2).label == "today 16:00:00"); // In Bratislava
    CHECK(tab.node("figure.1.row.1").children.at(2).label == "today 18:00:00");
    tab.press("figure.1.row.0");
    CHECK(tab.input("planets.0.buildings.1") == 11);
    CHECK(tab.node("figure.1.table").children.size() == 2);
}

TEST_CASE("a level that is raised does not change what has been produced, and a tick pays for it") {
    PlayerTab tab("ogame.production",
                  R"({"planets": {"1": {"position": 5, "buildings": {"4": 9}, "stock_metal": 500,
                                                            "stock_metal_seen": 1772348400}}})");
    const auto stock = [&tab] {
        return at(tab.session.workspace().account().json(), path_of("planets.1.stock_metal"));
    };
    // Five hours of the basic 30.
    tab.enter("buildings.1", "5");
    CHECK(stock() == 650);

    tab.open("ogame.next");
    tab.session.workspace().append({"inputs", "pinned"}, {{"item", 1}, {"level", 6}});
    tab.session.refresh();
    tab.press("action.0");
    CHECK(stock() == 650 - 455); // 60 × 1.5⁵
}

TEST_CASE("a day of the plan is ticked off at once") {
    PlayerTab tab("ogame.next", R"({"planets": {"1": {"buildings": {"1": 10, "2": 10, "3": 10, "4": 20},
        "stock_metal": 30000, "stock_crystal": 30000}}, "pinned": [{"item": 1, "level": 11}, {"item": 2, "level": 11}]})");
    tab.enter("length", "1");
    tab.press_labelled("Mark the first day as built (3)");
    CHECK(tab.input("planets.0.buildings.1") >= 11);
    CHECK(tab.input("planets.0.buildings.2") >= 11);
    CHECK(tab.input("empire_metal") < 30'000 - 3459 - 5277); // 60 × 1.5¹⁰ and 48 × 1.6¹⁰
}

TEST_CASE("a step that is started is paid for once, and keeps its queue busy") {
    PlayerTab tab("ogame.next",
                  R"({"planets": {"1": {"buildings": {"1": 10, "2": 10, "3": 10, "4": 20, "31": 1},
        "stock_metal": 3500, "stock_crystal": 1700, "stock_deuterium": 400}},
        "pinned": [{"item": 1, "level": 11}, {"item": 113, "level": 1}]})");
    tab.press_labelled("Mark what starts now as started (2)");
    CHECK(tab.input("planets.0.buildings.1") == 10);
    CHECK(tab.input("empire_metal") == 3500 - 3459);
    CHECK(tab.input("research_queue_seconds") == 1440); // 800 / 2,000 hours
    CHECK(find_labelled(tab.session.page(), "Mark what starts now") == nullptr);

    tab.host.now = "2026-03-01T13:00:00Z";
    tab.open("ogame.planet");
    CHECK(tab.input("building_queue_seconds") == 6225 - 3600); // (3,459 + 864) / 2,500 hours
    const Json stock = tab.input("stock_metal");
    tab.open("ogame.next");
    tab.press("figure.1.row.1");
    CHECK(tab.input("planets.0.buildings.1") == 11);
    CHECK(tab.input("empire_metal") == stock);
}

TEST_CASE("a day that is ticked off includes what was started before") {
    PlayerTab tab("ogame.next", R"({"planets": {"1": {"buildings": {"1": 10, "2": 10, "3": 10, "4": 20},
        "stock_metal": 3500, "stock_crystal": 900}}, "pinned": [{"item": 1, "level": 11}, {"item": 2, "level": 11}],
        "left_out": [{"item": 1, "level": 11}]})");
    tab.press_labelled("Mark what starts now as started (1)");
    tab.press_labelled("Mark the first day as built");
    CHECK(tab.input("planets.0.buildings.1") == 11);
    CHECK(tab.input("planets.0.building_queue").is_null());
}

TEST_CASE("a colony's research can be started by itself, and the colony waits for it") {
    PlayerTab tab("ogame.next",
                  R"({"research": {"106": 4, "113": 1, "117": 3}, "planets": {"1": {"ships": {"208": 1},
        "buildings": {"1": 16, "2": 14, "3": 12, "4": 20, "31": 3},
        "stock_metal": 4000, "stock_crystal": 8000, "stock_deuterium": 4000}}})");
    tab.press_labelled("Mark what starts now as started (1)");
    CHECK(tab.input("research_queue.124") == 1);
    CHECK(tab.input("research_queue_seconds") == 3 * 3600); // 12,000 / 4,000 hours
    CHECK(tab.input("planets").size() == 1);
    CHECK(tab.value("out.founding") == "Your Colony Ship");
    CHECK(tab.value("out.first_at") == "today 16:00:00");
}

TEST_CASE("a planet without a name has one number, whatever moons come before it") {
    PlayerTab tab("ogame.next", R"({"planets": {"1": {"buildings": {"1": 30, "2": 30, "3": 30, "4": 40}},
        "2": {"moon": true}, "3": {"buildings": {"4": 20}}}})");
    CHECK(tab.value("out.where") == "Planet 2");
    tab.open("ogame.empire");
    CHECK(tab.node("in.planets.2.remove").label == "Remove: Planet 2");
    tab.open("ogame.cost");
    tab.pick("planet", "3");
    CHECK(tab.value("subject.planet") == "Planet 2");
}

TEST_CASE("a plan that saves up more than the stores hold offers the store that it needs") {
    PlayerTab tab("ogame.next",
                  R"({"planets": {"1": {"name": "Home", "buildings": {"1": 15, "2": 15, "4": 20}}},
        "pinned": [{"item": 1, "level": 16}]})");
    tab.enter("length", "1");
    CHECK(has_text(tab.warnings(), "before you have saved for Metal Mine 16 (Home)"));
    // It costs 26,273, and the store's levels hold 10,000, 20,000 and 40,000.
    tab.press_labelled("Pin Metal Storage 2 on Home");
    CHECK(tab.value("out.first").starts_with("Metal Storage"));
    CHECK_FALSE(has_text(tab.warnings(), "Metal Mine 16"));
}

TEST_CASE("stores need not hold a whole run of levels, nor a stock that may lie elsewhere") {
    PlayerTab tab(
        "ogame.next",
        GENERATE(
            // Levels 1 to 13 cost 23,000 together, and the last 7,784.
            R"({"planets": {"1": {"buildings": {"4": 20}}}, "pinned": [{"item": 1, "level": 13}]})",
            R"({"planets": {"1": {"buildings": {"1": 15, "2": 15, "4": 20}}}, "pinned": [{"item": 22, "level": 6}]})",
            // Level 20 costs 133,010.
            R"({"planets": {"1": {"buildings": {"1": 19, "2": 15, "4": 25}}, "2": {"buildings": {"1": 20}},
            "3": {"moon": true, "stock_metal": 120000, "stock_crystal": 40000}}, "pinned": [{"item": 1, "level": 20}]})"));
    tab.enter("length", "1");
    const std::string first = tab.node("figure.0.row.0").children.front().label;
    CHECK_FALSE(has_text(tab.warnings(), "saved for " + first));
}

TEST_CASE("a Colony Ship that is at hand is sent at once, and founding uses it up") {
    PlayerTab tab("ogame.next", R"({"research": {"124": 1}, "planets": {"1": {"ships": {"208": 1},
        "buildings": {"1": 16, "2": 14, "3": 12, "4": 20}}}})");
    CHECK(tab.value("out.founding") == "Your Colony Ship");
    CHECK(tab.value("out.first_at") == "now");
    tab.press_labelled("I have founded the colony");
    CHECK(tab.input("planets").size() == 2);
    CHECK(tab.input("planets.1.buildings").is_null());
    CHECK(tab.input("colony_ships").is_null());
}

TEST_CASE("an empty colony is warned of only until its page has been pasted") {
    for (const bool pasted : {false, true}) {
        PlayerTab tab("ogame.next", R"({"planets": {"1": {"buildings": {"1": 5}}, "2": {"name": "New"}}})");
        tab.session.workspace().set_in_account(path_of("planets.2.supplies_seen"),
                                               pasted ? Json(1772348400) : Json());
        tab.session.refresh();
        CHECK(has_text(tab.warnings(), "New has no Metal Mine") != pasted);
    }
}

TEST_CASE("the empire's sheet shows the stock as it has grown, and what is typed there grows from then") {
    PlayerTab tab(
        "ogame.empire",
        R"({"planets": {"1": {"position": 5, "stock_metal": 500, "stock_metal_seen": 1772348400}}})");
    CHECK(tab.value("in.planets.0.stock_metal") == "650"); // Five hours of the basic 30
    tab.type("in.planets.0.stock_metal", "100");
    tab.host.now = "2026-03-01T14:00:00Z";
    tab.open("ogame.planet");
    CHECK(tab.input("stock_metal") == 160);
}

TEST_CASE("a build order's goal stays with its planet while the order is followed") {
    PlayerTab tab("ogame.build_order", two_planets);
    tab.enter("goal.1", "12");
    tab.host.work(tab.session);
    tab.press_labelled("Follow this order");
    tab.pick("planet", "2");
    CHECK(tab.input("goal").is_null());
    tab.pick("planet", "1");
    tab.host.work(tab.session);
    tab.press_labelled("Stop following");
    CHECK(tab.input("goal.1") == 12);
}

TEST_CASE("a new planet inherits nothing from the one that was removed before it") {
    PlayerTab tab("ogame.flight", two_planets);
    tab.pick("planet", "2");
    tab.type("in.from", "9:9:9");
    tab.open("ogame.production");
    tab.session.workspace().set_all({{path_of("inputs.satellites"), 5}}, Intent::Try);
    if (GENERATE(true, false)) {
        tab.open("ogame.empire");
        tab.press("in.planets.1.remove");
    } else {
        tab.open("ogame.planet");
        tab.press("subject.planet");
        tab.press("subject.remove");
    }
    tab.open("ogame.planet");
    tab.press("subject.planet");
    tab.press("subject.add");
    tab.enter_name("Fresh");
    tab.open("ogame.flight");
    CHECK(tab.value("subject.planet") == "Fresh");
    CHECK(tab.value("in.from").empty());
    tab.open("ogame.production");
    CHECK_FALSE(tab.has("trial"));
}

TEST_CASE("the build order goes on from the row that is marked as built") {
    PlayerTab tab("ogame.build_order", R"({"planets": {"1": {"stock_metal": 5000, "stock_crystal": 5000}}})");
    tab.enter("goal.1", "3");
    tab.host.work(tab.session);
    tab.press("figure.0.row.1");
    tab.press("row.0");
    tab.host.work(tab.session);
    CHECK(tab.input("buildings.1") == 2);
    CHECK(tab.input("stock_metal") == 5000 - 60 - 90); // The seconds that they take earn less than one
    CHECK(tab.value("out.first") == "Metal Mine 3");
}

TEST_CASE("a tick takes what its planet lacks from the others") {
    PlayerTab tab(
        "ogame.next",
        R"({"planets": {"1": {"name": "A", "stock_metal": 1000}, "2": {"name": "B", "buildings": {"4": 5}, "stock_metal": 10}},
        "pinned": [{"item": 1, "level": 1, "planet": "B"}]})");
    tab.press("action.0");
    const Json& planets = member(tab.session.workspace().account().json(), "planets");
    CHECK(at(planets, path_of("2.stock_metal")) == 0);
    CHECK(at(planets, path_of("1.stock_metal")) == 1000 - (60 - 10));

    tab.press_labelled("Remove finished pins (1)");
    CHECK(tab.input("pinned").empty());
}

TEST_CASE("the plan settles with a Colony Ship that the player has, and the tick uses it up") {
    PlayerTab tab("ogame.next", R"({"research": {"124": 1},
        "planets": {"1": {"buildings": {"1": 15, "2": 13, "3": 11, "4": 20}, "ships": {"208": 1}}}})");
    tab.press_labelled("Your Colony Ship");
    tab.press("row.1");
    CHECK(tab.input("planets").size() == 2);
    CHECK(at(tab.session.workspace().account().json(), path_of("planets.1.ships.208")) == 0);
}

TEST_CASE("a level that is marked as built leaves the stock that the planet has by its end") {
    // Under the classic rules a Robotics Factory takes (400 + 120) / 2,500 hours, in which the basic 20 metal
    // an hour make 4.
    PlayerTab tab(
        "ogame.build_order",
        R"({"ruleset": "classic", "planets": {"1": {"stock_metal": 400, "stock_crystal": 120, "stock_deuterium": 200}}})");
    tab.enter("goal.14", "1");
    tab.host.work(tab.session);
    tab.press("figure.0.row.0");
    tab.press("row.0");
    tab.host.work(tab.session);
    CHECK(tab.input("stock_metal") == 4);
    CHECK(tab.node("verdict").label == "You have reached this goal.");
}

TEST_CASE("a build order that the player follows keeps its steps, whatever a new search finds") {
    PlayerTab tab("ogame.build_order",
                  R"({"planets": {"1": {"stock_metal": 500, "stock_crystal": 500}, "2": {}}})");
    const auto steps = [&tab] {
        tab.host.work(tab.session);
        tab.session.page();
        return tab.session.answers().current().answer.value().find("order")->structure;
    };
    tab.enter("goal.14", "2");
    const Json found = *steps();
    tab.press_labelled("Follow this order");
    tab.pick("planet", "2");
    std::ignore = steps();
    CHECK(find_labelled(tab.session.page(), "Stop following") == nullptr);
    tab.pick("planet", "1");
    tab.enter("stock_metal", "9000");
    tab.enter("stock_crystal", "9000");
    CHECK(*steps() == found);

    tab.press("figure.0.row.1");
    tab.press("row.0");
    CHECK(*steps() == Json(found.begin() + 2, found.end()));

    tab.press_labelled("Follow the faster order");
    CHECK(*steps() != Json(found.begin() + 2, found.end()));
    tab.enter("goal.14", "3");
    std::ignore = steps();
    CHECK(find_labelled(tab.session.page(), "Stop following") == nullptr);
}

TEST_CASE("each account has pages of its own, which are copied and deleted with it") {
    PlayerTab tab("ogame.flight", "{}");
    app::Workspace& workspace = tab.session.workspace();
    tab.type("in.to", "1:2:3");
    workspace.add_account("", true);
    tab.session.refresh();
    CHECK(tab.value("in.to") == "1:2:3");
    tab.type("in.to", "4:5:6");
    workspace.remove_account();
    tab.session.refresh();
    CHECK(tab.value("in.to") == "1:2:3");
    workspace.add_account("New");
    tab.session.refresh();
    CHECK(tab.value("in.to").empty());
}

TEST_CASE("a new account gets no page that another tab has left under its id") {
    PlayerTab tab("ogame.flight", "{}");
    tab.storage.texts["page/ogame.flight/2"] = R"({"inputs": {"to": "6:6:6"}})";
    tab.session.workspace().add_account("New");
    tab.session.refresh();
    CHECK(tab.value("in.to").empty());
}

TEST_CASE("with a moon picked, a page that is only for planets is about the moon's planet") {
    PlayerTab tab(
        "ogame.flight",
        R"({"planets": {"1": {"coordinates": "1:1:1"}, "2": {"name": "Beta", "coordinates": "2:2:2"},
        "3": {"coordinates": "2:2:2", "moon": true}}})");
    tab.pick("planet", "3");
    tab.open("ogame.production");
    CHECK(tab.value("subject.planet") == "Beta [2:2:2]");
}

TEST_CASE("the best weapon and the best armour of two loadouts are offered as a third") {
    PlayerTab tab("hexstats.matchups",
                  R"({"loadouts": {"1": {"name": "Axe", "attack_damage": 12, "attack_speed": "1,6"},
        "2": {"name": "Plate", "attack_damage": 1, "attack_speed": 1, "armor": 300},
        "3": {"opponent": true, "attack_damage": 10, "attack_speed": 1.6, "armor": 100}}})");
    CHECK(tab.value("out.mean_win_percent") == "0%"); // 4 hits against 2, and 40 against 8
    tab.press_labelled("Add that as a loadout");
    CHECK(tab.value("out.best_loadout") == "Axe + Plate");
    CHECK(tab.value("out.mean_win_percent") == "100%");

    tab.open("hexstats.weapons");
    tab.press_labelled("Axe");
    CHECK_FALSE(tab.has("trial"));
    tab.open("hexstats.armour");
    tab.press_labelled("Plate");
    CHECK(tab.node("trial.keep").label == "Save to Axe");
}

TEST_CASE("a place that is typed over one planet's goes when another is picked, on any page") {
    PlayerTab tab("ogame.flight",
                  R"({"planets": {"1": {"coordinates": "1:1:1"}, "2": {"coordinates": "2:2:2"}}})");
    tab.type("in.from", "7:7:7");
    tab.open("ogame.production");
    tab.pick("planet", "2");
    tab.open("ogame.flight");
    CHECK(tab.input("from") == "2:2:2");

    tab.type("in.from", "8:8:8");
    tab.press("offers.in.from");
    tab.press("choice.0");
    CHECK(tab.input("from") == "1:1:1");
    CHECK(has_text(tab.value("subject.planet"), "[1:1:1]"));
}

TEST_CASE("a pin's level can be tried out and kept, and the other pins stay") {
    PlayerTab tab(
        "ogame.next",
        R"({"planets": {"1": {"name": "A"}}, "pinned": [{"item": 14, "level": 1}, {"item": 4, "level": 2}]})");
    tab.session.workspace().set_all({{path_of("inputs.pinned.0.level"), 3}}, Intent::Try);
    tab.session.refresh();
    CHECK(tab.input("pinned.0.level") == 3);
    tab.session.workspace().keep_trial();
    CHECK(tab.session.workspace().account().json()["pinned"] ==
          parse_trusted(R"([{"item": 14, "level": 3}, {"item": 4, "level": 2}])"));
}

TEST_CASE("a pinned step belongs to its account") {
    PlayerTab tab("ogame.next", R"({"planets": {"1": {"name": "A"}}})");
    tab.session.workspace().append({"inputs", "pinned"}, {{"item", 14}, {"level", 1}});
    tab.session.workspace().reset();
    CHECK(at(tab.session.workspace().account().json(), path_of("pinned.0.item")) == 14);
    CHECK(tab.input("pinned.0.level") == 1);
}

TEST_CASE("a pinned step offers the player's planets, and stays with the one chosen") {
    PlayerTab tab(
        "ogame.next",
        R"({"planets": {"1": {"name": "A"}, "2": {"name": "B", "coordinates": "1:2:3"}, "3": {"name": "C"}}})");
    tab.session.workspace().append({"inputs", "pinned"}, {{"item", 14}, {"level", 1}});
    tab.session.refresh();
    tab.press("section.inputs.2.fold");
    tab.press("offers.in.pinned.0.planet");
    tab.press("choice.1");
    tab.session.workspace().set_in_account({"planets", "1"}, nullptr);
    tab.session.refresh();
    CHECK(tab.value("out.first") == "Robotics Factory 1");
    CHECK(tab.value("out.where") == "B");
}

TEST_CASE("the research network has the other planets' laboratories") {
    PlayerTab tab("ogame.cost", two_planets);
    CHECK(tab.input("other_labs") == Json::array({4}));
    tab.pick("planet", "2");
    CHECK(tab.input("other_labs") == Json::array({7}));
}

TEST_CASE("lifeform research on all planets counts on each planet's page") {
    PlayerTab tab("ogame.empire", R"({"planets": {"1": {"name": "Mine", "buildings": {"1": 20, "4": 30}},
        "2": {"lifeform_research": {"12207": 10}}, "3": {"lifeform_research": {"12207": 15}}}})");
    tab.show_totals();
    CHECK(tab.node("figure.0.row.0").children.at(1).label == "4,146"); // 30 + 4,036 × (1 + 25 × 0.08 %)
    tab.press_labelled("Mine");
    CHECK(tab.value("out.metal") == "4,146");
}

TEST_CASE("a goal starts from the lifeform level that another page was given") {
    PlayerTab tab("ogame.production", R"({"planets": {"1": {}}})");
    tab.enter("lifeform_research.12207", "20");
    tab.open("ogame.goal");
    tab.enter("item", "12207");
    tab.enter("level", "21");
    CHECK(tab.value("out.purchases") == "1");
}

TEST_CASE("points count all that the player owns, and nothing else") {
    PlayerTab tab("ogame.points", R"({"research": {"113": 1}, "planets": {
        "1": {"buildings": {"15": 1}, "ships": {"204": 10}}, "2": {"buildings": {"22": 1}, "defence": {"401": 5}},
        "3": {"moon": true, "buildings": {"41": 1}, "ships": {"204": 5}}}})");
    CHECK(tab.value("out.points") == "1,752"); // 1.2 + 1,600 + 40 + 1 + 10 + 80 + 20
}

TEST_CASE("the example stays a labelled account of its own, whatever is typed into it") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.production");
    tab.type("in.buildings.1", "40");
    CHECK(tab.has("example"));
    tab.press("example.leave");
    CHECK_FALSE(tab.has("example"));
    for (const Calculator* calculator : registry().calculators()) {
        tab.open(calculator->id.name);
        tab.session.workspace().use_own_account();
        const std::string scenario = write_json(tab.session.workspace().page().scenario);
        CHECK_MESSAGE(scenario.find_first_of("0123456789") == std::string::npos, scenario);
    }
}

TEST_CASE("a new player prices a mine without setting anything up") {
    PlayerTab tab("ogame.cost", "{}");
    CHECK(tab.node("error").tone == Tone::Plain);
    tab.press("in.item");
    tab.press("choice.1");
    tab.type("in.level", "15");
    CHECK(tab.value("out.metal") == "17,515");
}

TEST_CASE("an export that a new player pastes brings only its own values") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.paste("coords;2:30:4|114;0|115;5|203;40");
    tab.press_labelled("Take into my account");
    tab.open("ogame.flight");
    CHECK_FALSE(tab.has("example"));
    CHECK(tab.session.workspace().page().scenario["inputs"] ==
          Json(parse_trusted(R"({"research": {"115": 5}, "from": "2:30:4", "ships": {"203": 40}})")));
}

TEST_CASE("a level of 0 in an export replaces the account's") {
    PlayerTab tab("ogame.paste", R"({"research": {"113": 12, "114": 8}})");
    tab.session.paste("coords;2:30:4|114;0|115;5");
    tab.press_labelled("Take into my account");
    CHECK(tab.input("research") == parse_trusted(R"({"113": 12, "115": 5})"));
}

TEST_CASE("a place or a fleet typed on one page changes only that page") {
    PlayerTab tab("ogame.phalanx", two_planets);
    tab.type("in.from", "9:9:9");
    tab.open("ogame.flight");
    CHECK(tab.value("in.from") == "1:10:5");
}

TEST_CASE("from offers the player's planets, and ships their fleets") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.flight");
    tab.press("offers.in.from");
    tab.press("choice.1");
    CHECK(tab.value("in.from") == "3:224:9");
    tab.press("offers.in.ships");
    CHECK(tab.node("choice.1").label == "Beta");
    tab.press("choice.1");
    CHECK(tab.input("ships") == parse_trusted(R"({"203": 150, "210": 1, "213": 1})"));
}

TEST_CASE("a value of the account reaches the pages that have no field for it") {
    PlayerTab tab("ogame.flight", two_planets);
    tab.enter("collector_cargo_percent", "60");
    for (const char* calculator : {"ogame.battle", "ogame.plunder", "ogame.raids"}) {
        tab.open(calculator);
        CHECK(tab.input("collector_cargo_percent") == 60);
    }
}

TEST_CASE("an invalid value of the account is reported on a page that does not show it") {
    PlayerTab tab("ogame.planet", two_planets);
    tab.type("in.buildings.1", "lots");
    tab.pick("planet", "2");
    CHECK(tab.node("account.error").label.find("Home") != std::string::npos);
    tab.press("account.error.remove");
    CHECK_FALSE(tab.has("account.error"));
}

TEST_CASE("a town gives its place, its army and its share of the points") {
    PlayerTab tab("grepolis.attack",
                  R"({"towns": {"1": {"x": 1, "y": 2, "points": 3000, "units": {"slinger": 5}},
        "2": {"x": 3, "y": 4, "points": 4000, "units": {"horseman": 6}}}})");
    CHECK(tab.input("attacker_points") == 7000);
    tab.pick("town", "2");
    CHECK(tab.input("attackers") == parse_trusted(R"({"horseman": 6})"));
    tab.open("grepolis.travel");
    CHECK(tab.input("from_x") == 3);
}

TEST_CASE("a town has the account's research, unless it has its own") {
    PlayerTab tab("grepolis.travel", R"({"bunks": true, "towns": {"1": {"units": {"slinger": 64}},
                                                                  "2": {"units": {"slinger": 64}}}})");
    tab.enter("distance", "100");
    CHECK(tab.value("out.transports_needed") == "2");
    tab.enter("bunks", "false");
    CHECK(tab.value("out.transports_needed") == "3");
    tab.pick("town", "2");
    CHECK(tab.value("out.transports_needed") == "2");
}

TEST_CASE("taking an opponent into a duel keeps the loadout that I picked") {
    PlayerTab tab("hexstats.duel", R"({"loadouts": {"1": {"attack_damage": 5}, "2": {"attack_damage": 7},
        "3": {"opponent": true}, "4": {"name": "Tank", "opponent": true, "armor": 300}}})");
    tab.pick("me", "2");
    tab.open("hexstats.loadouts");
    tab.press_labelled("Tank");
    CHECK(tab.input("opponent_armor") == 300);
    CHECK(tab.input("attack_damage") == 7);
}

TEST_CASE("the headline of a hit from a jump is the critical one") {
    PlayerTab tab("hexstats.hit", R"({"loadouts": {"1": {"attack_damage": 10}}})");
    CHECK(tab.node("out.damage").on);
    tab.enter("jump", "true");
    CHECK_FALSE(tab.node("out.damage").on);
    CHECK(tab.node("out.critical_damage").on);
}

TEST_CASE("a loadout is the same on every page, for the player and for an opponent") {
    PlayerTab tab("hexstats.hit", "{}");
    tab.type("in.attack_damage", "10");
    tab.type("in.armor", "100");
    tab.open("hexstats.duel");
    CHECK(tab.input("attack_damage") == 10);
    CHECK(tab.input("opponent_armor") == 100);
    CHECK(tab.input("armor").is_null());

    tab.press("subject.opponent");
    tab.press("subject.add");
    tab.enter_name("Tank");
    tab.type("in.opponent_armor", "300");
    tab.open("hexstats.hit");
    CHECK(tab.value("subject.opponent") == "Tank");
    CHECK(tab.value("out.damage") == "2.5");
}

} // namespace
} // namespace vzorce::test::account_test
