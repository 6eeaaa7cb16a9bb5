#include "core/base/json_edit.h"
#include "games/ogame/calculators/combat/battle_inputs.h"
#include "games/ogame/calculators/reports/combat_preview.h"
#include "games/ogame/import/paste_json.h"
#include "games/ogame/import/report_age.h"
#include "games/ogame/import/scanned_fleets.h"
#include "games/ogame/reader/reader.h"
#include "support/files.h"

#include <doctest/doctest.h>

namespace vzorce::ogame {
namespace {

// Every program has the reader, so all tests of this suite read with it.
const bool installed = (reader::install(), true);

Json found_in(std::string_view text) {
    return write_entries(read_paste(text).entries);
}

Json first_in(const std::string& file) {
    const Json found = found_in(read_test_file("pages/" + file));
    REQUIRE(found.size() == 1);
    return found[0];
}

/// Checks each value that `expected` has. A null one must be null or left out.
void check_has(const Json& found, const Json& expected, const std::string& path = {}) {
    if (!expected.is_structured() || expected.empty()) {
        CHECK_MESSAGE(found == expected, path);
        return;
    }
    for (const auto& [key, value] : expected.items()) {
        check_has(at(found, {key}), value, std::string(path).append(".").append(key));
    }
}

void check_facts(const Json& found, std::string_view expected) {
    check_has(found, parse_trusted(expected));
}

Text refusal_of(std::string_view text) {
    const ParsedPaste paste = read_paste(text);
    CHECK(paste.entries.empty());
    return paste.problems.empty() ? Text() : paste.problems.front().text;
}

std::vector<std::string> latest_in(std::string_view text) {
    const ParsedPaste paste = read_paste(text);
    std::vector<std::string> names;
    for (const Report* report : latest_reports(paste)) {
        names.push_back(report->planet + ' ' + std::to_string(report->stock().metal));
    }
    return names;
}

std::string summary(const std::string& name, const std::string& time, int metal) {
    return "Espionage report from " + name + " [1:2:3] " + time + "\nMetal: " + std::to_string(metal) +
           " Crystal: 0 Deuterium: 0\nFleets: 0 Defence: 0";
}

} // namespace

TEST_CASE("a page of the game gives its planets, its player and its own levels") {
    REQUIRE(installed);
    check_facts(first_in("supplies.html"),
                R"({"kind": "page", "coords": [2, 117, 7], "is_moon": false, "player": "Quarzfuchs",
        "class": "general", "officers": {"commander": true, "geologist": false, "admiral": null},
        "universe": {"economy_speed": 2}, "metal": 12500, "crystal": 0, "research": null,
        "buildings": {"1": 10, "3": 0, "14": null}, "ships": {"212": 4},
        "planets": [{"name": "Heimat", "max_temperature": 20, "diameter": 12800, "fields": 163, "has_moon": true},
                    {"coords": [4, 30, 15], "max_temperature": -110, "has_moon": false}],
        "moons": [{"coords": [2, 117, 7], "is_moon": true, "diameter": 8366}]})");
}

TEST_CASE("a page says which queues are free, and what a busy one builds until when") {
    CHECK(!first_in("supplies.html").contains("queues"));
    check_facts(first_in("building.html"),
                R"({"buildings": {"1": 10}, "in_progress": [1], "queues": {"shipyard": {},
        "building": {"ends": 1772370000, "levels": {"1": 11}}, "research": null}})");
}

TEST_CASE("the empire view gives all planets, and the research once") {
    check_facts(first_in("empire.html"), R"({"research": {"113": 3}, "planets": [
        {"coords": [2, 117, 7], "metal": 900, "buildings": {"1": 10, "3": 0}, "ships": {"204": 7}, "defence": {"401": 0}, "research": null},
        {"name": "Eis \"}\"", "max_temperature": -110}]})");
    check_facts(
        found_in(
            R"(<div class="planet"><div class="planetname">Heimat</div><span class="coords">[2:117:7]</span>
        <div class="values"><div class="1">1.010</div><div class="41">0</div></div></div>)"),
        R"([{"planets": [{"name": "Heimat", "is_moon": true, "buildings": {"1": 1010}}]}])");
}

