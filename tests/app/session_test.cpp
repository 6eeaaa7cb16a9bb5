#include "app/tab.h"
#include "core/calculator/link.h"
#include "support/languages.h"

using namespace vzorce;
using namespace vzorce::test;

namespace {

/// The guide's example: 300 000 points against 30 000 give 60 %.
void type_the_guides_example(Tab& tab) {
    tab.type("in.attacker_points", "300k");
    tab.type("in.defender_points", "30 000");
    tab.type("in.defender_cities", "1");
}

} // namespace

TEST_CASE("the answer follows typing, and what was typed stays") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    type_the_guides_example(tab);
    CHECK(tab.value("out.morale_percent") == "60%");
    CHECK(tab.value("in.attacker_points") == "300k");
    CHECK(tab.node("in.attacker_points").hint == "= 300,000");

    tab.session.step("in.defender_cities", 9);
    CHECK(tab.value("in.defender_cities") == "10");
    CHECK(tab.value("out.morale_percent") == "75%");
}

TEST_CASE("each bad input is marked at its field, and the old answer goes stale") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    type_the_guides_example(tab);
    tab.type("in.defender_points", "many");
    tab.type("in.defender_cities", "-1");
    CHECK(tab.node("in.defender_points").error.starts_with("Type a whole number"));
    CHECK(tab.node("in.defender_cities").error.starts_with("Allowed"));
    CHECK(tab.value("out.morale_percent") == "60%");
    CHECK(tab.node("answer.summary").stale);
}

TEST_CASE("the system's language is used until the player picks one") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    tab.host.language = slovak;
    type_the_guides_example(tab);
    CHECK(tab.value("out.morale_percent") == "60\u00a0%");
    tab.press("setting.language.en");
    CHECK(tab.value("out.morale_percent") == "60%");
}

TEST_CASE("search finds an item by its name in another language, and opens its cost") {
    MemoryStorage storage;
    Tab tab(storage, "hexstats.hit");
    tab.type("search", "HVEZDA smrti");
    tab.session.submit("search");
    CHECK(tab.address() == "ogame.cost");
    CHECK(tab.value("in.item") == "Deathstar");
    CHECK(tab.value("out.metal") == "5,000,000");
}

TEST_CASE("undo takes back a field's typing at once, and redo brings it again") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    tab.type("in.defender_cities", "7");
    for (const char* typed : {"1", "12", "123"}) {
        tab.type("in.defender_points", typed);
    }
    tab.press("undo");
    CHECK(tab.value("in.defender_points") == "1500");
    CHECK(tab.value("in.defender_cities") == "7");
    tab.press("redo");
    CHECK(tab.value("in.defender_points") == "123");
}

TEST_CASE("a link holds the account and the time, and opening it saves nothing") {
    MemoryStorage sender_storage;
    Tab sender(sender_storage, "ogame.flight");
    sender.type("in.from", "1:1:1");
    sender.press("share");

    MemoryStorage reader_storage;
    Tab reader(reader_storage, "ogame.flight");
    reader.start_account(R"({"planets": {"1": {"coordinates": "5:5:5"}}})");
    reader.host.now = "2027-01-01T00:00:00Z";

    const auto saved = reader_storage.texts;
    reader.session.open_link(sender.host.clipboard);
    CHECK(reader.result("arrival") == sender.result("arrival"));
    reader.type("in.from", "2:2:2");
    CHECK(reader_storage.texts == saved);
    CHECK(reader.host.address.fragment.starts_with("#ogame.flight?"));

    SUBCASE("leaving it") {
        reader.press("visit.leave");
        CHECK(reader.value("in.from") == "5:5:5");
    }
    SUBCASE("keeping it as a further account") {
        reader.press("visit.keep");
        CHECK(reader.value("in.from") == "2:2:2");
        CHECK(reader.value("account") == "From a link");
        CHECK(reader.input("fleet_speed") == 2);
        reader.press("account");
        reader.press("account.use.1");
        CHECK(reader.input("fleet_speed").is_null());
    }
}

TEST_CASE("nothing done during a visit changes the player's page or account") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.flight");
    tab.start_account(R"({"planets": {"1": {"coordinates": "5:5:5"}}})");
    tab.type("in.to", "4:4:4");
    tab.session.open_link("#ogame.flight?from=1:1:1&to=1:1:2&ships.203=1");
    tab.type("in.to", "1:1:3");
    tab.session.open_link("#ogame.paste?text=coords%3B3:22:1%7C115%3B10");
    tab.press("figure.0.action.0");
    tab.open("ogame.flight");
    CHECK(tab.input("research.115") == 10);
    tab.press("account");
    tab.press("account.use.1");
    CHECK(tab.value("in.to") == "4:4:4");
    CHECK(tab.input("research.115").is_null());
    CHECK(tab.value("in.from") == "5:5:5");
}

