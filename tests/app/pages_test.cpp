// The first visit, the overviews, verdicts, the empire's sheet and times as a player says them.
#include "app/tab.h"
#include "support/generator.h"

namespace vzorce::test::app_pages_test {
namespace {

constexpr std::string_view short_of_all = R"({"planets": {
    "1": {"name": "Full", "buildings": {"1": 10, "4": 20}, "stock_metal": 10000},
    "2": {"name": "Dark", "buildings": {"1": 20, "22": 9}, "supplies_seen": 1771000000},
    "3": {"name": "Moon", "moon": true, "buildings": {"41": 1}}}})";

TEST_CASE("a first visit saves nothing, and each way in leads to its account") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.press("welcome.grepolis");
    CHECK(tab.address().empty());
    CHECK(app::Store(storage).documents().empty());

    tab.press("way.example");
    CHECK(tab.address() == "grepolis");
    CHECK(tab.has("example"));
    CHECK(Tab(storage).address() == "grepolis");

    tab.session.open_link("#/");
    tab.press("way.type");
    CHECK(tab.address() == "grepolis.account");
    CHECK_FALSE(tab.has("example"));
}

TEST_CASE("every example has a verdict, and every tile of the example something to quote") {
    MemoryStorage storage;
    Tab tab(storage);
    for (const Game* game : registry().games) {
        for (const Calculator& calculator : game->calculators) {
            tab.open(calculator.id.name);
            tab.host.work(tab.session, 8);
            tab.session.refresh();
            const bool is_searching =
                tab.has("stop") && is_search(calculator); // It may have nothing to say yet
            CHECK_MESSAGE((tab.has("verdict") || is_searching), std::string(calculator.id.name));
        }
        tab.session.open(game->id);
        tab.session.refresh();
        for (const app::Node& tile : tab.node("tiles").children) {
            CHECK_MESSAGE(tile.children.front().tone != Tone::Muted, tile.label);
        }
    }
}

TEST_CASE("the overview names full stores, shortages and old numbers, and follows an edit") {
    PlayerTab tab("ogame.empire", short_of_all);
    const auto first_row = [&tab](const char* table, std::size_t column) {
        return tab.node(table).children.at(1).children.at(column).label;
    };
    tab.press("open.ogame");
    CHECK(first_row("tile.4.table", 0) == "Full");
    CHECK(first_row("tile.4.table", 2) == "full"); // A store of level 0 holds 10,000
    CHECK(first_row("tile.5.table", 0) == "Dark");
    CHECK(first_row("tile.5.table", 1) == "1,345"); // floor(10 × 20 × 1.1^20)
    CHECK(first_row("tile.6.table", 1) == "15");    // From 13 February to 1 March, less some hours

    tab.press("tile.0");
    tab.type("in.planets.1.buildings.4", "30");
    tab.press("open.ogame");
    CHECK_FALSE(tab.has("tile.5.table"));
}

TEST_CASE("the empire's sheet has moons too, which produce nothing, and its keys pass over empty cells") {
    PlayerTab tab("ogame.empire", short_of_all);
    CHECK(tab.value("out.crystal") == "30"); // The basic income of two planets
    CHECK_FALSE(tab.has("in.planets.2.buildings.1"));
    tab.session.step("in.planets.2.coordinates", -1);
    CHECK(tab.session.focus_request().id == "in.planets.2.buildings.22");
    tab.session.move_across("in.planets.1.buildings.1", -1);
    CHECK(tab.session.focus_request().id == "in.planets.0.buildings.1");

    tab.press("sheet.tabs.1");
    CHECK(tab.value("in.planets.2.buildings.41") == "1");
    CHECK_FALSE(tab.has("in.planets.0.buildings.41"));
}

TEST_CASE("a new planet in the sheet is empty, and an invalid cell brings its tab back") {
    PlayerTab tab("ogame.empire", R"({"planets": {"1": {"name": "Colony", "coordinates": "1:2:3"},
        "2": {"name": "Colony", "coordinates": "1:2:9", "ships": {"214": 10}}}})");
    CHECK(tab.node("sheet").children.front().children.back().label == "Colony 1:2:9");
    tab.show_totals();
    tab.press("add.in.planets");
    CHECK(tab.input("planets.2").empty());

    tab.type("in.planets.2.max_temperature", "abc");
    tab.press("sheet.tabs.4");
    CHECK_FALSE(tab.node("in.planets.2.max_temperature").error.empty());
}