TEST_CASE("an opened report has exact amounts, and trusts an id over a name") {
    check_facts(first_in("report_v9.html"),
                R"({"kind": "report", "planet": "Lune", "is_moon": true, "metal": 1590000,
        "crystal": 197273, "lower_bounds": [], "debris": {"metal": 7000}, "ships": {"202": 1200, "203": null, "204": 30},
        "defence": {}, "buildings": null, "research": null})");
    check_facts(first_in("report_v11.html"),
                R"({"coords": [2, 120, 6], "is_moon": false, "class": "discoverer", "metal": 4000,
        "loot_percent": 50, "ships": {}, "buildings": {"1": 10}, "research": {}, "lifeform_research": {"11201": 294}})");
    check_facts(
        found_in(R"(<div class="msg"><div class="msgTitle">Espionage report from <a>Dune [2:1:6]</a></div>
        <div class="rawMessageData" data-raw-messagetype="10" data-raw-coordinates="2:1:6" data-raw-metal="1"
        data-raw-crystal="1" data-raw-deuterium="1" data-raw-fleet="[]" data-raw-research="[]"
        data-raw-hiddenresearch="1" data-raw-lfresearch="[]"></div></div>)"),
        R"([{"ships": {}, "research": null, "lifeform_research": null}])");
}

TEST_CASE("a combat report has both sides, and is no target") {
    check_facts(first_in("combat.html"),
                R"({"kind": "combat", "winner": "attacker", "rounds": 2, "loot": {"metal": 20000},
        "attackers": [{"units": {"206": 50}, "survivors": {"206": 48}, "weapons_percent": 120}],
        "defenders": [{"units": {"401": 200}, "survivors": {"401": 0}}]})");
    CHECK(found_in("Combat Report Colony [3:22:1] 01.03.2026 11:00:00\nLoot\n20.000\n15.000\n0").empty());
    CHECK(found_in("Return of a fleet to [3:22:1] 01.03.2026 11:00:00\nMetal: 500 Crystal: 0 Deuterium: 0")
              .empty());
}

TEST_CASE("a combat report takes its real losses to the simulator") {
    const std::vector<Change> changes =
        preview(CombatReport{first_in("combat.html")}).actions.front().changes;
    const auto losses = [&changes](battle::Side side) {
        const Input* input = &battle_input::real_losses[side];
        return std::get<Amount>(std::ranges::find(changes, input, &Change::input)->value);
    };
    CHECK(losses(battle::Attackers) == 2 * 29'000);
    CHECK(losses(battle::Defenders) == 200 * 2000 + 3 * 4000);
}

TEST_CASE("a phalanx scan has its fleets, and none of the player's own events") {
    const Json scan = first_in("phalanx.html");
    CHECK(scan["fleets"].size() == 4);
    check_facts(scan, R"({"kind": "phalanx", "fleets": [
        {"mission": 15, "returns": false, "arrival": 1772370000, "to": [2, 120, 16], "ships": {"203": 1250, "213": 2}},
        {"from": [2, 117, 7], "from_moon": true, "to_moon": false, "ships": {"202": 4}, "fleet_total": 4},
        {"from": null, "ships": null, "fleet_total": 70}]})");
    check_facts(found_in(R"(<div id="phalanxEventContent">Nothing moves.</div>)"), R"([{"fleets": []}])");
}

TEST_CASE("a returning fleet lands where it started, and its ships count only if they add up") {
    Json scan = first_in("phalanx.html");
    const ScannedFleet returning = fleets_of({scan}).back();
    CHECK(returning.landing == Place{2, 120, 6});
    CHECK(returning.coming_from == Place{2, 120, 16});
    CHECK(returning.stays());
    CHECK(returning.ships.has_value());
    CHECK_FALSE(fleets_of({scan})[1].stays());

    scan["fleets"].back()["ships"].erase("213");
    CHECK_FALSE(fleets_of({scan}).back().ships.has_value());
}

TEST_CASE("serverData.xml gives the universe") {
    check_facts(first_in("server_data.xml"),
                R"({"universe": {"economy_speed": 4, "research_speed": 8, "war_fleet_speed": 2,
        "circular_galaxies": false, "debris_percent": 70, "top_score": 1030000000, "galaxies": null}})");
}

TEST_CASE("an add-on's export gives the whole account, with only the active lifeform levels") {
    check_facts(first_in("origin.json"),
                R"({"class": "collector", "timestamp": 1772366400, "research": {"122": 0},
        "species_levels": {"2": 9}, "moons": [{"buildings": {"41": 4}}],
        "planets": [{"lifeform": "rocktal", "lifeform_buildings": {"12101": 20, "11101": null}, "lifeform_research": {"11201": 3, "12201": null}}]})");
    check_facts(first_in("tracker.json"), R"({"class": "discoverer", "universe": {"economy_speed": 8},
        "planets": [{"output_percent": {"1": 90}, "lifeform_buildings": {"11101": 30, "12101": null}}]})");
}