TEST_CASE("the player's own page has an address with no data, which opens it as it is now") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    tab.type("in.defender_points", "5k");
    CHECK(tab.host.address.fragment == "#/grepolis.morale");

    Tab bookmark(storage, "ogame.cost");
    bookmark.session.open_link("https://example.org/#/grepolis.morale");
    CHECK_FALSE(bookmark.has("visit"));
    CHECK(bookmark.value("in.defender_points") == "5k");
    bookmark.type("in.defender_points", "6k");
    CHECK(Tab(storage).value("in.defender_points") == "6k");

    bookmark.session.open_link("#/grepolis.moral");
    CHECK(bookmark.node("complaint").label.find("grepolis.morale") != std::string::npos);
}

TEST_CASE("an item that an invalid link gives by name keeps its field") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link("#ogame.flight?from=3:22:1&to=x&ships.Large%20Cargo=120");
    tab.type("in.to", "3:22:2");
    CHECK(tab.value("in.ships.203") == "120");
}

TEST_CASE("a target for a whole result may group its thousands") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link(
        "#ogame.cost?item=14&level=1&solve.input=level&solve.result=metal&solve.at_least=250,000");
    tab.host.work(tab.session);
    CHECK(tab.value("solve.value") == "11"); // 400 × 2^10 = 409 600
}

TEST_CASE("a broken link gets a notice, and an input that no field shows can be removed") {
    MemoryStorage storage;
    Tab tab(storage, "hexstats.hit");
    tab.session.open_link("#grepolis.moral");
    CHECK(tab.node("complaint").label.find("grepolis.morale") != std::string::npos);
    tab.session.open_link("#hexstats.hit?attack_damage=10&armor=100&armour=5");
    tab.press("error.remove");
    CHECK(tab.value("out.damage") == "5");
}

TEST_CASE("a pin keeps its values when the open scenario changes") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link("#hexstats.hit?attack_damage=10&armor=100");
    tab.press("pin");
    tab.type("in.armor", "300");
    const auto& input = tab.node("compare.row.0").children;
    CHECK(input[0].label + '|' + input[1].label + '|' + input[2].label == "Armor|300|100");
    const auto& result = tab.node("compare.row.1").children;
    CHECK(result[1].label + '|' + result[2].label == "2.5 (−2.5)|5");
}

TEST_CASE("a comparison of rule sets follows the other inputs") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link("#ogame.cost?item=22&level=1");
    tab.press("more");
    tab.press("menu.compare.classic");
    tab.type("in.level", "2");
    const auto& metal = tab.node("compare.row.1").children;
    CHECK(metal[1].label + '|' + metal[2].label == "2,000 (−2,000)|4,000");
}

TEST_CASE("solving and sweeping start from a result, and their values can be applied") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link("#ogame.moon_destruction?diameter=8000&deathstars=1");
    tab.press("out.moon_percent");
    tab.press("menu.solve");
    tab.press("choice.deathstars");
    tab.type("solve.target", "50 %");
    tab.host.work(tab.session);
    CHECK(tab.value("solve.value") == "23"); // (50 / (100 − √8000))² = 22.4
    tab.press("solve.use");
    CHECK(tab.value("in.deathstars") == "23");

    tab.press("out.moon_percent");
    tab.press("menu.sweep");
    tab.press("choice.diameter");
    tab.host.work(tab.session);
    tab.session.pick("sweep.plot", {8836, 0});
    CHECK(tab.value("out.fleet_loss_percent") == "47%"); // √8836 / 2
}

TEST_CASE("a battle shows results as they come, can be stopped, and restarts on a change") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link("#ogame.battle?attackers~0.ships.207=3&defenders~0.defence.401=1&runs=100000");
    tab.host.work(tab.session, 6);
    CHECK(tab.value("out.attacker_wins_percent") == "100%");
    tab.press("stop");
    CHECK_FALSE(tab.host.recalled.empty());
    CHECK(tab.has("resume"));

    tab.session.open_link("#ogame.battle?attackers~0.ships.210=1&defenders~0.defence.401=1&runs=50");
    tab.host.work(tab.session);
    CHECK(tab.value("out.attacker_wins_percent") == "0%");
    CHECK_FALSE(tab.has("progress"));
}

TEST_CASE("a pin follows the device's clock, so the time does not show as a difference") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.flight");
    tab.press("pin");
    const std::size_t rows = tab.node("compare.table").children.size();
    tab.host.now = "2026-03-01T13:00:00Z";
    tab.session.refresh();
    CHECK(tab.node("compare.table").children.size() == rows);
    for (const app::Node& row : tab.node("compare.table").children) {
        CHECK(row.children[1].tone != Tone::Strong);
    }
}

TEST_CASE("a link keeps a target that only the player's language reads") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.cost");
    tab.host.language = slovak;
    tab.session.workspace().set(
        {"solve"}, parse_trusted(R"({"input": "level", "result": "seconds", "at_least": "2t"})"));
    tab.session.refresh();
    tab.press("share");
    CHECK(read_link(tab.host.clipboard).value()["solve"]["at_least"] == "1209600"); // Two weeks
}