TEST_CASE("the empire adds a moon as such, on a phone too, and gives it no column where it has nothing") {
    for (const bool narrow : {false, true}) {
        PlayerTab tab("ogame.empire", R"({"planets": {"1": {}}})");
        tab.session.set_narrow(narrow);
        tab.press("add.in.planets.moon");
        CHECK(tab.input("planets.1.moon") == true);
        CHECK(tab.node("in.planets.1.remove").label == "Remove: Moon 1");
        CHECK(tab.value("out.crystal") == "15");
        tab.session.set_narrow(false);
        tab.press("sheet.tabs.2");
        CHECK(tab.node("sheet").children.front().children.size() == 1);
    }
}

TEST_CASE("the raid list sends nobody to a defended target or to their own planet") {
    PlayerTab tab("ogame.raids", R"({"planets": {"1": {"coordinates": "1:2:3"}}})");
    tab.session.paste(
        "Espionage report from Home [1:2:3] 01.03.2026 11:00:00\nMetal: 900000 Crystal: 0 Deuterium: 0\n\n"
        "Espionage report from Fort [1:2:4] 01.03.2026 11:00:00\nMetal: 5000 Crystal: 0 Deuterium: 0\n"
        "Fleets: 0 Defence: 320,000\n");
    CHECK(tab.node("verdict").label == "1:2:4 pays best, but it is defended: simulate the battle first.");
}

TEST_CASE("the overview checks each planet's safety in turn, and agrees with that planet's page") {
    PlayerTab tab("ogame.defence_plan", R"({"planets": {
        "1": {"name": "Bare", "coordinates": "1:1:1"},
        "2": {"name": "Rich", "coordinates": "1:1:2", "buildings": {"22": 9}, "stock_metal": 8000}}})");
    tab.enter("ships.202", "1");
    tab.press("open.ogame");
    CHECK(tab.node("tile.3").children.back().label == "Checking 1 of 2…");
    for (int planet = 0; planet < 2; ++planet) {
        tab.host.work(tab.session);
    }
    const auto first_row = [&tab](std::size_t column) {
        return tab.node("tile.3.table").children.at(1).children.at(column).label;
    };
    CHECK(tab.node("tile.3.table").children.size() == 3);
    CHECK(has_text(first_row(0), "Rich"));
    CHECK(first_row(2) == "4,000"); // Half of the stock, which one Small Cargo holds
    const std::string fix = first_row(1);

    tab.press("survey.2");
    tab.host.work(tab.session);
    CHECK(tab.value("subject.planet") == "Rich [1:1:2]");
    CHECK(fix == "Defence for " + tab.value("out.cost"));
}

TEST_CASE("the overview names a fleet save where that is enough") {
    PlayerTab tab(
        "ogame.defence_plan",
        R"({"planets": {"1": {"ships": {"203": 4}, "buildings": {"22": 9}, "stock_metal": 90000}}})");
    tab.enter("ships.206", "20");
    tab.enter("away_hours", "0");
    tab.press("open.ogame");
    tab.host.work(tab.session);
    CHECK(tab.node("survey.1").children.at(1).label == "Fleet save");

    tab.press("survey.1");
    tab.host.work(tab.session);
    tab.press_labelled("Count on a fleet save");
    tab.press("open.ogame");
    tab.host.work(tab.session);
    CHECK(tab.node("survey.1").children.at(1).label == "Your fleet save is enough");
    CHECK(at(tab.session.workspace().account().json(), path_of("planets.1.ships.203")) == 4);
}

