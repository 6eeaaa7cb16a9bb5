#include "core/locale/format.h"
#include "games/grepolis/calculators/matchup.h"
#include "games/grepolis/game.h"
#include "games/grepolis/import/target_list.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <string>

namespace vzorce::grepolis::targets_test {
namespace {

/// name/points/cities for each target, then ?line for each unread one and ??line for an ambiguous one.
std::string read(std::string_view text, LoneDigits lone_digits = LoneDigits::Ask) {
    const TargetList list = read_target_list(text, lone_digits);
    std::string found;
    for (const Target& target : list.targets) {
        found += target.name + '/' + std::to_string(target.points) + '/' +
                 (target.cities ? std::to_string(*target.cities) : "-") + ' ';
    }
    for (const UnreadLine& line : list.unread) {
        found += (line.ambiguous ? "??" : "?") + std::to_string(line.number) + ' ';
    }
    return found;
}

TEST_CASE("one target in every ordinary spelling") {
    for (const std::string_view text : {
             "King Minos\t30000\t4",
             "King Minos;30 000;4",
             "King Minos, 30000, 4",
             "King Minos,30,000,4",
             "King Minos, 30,000, 4",
             "King Minos 30000 4",
             "King Minos 30 000 4",
             "King Minos 30,000 4",
             "King Minos 30.000 4",
             "King Minos 30\u00a0000 4",
             "King Minos 30k 4",
             "King Minos   30 000   4",
             "| King Minos | 30'000 | 4 |",
             R"("King Minos","30,000","4")",
             "King Minos;30000,00;4,0;;",
             "King Minos 30000 points 4 cities",
             "King Minos; 30000 bodov; 4 mestá",
             "7. King Minos 30000 4",
             "#7\tKing Minos\t30000\t4",
             "7;King Minos;30000;4",
             "7,King Minos,30,000,4",
             "7\tKing Minos\tThe Gods\t30000\t4\t7500",
             "7\tKing Minos\t\t30000\t4",
             "7\tKing Minos\t30 000\tThe Gods\t4\t7 500",
             "7\tKing Minos\t30000\tThe Gods\t4",
             "7\tKing Minos\t30000\t\t4",
             "7,King Minos,The Gods,30,000,4,7,500",
             "\ufeffName,Points,Cities\r\nKing Minos,30000,4\r\n",
             "Name,Points,Cities\nKing Minos,30,000,4",
             "Name Points Cities\rKing Minos 30 000 4\r",
             "Mestá;Hráč;Aliancia;Body\n;;;\n4;King Minos;12;30000",
             "Rank\tName\tOcean\tPoints\tCities\n7\tKing Minos\t55\t30000\t4",
             "|Jméno|Body|Města|\n|---|---|---|\n|King Minos|30000|4|",
         }) {
        CAPTURE(text);
        CHECK(read(text) == "King Minos/30000/4 ");
    }
}

TEST_CASE("names keep their digits, marks and quotes") {
    CHECK(read("Agent 47 30000 4\nx5 900 1\nščř 900 1") == "Agent 47/30000/4 x5/900/1 ščř/900/1 ");
    CHECK(read("300\t30000\t4\n2\t300\t30000\t4") == "300/30000/4 300/30000/4 ");
    CHECK(read("\"Smith; \"\"Al\"\"\",900,1\n\"Big\" Al;900;1") == "Smith; \"Al\"/900/1 \"Big\" Al/900/1 ");
    CHECK(read("Player 1,500,3\nPoints 900 1") == "Player 1/500/3 Points/900/1 ");
    CHECK(read("1 Ann 9000 2\n2 Bob 8000 1") == "Ann/9000/2 Bob/8000/1 ");
    CHECK(read("300 Spartans 9000 2\nBob 8000 1") == "300 Spartans/9000/2 Bob/8000/1 ");
}

TEST_CASE("a row of totals is not a target") {
    CHECK(read("Ann;900;1\nTotal;500;1\nSpolu;1400;2") == "Ann/900/1 Total/500/1 ");
}

TEST_CASE("the cities may be missing") {
    CHECK(read("Ann;9000\nBob 30 000\nCid 30,500\nDan 900") ==
          "Ann/9000/- Bob/30000/- Cid/30500/- Dan/900/- ");
    CHECK(read("Name,Points\nAnn,30,500") == "Ann/30500/- ");
}

TEST_CASE("a group of digits is not taken for the cities") {
    CHECK(read("Ann, 628,278, 3\nBob,500,300\nCid,250,050") == "Ann/628278/3 Bob/500300/- Cid/250050/- ");
    CHECK(read("Ann,1,200,500\nBob 1 200 500", LoneDigits::Points) == "Ann/1200500/- Bob/1200500/- ");
    CHECK(read("Ann,1,200,000,150\nBob 1 200 000 150", LoneDigits::Points) ==
          "Ann/1200000/150 Bob/1200000/150 ");
    CHECK(read("Ann,1,200,000,150,8,000\nBob,1,200,000,150,,") == "Ann/1200000/150 Bob/1200000/150 ");
}

TEST_CASE("the cities are not taken for missing points") {
    CHECK(read("Ann,n/a,17\nBob,,17\nCid,about 9000,17\n1;Dan;Gods;17") == "?1 ?2 ?3 ?4 ");
}

TEST_CASE("an ambiguous line is left for the player to decide") {
    CHECK(read("Agent 7 500 3") == "??1 ");
    CHECK(read("Agent 7 500 3", LoneDigits::Points) == "Agent/7500/3 ");
    CHECK(read("Agent 7 500 3", LoneDigits::Name) == "Agent 7/500/3 ");
    CHECK(read("Bob 250 100", LoneDigits::Points) == "Bob/250100/- ");
}

TEST_CASE("lines that are not targets are listed by number") {
    CHECK(read("My targets\r\n\r\nAnn;9000;2\r\nBob;lots;x\r\nCid;4;30000\r\nDan;900;0\r\nEve;55;9000;2") ==
          "Ann/9000/2 ?1 ?4 ?5 ?6 ?7 ");
    CHECK(read("Targets 2026\nName;Points;Cities\nAnn;9000;2\nPage 1") == "Ann/9000/2 ?1 ?4 ");
    CHECK(read("Ann;lots;2\nBob;-900;1\nCid;12.5;1\nDan;99999999999999999999;1") == "?1 ?2 ?3 ?4 ");
    CHECK(read("Ann\t\t9") == "?1 ");
    CHECK(read(std::string(100'000, '7')) == "?1 ");
}

TEST_CASE("each target gets its morale") {
    const Json results =
        test::results_of(game(), "grepolis.targets", R"({"attacker_points": 300000, "best_first": true,
        "targets": "Ann;30000;1\nBob;30000;10\nwhat\nCid;70000;2"})");
    CHECK(results["targets_at_full_morale"] == 1);
    CHECK(results["lines_unread"] == 1);
    CHECK(results["targets"][0]["name"] == "Cid");
    CHECK(results["targets"][1]["morale_percent"] == 75);
    CHECK(results["targets"][2]["morale_percent"] == 60);
}

TEST_CASE("a target one point short does not show 100%") {
    // 300 × 69 999 / 300 000 + 30
    const Json answer =
        test::ask(game(), "grepolis.targets", R"({"attacker_points": 300000, "targets": "Ann;69999;1"})");
    CHECK(answer["results"]["targets_at_full_morale"] == 0);
    CHECK(format_value(as_morale(Rational(99'999, 1000)), default_language) == "99.999%");
}

} // namespace
} // namespace vzorce::grepolis::targets_test
