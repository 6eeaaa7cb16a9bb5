#include "core/base/unicode_text.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/import/report_finder.h"
#include "games/ogame/import/samples.h"

#include <doctest/doctest.h>

namespace vzorce::test::report_finder_test {
namespace {

using namespace ogame;

const std::string classic = "Resources on Home [1:2:3] at 04-09 21:15:07\n";
const std::string stock = "Metal: 1 Crystal: 2\nDeuterium: 3 Energy: 4\n";
const std::string modern = "Espionage report from Moon Pale [1:2:3] 08.06.2024 07:31:19\n";
const std::string bare = "Resources\n1\n2\n3\n";

Report only_report(const std::string& text) {
    const FoundReports found = find_reports(text);
    REQUIRE(found.reports.size() == 1);
    return found.reports.front();
}

TEST_CASE("a section that the probes missed is unknown, and one above a seen section is empty") {
    const Report missed = only_report(modern + bare +
                                      "Fleets\nCruiser\n5\nDefence\nNothing could be learnt.\n"
                                      "Building\nNothing could be learnt.\nResearch\nNor here.");
    CHECK(missed.section(ReportSection::Ships) == Counts{{id::cruiser, 5}});
    CHECK_FALSE(missed.section(ReportSection::Defence));
    CHECK_FALSE(missed.section(ReportSection::Research));
    CHECK(missed.planet == "Pale");

    const Report seen = only_report(modern + bare + "Fleets\nDefence\nBuilding\nNothing could be learnt.");
    CHECK(seen.section(ReportSection::Defence) == Counts());
    CHECK_FALSE(seen.section(ReportSection::Buildings));
}

TEST_CASE("a target is undefended only if both its ships and its defence are known to be none") {
    const auto defence_status = [](const std::string& text) { return only_report(text).defence_status(); };
    CHECK(defence_status(classic + stock) == DefenceStatus::Unknown);
    CHECK(defence_status(classic + stock + "Fleets\n") == DefenceStatus::Unknown);
    CHECK(defence_status(classic + stock + "Fleets\nDefense\nAnti-Ballistic Missiles 9") ==
          DefenceStatus::None);
    CHECK(defence_status(classic + stock + "Fleets\nSolar Satellite 9") == DefenceStatus::Defended);
    CHECK(defence_status(classic + stock + "Fleets\nStar Eater 9\nDefense") == DefenceStatus::Unknown);
    CHECK(defence_status(modern + stock + "Fleets: 0") == DefenceStatus::Unknown);
    CHECK(defence_status(modern + stock + "Fleets: 0 Defence: 0") == DefenceStatus::None);
    CHECK(defence_status(modern + stock + "Fleets: 0 Defence: 1.2Mn") == DefenceStatus::Defended);
}

TEST_CASE("chat after a report without sections adds nothing to it") {
    for (const std::string& report :
         {classic + stock, modern + stock, modern + stock + "Fleets: 96.000\n", modern + bare}) {
        for (const char* chat :
             {"kolik má letek", "letek", "nemá moc letek\nsejdeme se v 8", "research", "defence",
              "Cruiser 50", "Ann\nMetal Mine 20", "Ann: Loot: 100%", "nice Loot: 100%", "[12:04] Loot: 100%",
              "Ann, today\nLoot: 100%", "Loot: 100%!", "Loot: 100% if he is a bandit", "Defence: 0?",
              "Defence: 0 I guess", "I bet Fleets: 0 Defence: 0"}) {
            const std::string text = report + chat;
            CAPTURE(text);
            CHECK(found_in(text) == found_in(report));
            CHECK(only_report(text).defence_status() == only_report(report).defence_status());
            CHECK(find_reports(text).skipped_lines.size() == split(chat, '\n').size());
        }
    }
    CHECK_FALSE(only_report(classic + stock + "Loot: 100%").loot_percent);
    CHECK(only_report(modern + stock + "Fleets: 96.000 Defence: 0\nships").defence_status() ==
          DefenceStatus::Defended);
}

TEST_CASE("what only looks like chat is still read") {
    CHECK(only_report(modern + stock +
                      "Jiná slova: 5\nLoot: 75%Další pod-slova: 4%\nFleets: 0 Defence: 0More details")
              .defence_status() == DefenceStatus::None);
    CHECK(only_report(modern + stock + "Resources: 6 Loot: 75% and so on").loot_percent == 75);
    CHECK(only_report(classic + stock + "Přehled letek\nObrana").defence_status() == DefenceStatus::None);
    CHECK(only_report(classic + stock + "Přehled letek\nStar Eater 9\nObrana").defence_status() ==
          DefenceStatus::Unknown);
    CHECK(only_report(classic + stock + "Fleets").section(ReportSection::Ships) == Counts());
    CHECK(only_report(classic + stock + "Cruiser\t5").section(ReportSection::Ships) ==
          Counts{{id::cruiser, 5}});
    CHECK(only_report(classic + stock + "Cruiser 5\nBomber 2").section(ReportSection::Ships) ==
          Counts{{id::cruiser, 5}, {id::bomber, 2}});
}

TEST_CASE("digits may be grouped by spaces where that is not ambiguous") {
    CHECK(only_report(classic + "Metal: 1 234 567 Crystal: 12\u00a0000 Deuterium: 2,5 mld").stock() ==
          Resources{1'234'567, 12'000, 2'500'000'000});
    CHECK(only_report(modern + "1 200\n300\n4 500\n12").stock() == Resources{1200, 300, 4500});
    CHECK(only_report(modern + "Resources 12 950 312 8 100 200").stock() == Resources{12, 950, 312});
    CHECK(only_report(classic + stock + "Fleets\nCruiser 1 250 Bomber 3").section(ReportSection::Ships) ==
          Counts{{id::cruiser, 1250}, {id::bomber, 3}});
}

TEST_CASE("what cannot be read is named, and never guessed") {
    const Json found = found_in(
        classic + "Metal: 1.23.456 Crystal: -5 Deuterium: 3 Energy: -1.200\n"
                  "Fleets\nCruiser 1.5 Star Eater 4\nBomber 2\nBomber 7\nBuildings\nMetal Mine 999")[0];
    CHECK(found["metal"].is_null());
    CHECK(found["crystal"].is_null());
    CHECK(found["energy"] == -1200);
    CHECK(found["ships"] == Json{{"211", 2}});
    CHECK(found["not_used"] == Json{"Metal: 1.23.456", "Crystal: -5", "Cruiser 1.5", "Star Eater 4",
                                    "Bomber 7", "Metal Mine 999"});
    CHECK(find_reports("Hello\n---\n" + classic + stock + "Fleets\nsee you at 8").skipped_lines ==
          std::vector<std::string>{"Hello", "see you at 8"});
}

TEST_CASE("modern reports read in German, Czech and Slovak, also where we lack their words") {
    const Report german =
        only_report("Spionagebericht von Nebelhof [2:311:9] 17.02.2021 06:40:12\n"
                    "Spieler: Quarz Fuchs (i)Aktivität: 20\nKlasse: General\nAllianzklasse: Krieger\n"
                    "Metall: 1,452MKristall: 950Deuterium: 5.206\nBeute: 75%Flotten: 0Verteidigung: 0");
    CHECK(german.player == "Quarz Fuchs");
    CHECK(german.player_class == PlayerClass::General);
    CHECK(german.alliance_class == AllianceClass::Warriors);
    CHECK(german.stock() == Resources{1'452'000, 950, 5'206});
    CHECK(german.loot_percent == 75);
    CHECK(german.defence_status() == DefenceStatus::None);

    const Report czech =
        only_report("Špionážní zpráva z planety Žabí tůň [4:87:12] 03.11.2022 18:02:44\n"
                    "Suroviny\n1,2M\n405.900\n77.001\nPřehled letek\nObrana\nRaketomet\n2.500");
    CHECK(czech.planet == "Žabí tůň");
    CHECK(czech.stock() == Resources{1'200'000, 405'900, 77'001});
    CHECK(czech.section(ReportSection::Defence) == Counts{{id::rocket_launcher, 2500}});

    const Report slovak = only_report(
        "Celkom iný nadpis [1:499:15] 31.12.2023 23:59:58\nIné slovo\n20k\n7\n0\n"
        "Plavidlá\nKrížnik\n5\nStavby\nLodenice\n4\nBudovy foriem života\nSyntetizér deutéria\n2");
    CHECK(slovak.planet.empty());
    CHECK(slovak.stock() == Resources{20'000, 7, 0});
    CHECK(slovak.section(ReportSection::Ships) == Counts{{id::cruiser, 5}});
    CHECK(slovak.section(ReportSection::Buildings) == Counts{{id::shipyard, 4}});
}

TEST_CASE("a name stays a name, even if it spells an item or a label") {
    const Report report =
        only_report("Resources on Metal Mine 30 [1:2:3] (Player 'O'Cruiser 5') at 04-09 21:15:07\n" + stock);
    CHECK(report.planet == "Metal Mine 30");
    CHECK(report.player == "O'Cruiser 5");
    CHECK_FALSE(report.section(ReportSection::Ships));
    CHECK(only_report("Espionage report from Planet X [1:2:3] 08.06.2024 07:31:19\n" + stock).planet ==
          "Planet X");
}

TEST_CASE("other messages add nothing to the report before them") {
    const Report report =
        only_report(modern + stock +
                    "Return of a fleet 08.06.2024 07:30:00\nYour fleet returns from [1:2:4] to [1:2:5].\n"
                    "Metal: 100 Crystal: 200 Deuterium: 300\n"
                    "A foreign fleet from [1:2:9] was seen near [1:2:5]. Chance of counter-espionage: 9%");
    CHECK(report.stock() == Resources{1, 2, 3});
    CHECK_FALSE(report.counter_espionage_percent);
    CHECK_FALSE(only_report(classic + stock + stock + "Fleets\nCruiser 5").section(ReportSection::Ships));
    CHECK(only_report(modern + bare + "Debris field [1:2:3]\n700\n800\n0\nFleets\nCruiser 5")
              .defence_status() == DefenceStatus::Defended);
}

} // namespace
} // namespace vzorce::test::report_finder_test