TEST_CASE(
    "a planned defence that is marked as built is paid for, makes the planet safe and changes no raider") {
    PlayerTab tab(
        "ogame.defence_plan",
        R"({"research": {"115": 6}, "planets": {"1": {"buildings": {"22": 9}, "stock_metal": 90000}}})");
    tab.host.work(tab.session);
    const Json raider = tab.input("raider_points");
    tab.press_labelled("Mark as built");
    tab.host.work(tab.session);
    CHECK(tab.input("metal") == 90'000 - 2000 * tab.input("home_defence.401").get<Amount>());
    CHECK(tab.input("raider_points") == raider);
    CHECK(tab.value("out.cost") == "0");
}

TEST_CASE(
    "the guessed raider has the player's largest silo full of missiles, from the level that can build them") {
    PlayerTab tab("ogame.defence_plan", R"({"planets": {"1": {"buildings": {"44": 3}}, "2": {}}})");
    CHECK(tab.input("missiles").is_null());
    tab.session.workspace().set_in_account(path_of("planets.2.buildings.44"), 6);
    tab.session.refresh();
    CHECK(tab.input("missiles") == 30);
}

TEST_CASE("what is typed about one planet's safety holds for no other") {
    PlayerTab tab("ogame.defence_plan", R"({"planets": {
        "1": {"name": "Fort", "buildings": {"22": 9}, "stock_metal": 8000},
        "2": {"name": "Bare", "buildings": {"22": 9}, "stock_metal": 8000}}})");
    tab.enter("ships.202", "1");
    tab.enter("home_defence.401", "50");
    tab.enter("growth_metal", "777");
    CHECK(at(tab.session.workspace().account().json(), path_of("planets.1.defence.401")) == "50");

    tab.press("open.ogame");
    for (int planet = 0; planet < 2; ++planet) {
        tab.host.work(tab.session);
    }
    const auto& rows = tab.node("tile.3.table").children;
    CHECK(has_text(rows.at(1).children.at(0).label, "Bare"));
    CHECK(rows.at(1).children.at(2).label == "4,000");
    CHECK(rows.at(2).children.at(1).label == "None needed");

    tab.press("tile.3");
    tab.pick("planet", "2");
    CHECK(tab.input("home_defence.401").is_null());
    CHECK(tab.input("growth_metal") != 777);
}

TEST_CASE("a link's countdown has run since it was shared") {
    PlayerTab tab("grepolis.operation", "{}");
    tab.session.visit(
        parse_trusted(R"({"calculator": "grepolis.operation", "inputs": {"now": "2026-03-01T09:00:00Z",
        "arrival": "2026-03-01 12:30Z", "commands": [{"travel_seconds": 600}]}})"));
    CHECK(tab.value("out.countdown_seconds") == "20m");
}

TEST_CASE("a countdown runs by the second in its last hour, and a battle is not run again for it") {
    PlayerTab tab("grepolis.operation", "{}");
    tab.session.workspace().set(
        {"inputs"},
        parse_trusted(R"({"arrival": "2026-03-01 12:30Z", "commands": [{"travel_seconds": 600}]})"));
    const auto after = [&tab](const char* time) {
        tab.session.refresh();
        tab.host.work(tab.session);
        tab.host.now = time;
        tab.host.work(tab.session);
        return tab.value("out.countdown_seconds");
    };
    CHECK(after("2026-03-01T12:00:01Z") == "19m 59s");

    tab.open("ogame.strike");
    tab.start_account();
    tab.session.workspace().set({"inputs"},
                                parse_trusted(R"({"land_at": "2026-03-01 12:30Z", "to": "1:1:2", "runs": 10,
        "attackers": [{"from": "1:1:1", "ships": {"210": 1}}], "defenders": [{"defence": {"401": 1}}]})"));
    CHECK(after("2026-03-01T12:00:03Z") == "29m 12s"); // The probe flies for 45 seconds
    CHECK(tab.host.assigned.empty());
}

TEST_CASE("an empty account's overview claims nothing, and complains of nothing") {
    for (const char* page : {"grepolis.account", "hexstats.loadouts"}) {
        PlayerTab tab(page, "{}");
        tab.session.open(tab.session.workspace().game().id);
        tab.session.refresh();
        CHECK_FALSE(tab.has("account.error"));
        CHECK(tab.node("tile.2").children.front().tone == Tone::Muted);
    }
}

TEST_CASE("the page says today and tomorrow, and what is copied has the date") {
    PlayerTab tab("ogame.flight", R"({"time_zone": "UTC", "planets": {"1": {"coordinates": "1:1:1"}}})");
    tab.enter("to", "1:1:2");
    tab.enter("ships.210", "1");
    tab.enter("departure", "2026-03-01 23:59:30");
    // 10 + 350 × √(1,005,000 / 100,000,000) is 45 seconds.
    CHECK(tab.value("out.arrival") == "tomorrow 00:00:15");
    CHECK(has_text(tab.copy_as("plain"), "2026-03-02 00:00:15"));
}

TEST_CASE("the fleet finder's profit adds up") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.fleet_search");
    tab.host.work(tab.session, 8);
    tab.session.refresh();
    tab.session.page();
    const std::vector<Row> rows =
        std::get<Table>(tab.session.answers().current().answer.value().figures().at(1)).rows;
    double sum = 0;
    for (const Row& row : std::span(rows).first(rows.size() - 1)) {
        sum += row.cells.back().number().value();
    }
    CHECK(std::abs(sum - rows.back().cells.back().number().value()) <= 2); // Each row is rounded
}

} // namespace
} // namespace vzorce::test::app_pages_test
