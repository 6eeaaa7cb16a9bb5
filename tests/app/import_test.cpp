// Pasting the game's pages and reports, as a player does it.
#include "app/tab.h"
#include "support/files.h"

namespace vzorce::test {
namespace {

/// When the test pages were saved.
constexpr std::string_view noon = "2026-03-01T12:00:00Z";

std::string page(const std::string& file) {
    return read_test_file("pages/" + file);
}

std::string replaced(std::string text, std::string_view old_words, std::string_view new_words) {
    REQUIRE(has_text(text, old_words));
    for (std::size_t start = 0; (start = text.find(old_words, start)) != std::string::npos;
         start += new_words.size()) {
        text.replace(start, old_words.size(), new_words);
    }
    return text;
}

std::string words_of(const app::Node& node) {
    std::string words = node.label + '|' + node.value + '|';
    for (const app::Node& child : node.children) {
        words += words_of(child);
    }
    return words;
}

struct ImportTab : OwnStorage, Tab {
    ImportTab() : Tab(storage, "ogame.cost") {
        host.now = noon;
        host.zone = read_time_zone("UTC")->zone;
        session.refresh();
    }

    void take_in(const std::string& text) {
        session.paste(text);
        press_labelled("Take into my account");
    }

    Json account() { return session.workspace().account().json(); }
    Json stored(std::string_view path) { return at(account(), path_of(path)); }
    bool shows(std::string_view words) { return has_text(words_of(session.page()), words); }
    std::string all_saved() { return write_json(Json(session.workspace().store().documents())); }
};

std::string summary(const std::string& place, const std::string& time,
                    const std::string& rest = "Metal: 90000 Crystal: 0 Deuterium: 0\nFleets: 0 Defence: 0") {
    return "Espionage report from Dune [" + place + "] 01.03.2026 " + time + '\n' + rest + '\n';
}

} // namespace

TEST_CASE_FIXTURE(ImportTab,
                  "a page brings what is being built into the plan, and frees a queue that is idle") {
    start_account(R"({"planets": {"1": {"coordinates": "2:117:7", "shipyard_queue_seconds": 99999}}})");
    host.now = "2026-03-01T12:20:00Z";
    take_in(page("building.html"));
    CHECK(stored("planets.1.shipyard_queue_seconds").is_null());
    open("ogame.next");
    CHECK(words_of(node("figure.1.row.0")) == "Tick it off||Metal Mine 11||Planet 1||today 13:00:00||");
}

TEST_CASE_FIXTURE(ImportTab,
                  "the empire's page has the last word on a queue that had ended, and leaves a busy one") {
    const bool had_ended = GENERATE(true, false);
    const bool shows_level = GENERATE(true, false);
    take_in(page("empire.html"));
    const Amount seen = stored("research_seen").get<Amount>();
    Json values = account();
    const int level = stored("research.113").get<int>() + (shows_level ? 0 : 1);
    values.update({{"research_queue", {{"113", level}}},
                   {"research_queue_seconds", had_ended ? 60 : 7200},
                   {"research_queue_seen", seen - 3600}});
    values["planets"]["1"].update({{"building_queue", {{"1", 50}}},
                                   {"building_queue_seconds", had_ended ? 60 : 7200},
                                   {"building_queue_seen", seen - 3600}});
    values["research"]["113"] = level - 1;
    session.workspace().set_in_account({}, values);
    take_in(page("empire.html"));
    CHECK(stored("research_queue").is_null() == (had_ended && shows_level));
    CHECK(stored("planets.1.building_queue").is_null() == had_ended);
}

TEST_CASE_FIXTURE(ImportTab, "a page fills an empty account with one click, and one undo takes it back") {
    session.paste(page("supplies.html"));
    CHECK(session.calculator().id.name == "ogame.paste");
    CHECK(shows("Metal Mine||0||10|"));
    CHECK(account().empty());

    press_labelled("Take into my account");
    CHECK(stored("planets").size() == 3);
    CHECK(stored("planets.1.buildings") == parse_trusted(R"({"1": 10, "2": 8, "4": 12, "22": 2})"));
    CHECK(stored("planets.1.satellites") == 4);
    CHECK(stored("planets.2.max_temperature") == -110);
    CHECK(stored("planets.3.moon") == true);
    CHECK(stored("class") == "general");
    CHECK(shows("Heimat [2:117:7]||Facilities, Shipyard, Defence||just now"));

    session.undo();
    CHECK(account().empty());
    session.redo();
    open("ogame.production");
    CHECK(input("buildings.1") == 10);
}

TEST_CASE_FIXTURE(ImportTab, "a second import updates the same planets: zero is a value, and unseen stays") {
    start_account(
        R"({"research": {"114": 9, "122": 5}, "planets": {"1": {"name": "Heimat", "buildings": {"3": 7, "14": 4}}}})");
    session.paste(page("supplies.html"));
    take_in(page("research.html"));
    CHECK(stored("research") == parse_trusted(R"({"113": 3, "115": 6, "122": 5})"));
    CHECK(stored("planets.1.buildings") == parse_trusted(R"({"1": 10, "2": 8, "4": 12, "14": 4, "22": 2})"));

    session.workspace().set_in_account(path_of("planets.1.buildings.1"), 11);
    take_in(replaced(page("research.html"), "Eisfeld [4:30:15]", "Eisfeld [5:1:15]"));
    CHECK(stored("planets").size() == 3);
    CHECK(stored("planets.1.buildings.1") == 11);
    CHECK(stored("planets.2.coordinates") == "5:1:15");
}

TEST_CASE_FIXTURE(ImportTab, "a planet that the game no longer lists goes only when asked") {
    take_in(page("supplies.html"));
    const std::string resettled = replaced(page("supplies.html"), "Eisfeld [4:30:15]", "Neuland [5:1:8]");
    take_in(resettled);
    CHECK(stored("planets").size() == 4);
    session.paste(resettled);
    press_labelled("Take in, and remove");
    CHECK(stored("planets").size() == 3);
    CHECK(stored("planets.2").is_null());
}

TEST_CASE_FIXTURE(ImportTab,
                  "a planet has the fields that the game states, also beyond what its diameter gives") {
    take_in(replaced(page("supplies.html"), "(41/163)", "(41/193)"));
    open("ogame.production");
    CHECK(value("out.fields") == "193");
}

TEST_CASE_FIXTURE(ImportTab, "a page of another universe or player asks first") {
    take_in(page("supplies.html"));
    const Json first = account();
    for (const char* words : {"s999", "Quarzfuchs"}) {
        session.paste(replaced(page("research.html"), words, "other"));
        CHECK(find_labelled(session.page(), "Take into my account") == nullptr);
        press_labelled("Start a new account");
        CHECK(stored("research.113") == 3);
        CHECK(stored("planets.1.buildings").is_null());
        session.workspace().use_account("1");
        CHECK(account() == first);
    }
}

TEST_CASE_FIXTURE(ImportTab, "whole accounts and the universe are imported") {
    take_in(page("origin.json"));
    CHECK(stored("planets.1.crawlers") == 40);
    CHECK(stored("planets.1.lifeform_buildings") == parse_trusted(R"({"12101": 20})"));
    CHECK(stored("rocktal_level") == 9);
    take_in(page("tracker.json"));
    CHECK(stored("planets.1.lifeform_buildings") == parse_trusted(R"({"11101": 30})"));
    CHECK(stored("planets.1.metal_output_percent") == 90);
    CHECK(stored("humans_level") == 3); // 450 × 3 × 4 = 5,400
    CHECK(stored("mechas_level") == 2);
    session.paste(page("server_data.xml"));
    press_labelled("Take into this account anyway");
    CHECK(stored("research_speed") == 8);
}

TEST_CASE_FIXTURE(ImportTab, "a value that the account cannot hold is named and left out") {
    session.paste(replaced(page("supplies.html"), R"(data-value="10")", R"(data-value="9999")"));
    CHECK(shows("buildings.1: 9999"));
    press_labelled("Take into my account");
    CHECK(stored("planets.1.buildings") == parse_trusted(R"({"2": 8, "4": 12, "22": 2})"));
}

TEST_CASE_FIXTURE(ImportTab, "the game's own production is held against ours") {
    // At position 7 metal has 23 % more: 36 + floor(30 × 10 × 1.1^10 × 1.23) = 993. Crystal is 15 + floor(20
    // × 8 × 1.1^8) = 357.
    take_in(replaced(page("empire.html"), "808", "993"));
    CHECK(shows("agrees with ours"));
    take_in(page("empire.html"));
    CHECK(shows("Metal||808||993"));
}

TEST_CASE_FIXTURE(ImportTab, "nothing but the facts is saved or shared") {
    session.paste(page("supplies.html"));
    session.paste("Tell nobody, the password is swordfish\n" + summary("2:120:6", "11:00:00"));
    CHECK(shows("swordfish"));
    press("share");
    const std::string kept = all_saved() + write_json(session.portable_scenario());
    CHECK(has_text(kept, "Dune"));
    for (const char* words : {"swordfish", "secret", "Chat"}) {
        CHECK(!has_text(kept, words));
    }
}

TEST_CASE_FIXTURE(ImportTab, "the clipboard's HTML counts if it is the game's, and else its text") {
    session.paste({.text = "10 8 0 12", .html = page("supplies.html")});
    CHECK(shows("Heimat"));
    session.paste({.text = summary("2:120:6", "11:00:00"), .html = "<p>A forum</p>"});
    CHECK(value("out.loot") == "45,000");
}

TEST_CASE_FIXTURE(ImportTab, "anything else imports nothing, says why and changes nothing") {
    open("grepolis.targets");
    session.paste("Hera; 70000; 7");
    const std::string before = all_saved();
    for (const std::string& text : {std::string(R"({"hello":"world"})"), std::string("\x89PNG\r\n\x1a\n"),
                                    std::string(20'000'001, 'x')}) {
        session.paste({.text = text, .file = "a.png"});
        CHECK(session.ui_state().error_banner.starts_with("Nothing was imported from “a.png”."));
        CHECK(all_saved() == before);
    }
}

TEST_CASE_FIXTURE(ImportTab, "a ranking goes to the target list and adds to it") {
    open("grepolis.morale");
    session.paste("Hera; 70000; 7");
    session.paste("Ares; 90000; 9");
    CHECK(session.calculator().id.name == "grepolis.targets");
    CHECK(input("targets") == "Hera; 70000; 7\nAres; 90000; 9");
    session.paste(summary("2:120:6", "11:00:00"));
    CHECK(session.calculator().id.name == "ogame.paste");
}

TEST_CASE_FIXTURE(ImportTab, "the raid list keeps its reports") {
    take_in(page("supplies.html"));
    take_in(page("research.html"));
    session.paste(summary("4:31:5", "11:00:00"));
    open("ogame.raids");
    session.paste(page("report_v11.html"));
    const auto targets = [this] {
        session.page();
        return *session.answers().current().answer->find("targets")->structure;
    };
    REQUIRE(targets().size() == 2);
    CHECK(targets()[0]["from"] == "4:30:15");
    CHECK(targets()[1]["from"] == "2:117:7");
    CHECK(targets()[0]["profit_per_hour"] < targets()[0]["loot_per_hour"]);

    SUBCASE("a stock grows from its report's time up to its storage") {
        // Two hours at speed 2 and position 6: 2 × 2 × (30 + 778.1) × 1.17 = 3,782 metal and 2 × 2 × 15
        // crystal, of which half.
        CHECK(targets()[1]["waves"][0]["loot"].get<double>() ==
              doctest::Approx((4000 + 3782 + 2060) / 2.0).epsilon(0.001));
        host.now = "2026-04-01T12:00:00Z";
        session.refresh();
        CHECK(targets()[1]["waves"][0]["loot"] == (20'000 + 10'000) / 2);
        press_labelled("Forget all older");
        CHECK(input("text").is_null());
    }
    SUBCASE("a target that was sent to goes last, until it is spied again") {
        press_labelled("Mark as sent");
        CHECK(value("out.best_target") == "2:120:6");
        session.paste(summary("4:31:5", "11:00:00"));
        CHECK(value("out.best_target") == "2:120:6");
        session.paste(summary("4:31:5", "11:59:00"));
        CHECK(value("out.best_target") == "4:31:5");
        CHECK(targets().size() == 2);
    }
    SUBCASE("a defended target leads to the simulator or the missiles, and never to a flight") {
        session.paste(summary("2:118:7", "11:00:00",
                              "Resources\n100\n0\n0\nFleets\nDefence\nRocket Launcher 120\nLight Laser 40"));
        press_labelled("[2:118:7]");
        CHECK(find_labelled(session.page(), "Fly there") == nullptr);
        CHECK(find_labelled(session.page(), "Simulate the battle") != nullptr);
        press_labelled("Plan a missile strike");
        CHECK(input("defence.401") == 120);
    }
    SUBCASE("a page that is pasted there goes to the import") {
        session.paste(page("origin.json"));
        CHECK(session.calculator().id.name == "ogame.paste");
    }
}

TEST_CASE_FIXTURE(ImportTab, "the raid list holds 2,000 reports and refuses more") {
    std::string reports;
    for (int index = 0; index < 2000; ++index) {
        reports += summary("1:" + std::to_string(1 + (index / 15)) + ':' + std::to_string(1 + (index % 15)),
                           "11:00:00");
    }
    open("ogame.raids");
    session.paste(reports);
    CHECK(session.ui_state().error_banner.empty());
    const std::string before = all_saved();
    session.paste(summary("2:1:1", "11:00:00"));
    CHECK(has_text(session.ui_state().error_banner, "room for 2,000 reports"));
    CHECK(all_saved() == before);
}

TEST_CASE_FIXTURE(ImportTab,
                  "a scanned fleet times a strike, with the report on its planet in either order") {
    start_account(
        R"({"research": {"109": 9}, "planets": {"1": {"coordinates": "2:117:7", "ships": {"206": 9}},
        "2": {"coordinates": "2:117:7", "moon": true, "ships": {"206": 900}}}})");
    const std::string scan = page("phalanx.html");
    const std::string report = replaced(page("report_v11.html"), R"(fleet="[]")", R"(fleet='{"203":10}')");
    const bool scan_first = GENERATE(true, false);
    session.paste(scan_first ? scan : report);
    CHECK(shows("Paste a full espionage report") == scan_first);
    session.paste(scan_first ? report : scan);
    CHECK_FALSE(shows("Paste a full espionage report"));

    press(std::string(node("figure.0.table").children.back().id));
    CHECK(address() == "ogame.strike");
    CHECK(input("land_at") == "2026-03-01 20:00:05 UTC");
    CHECK(input("delay") == 1);
    CHECK(input("attackers.0.ships.206") == 900);
    CHECK(value("in.to") == "2:120:6");
    CHECK(input("metal") == 4000);
    CHECK(input("defenders.0.name") == "Amber Quay");
    CHECK(input("defenders.0.ships") == parse_trusted(R"({"203": 1260, "213": 2})"));
    CHECK(input("defenders.0.research.109").is_null());

    host.work(session);
    press("action.0");
    CHECK(address() == "ogame.battle");
    CHECK(value("subject.planet") == "Moon 1 [2:117:7]");
}