TEST_CASE("an export may give a planet's lifeform as text") {
    check_facts(
        found_in(
            R"({"researches": {}, "planets": [{"galaxy": "1", "system": "2", "position": "3", "selectedSpeciesId": "702"}]})"),
        R"([{"planets": [{"lifeform": "rocktal"}]}])");
}

TEST_CASE("an export reads the same in a chat's code fence") {
    check_facts(found_in("My account:\n```json\n" + read_test_file("pages/origin.json") + "```"),
                R"([{"kind": "page", "class": "collector", "moons": [{"buildings": {"41": 4}}]}])");
}

TEST_CASE("a text names its items in any language of the game") {
    check_facts(found_in("Espionage report from Dune [1:2:3] 01.03.2026 11:00:00\nResources\n100\n200\n300\n"
                         "Fleets\nChasseur léger 30\nPetit transporteur 5\nDefence\nLanceur de missiles 7"),
                R"([{"ships": {"204": 30, "202": 5}, "defence": {"401": 7}}])");
}

TEST_CASE("amounts that ran together are unknown, and the rest of the report is read") {
    check_facts(
        found_in(
            "Espionage report from Planet Dune [1:2:3] 01.03.2026 11:00:00\nResources\n442.257197.27341.1956.197\n"
            "Fleets\nSmall Cargo 5\nDefence\nRocket Launcher 7"),
        R"([{"metal": null, "crystal": null, "ships": {"202": 5}, "defence": {"401": 7}}])");
    check_facts(
        found_in(
            "Espionage report from Planet Dune [1:2:3] 01.03.2026 11:00:00\nResources\n0032710.504\nFleets\nSmall Cargo 5"),
        R"([{"metal": null, "ships": {"202": 5}}])");
}

TEST_CASE("what cannot be read says why") {
    CHECK(refusal_of(R"(<li data-technology="1"><span class="level" data-value="3"></span></li>)") ==
          "ogame.paste.part_of_page"_t);
    CHECK(refusal_of(R"(<div class="combat_participant">x</div>)") == "ogame.paste.combat_copy"_t);
    CHECK(refusal_of("<serverData><speed>4</spe") == "ogame.paste.damaged_xml"_t);
    CHECK(refusal_of(read_test_file("pages/origin.json").substr(0, 300)) == "ogame.paste.damaged_json"_t);
    std::string nested;
    for (int depth = 0; depth < 20'000; ++depth) {
        nested += "<div>";
    }
    CHECK(refusal_of(nested + "</div>") == "ogame.paste.not_a_game_page"_t);
}

TEST_CASE("kept facts read back as they were") {
    for (const char* file : {"pages/report_v9.html", "pages/report_v11.html", "pages/combat.html",
                             "pages/phalanx.html", "pages/supplies.html", "imports/01_classic_en.txt",
                             "imports/06_list_en.txt", "imports/07_api2.json"}) {
        const ParsedPaste paste = read_paste(read_test_file(file));
        REQUIRE(!paste.entries.empty());
        CHECK(found_in(write_facts(paste.entries)) == write_entries(paste.entries));
    }
}

TEST_CASE("of two reports on one planet the later counts") {
    using Names = std::vector<std::string>;
    const std::string early = summary("Dune", "01.03.2026 11:00:00", 1);
    CHECK(latest_in(early + summary("Dune", "01.03.2026 12:00:00", 2)) == Names{"Dune 2"});
    CHECK(latest_in(summary("Oasis", "02.03.2026 11:00:00", 2) + '\n' + early) == Names{"Oasis 2"});
    CHECK(
        latest_in(
            "Resources on Dune [1:2:3] at 01-01 00:10:00\nMetal: 2\nResources on Dune [1:2:3] at 12-31 23:50:00\nMetal: 1") ==
        Names{"Dune 2"});

    SUBCASE("but a moon is a target of its own") {
        CHECK(latest_in(early + '\n' + summary("Moon", "02.03.2026 11:00:00", 2)) ==
              Names{"Dune 1", "Moon 2"});
        CHECK(latest_in(early + '\n' + summary("Phobos", "01.03.2026 11:00:09", 2)) ==
              Names{"Dune 1", "Phobos 2"});
        const std::string opened = " Dune [1:2:3] 01.03.2026 11:00:00\nResources\n5\n0\n0\n";
        CHECK(latest_in("Espionage report from Planet" + opened + "Espionage report from Moon" + opened)
                  .size() == 2);
    }
}

} // namespace vzorce::ogame