TEST_CASE_FIXTURE(ImportTab, "a page that would lower a level says so") {
    const int level = GENERATE(9, 11);
    start_account(R"({"planets": {"1": {"coordinates": "2:117:7", "buildings": {"1": )" +
                  std::to_string(level) + "}}}}");
    session.paste(page("supplies.html"));
    CHECK(shows("lower levels than your account") == (level > 10));
}

TEST_CASE_FIXTURE(ImportTab, "a strike meets the fleets of the scan that have come home before") {
    start_account(R"({"research": {"109": 9}})");
    session.paste(replaced(page("phalanx.html"), R"("15" data-return-flight="false")",
                           R"("15" data-return-flight="true")"));
    press(std::string(node("figure.0.table").children.back().id));
    CHECK(input("defenders.0.ships") == parse_trusted(R"({"203": 2500, "213": 4})"));
}

TEST_CASE_FIXTURE(ImportTab, "a scan drops a report on another planet, and guesses the research") {
    start_account(R"({"research": {"109": 9}})");
    session.paste(replaced(page("report_v11.html"), "2:120:6", "2:121:6"));
    session.paste(page("phalanx.html"));
    CHECK(value("out.recognised") == "1");
    press(std::string(node("figure.0.table").children.back().id));
    CHECK(at(session.workspace().page().scenario, path_of("inputs.defenders.0.research.109")) == 9);
}

TEST_CASE_FIXTURE(ImportTab, "a combat report can be simulated") {
    session.paste(page("combat.html"));
    CHECK(shows("Cruiser||50||48"));
    const app::Node* simulate = find_labelled(session.page(), "Simulate the battle");
    REQUIRE(simulate != nullptr);
    session.act(std::string(simulate->id));
    CHECK(at(session.workspace().page().scenario, path_of("inputs.attackers.0.research.109")) == 12);
    CHECK(at(session.workspace().page().scenario, path_of("inputs.defenders.0.defence.401")) == 200);
}

} // namespace vzorce::test
