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
        found += (line.problem == LineProblem::Ambiguous ? "??" : "?") + std::to_string(line.number) + ' ';
    }
    return found;
}

Json answer_to(std::string_view text) {
    return test::ask(game(), "grepolis.targets",
                     write_json({{"attacker_points", 300'000}, {"targets", text}}));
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

TEST_CASE("a world's players.txt is read by its own columns") {
    CHECK(read("4000001,Anna,,452,519,1") == "Anna/452/1 ");
    CHECK(read("4000001;Anna;17;5000;2500;2\r\n9\tBob\t\t0\t31554\t1") == "Anna/5000/2 Bob/0/1 ");
    CHECK(read("12,Kr%C3%A1l+Minos%2C+Jr.,3,15000000,1,1105\n13,300,,900,700,1") ==
          "Král Minos, Jr./15000000/1105 300/900/1 ");
    CHECK(read("4.000.001;Anna;;4.520;16.267;2;\n9.0,Bob,,452.0,519.0,1.0,,") == "Anna/4520/2 Bob/452/1 ");
    const TargetList list = read_target_list("1,Ann,,0,3,0\n2,Bob,,900,1,1\n3,Cid,4,0,2,0");
    CHECK(list.targets.size() == 1);
    CHECK(list.without_cities == 2);
    CHECK(list.unread.empty());
    CHECK(answer_to("1,Ann,,0,3,0\n2,Bob,,900,1,1")["results"]["targets_read"] == 2);
}

TEST_CASE("a ranking with as many columns as players.txt stays a ranking") {
    CHECK(read("7,Ann,,5,500,1\n8,Bob,,452,519,35\n9,Cid,,30,000,1\n10,Dan,,300000,40,7500") ==
          "Ann/5500/1 Bob/452519/35 Cid/30000/1 Dan/300000/40 ");
}

TEST_CASE("a world's other files are refused by name") {
    for (const char* file :
         {"5,Gods,900000,300,40,1\n6,Titans,1224,1,1,671\n7,Owls,8000,5,4,90",
          "206,94,Athens,506,668,4,743\n207,,Thebes,505,506,9,710\n208,95,Troy,430,535,15,435",
          "216,1409536329,74,,16,,1831\n217,1409553163,75,74,,16,978\n9,1409661476,7,,,,175",
          "1,14,13,34,0,iron,wood\n2,8,14,29,0,wood,stone\n3,18,5,30,0,iron,stone",
          "1565,3093583,213\n833,2837143,431\n9486,6458177,0",
          "1314,2518,0\r\n520,2394,20\r\n386,363,169\r\n",
          "1565;3093583;213\n833;2837143;431\n9486;6458177;0", "1\t93583\t2130\n2\t7143\t431\n3\t58177\t0"}) {
        CHECK(write_json(answer_to(file)["error"]).find("players.txt") != std::string::npos);
    }
}

TEST_CASE("the points may follow the name without a separator") {
    CHECK(read("Hera 70000, 7\nAres 90000; 9\nZeus 412345 points, 35 cities") ==
          "Hera/70000/7 Ares/90000/9 Zeus/412345/35 ");
    for (const std::string_view text :
         {"Hera 70500,7", "Hera 70,500, 7", "Hera 70.500\t7", "3. Hera 70500 | 7", "3; Hera 70500; 7",
          "Hera 70500 bodov; 7 miest", "Hera; 7 cities; 70500 points", "Hera 7 cities, 70500 points",
          "Name;Points;Cities\nHera 70500; 7"}) {
        CAPTURE(text);
        CHECK(read(text) == "Hera/70500/7 ");
    }
    CHECK(read("Agent 47; 30000\nAgent 7000; 35 points\nZeus 2000000 points; 150") ==
          "Agent 47/30000/- Agent 7000/35/- Zeus/2000000/150 ");
    CHECK(read("Ann; 35 cities\nBob 35 cities") == "?1 ?2 ");
}

TEST_CASE("a number that may be the points or the cities is left for the player to decide") {
    CHECK(read("Agent 70000; 150") == "??1 ");
    CHECK(read("Agent 70000; 150", LoneDigits::Points) == "Agent/70000/150 ");
    CHECK(read("Agent 70000; 150", LoneDigits::Name) == "Agent 70000/150/- ");
}

TEST_CASE("a quoted cell may have a line break") {
    CHECK(read("\"King of\nSparta\",9000,2\nwhat") == "King of Sparta/9000/2 ?3 ");
    CHECK(read("\ufeff\"King of\r\nSparta\";9000;2") == "King of Sparta/9000/2 ");
    CHECK(read("Name,Points,Note\nAnn,9000,\"ask\n\nBob 500 1\"\nCid,800,") == "Ann/9000/- Cid/800/- ");
    CHECK(read("\"Big;900;1\n\"Al\";800;1") == "\"Big/900/1 Al/800/1 ");
}

TEST_CASE("no player has 50,000 cities") {
    for (const char* text : {"Ann; 80000; 50,000", "Ann\t9000000\t50,000", R"(Ann,80000,"50,000")"}) {
        CAPTURE(text);
        CHECK(read(text) == "?1 ");
        CHECK(write_json(answer_to(text)).find("The cities do not fit") != std::string::npos);
    }
    CHECK(read("Agent 70000 50,000") == "Agent 70000/50000/- ");
}

TEST_CASE("a list in another encoding says so, and does not blame its columns") {
    using namespace std::string_literals;
    // Windows-1250 as it is and as a browser decodes it, and UTF-16.
    for (const std::string& text : {"M\xECsta;Hr\xE1\xE8;Body\n4;Ann;30\xA0"
                                    "000"s,
                                    "Ann 30\ufffd000 4"s, "A\0;\0009\0\n\0"s}) {
        const TargetList list = read_target_list(text);
        CHECK(list.not_utf8);
        CHECK(list.targets.empty());
        CHECK(list.unread.at(0).problem == LineProblem::Encoding);
    }
    const Json answer = answer_to("Po\ufffdet m\ufffdst;Nick\n4;Ann;30000\nx\n\ufffdeho\ufffd;900;1");
    CHECK(write_json(answer["warnings"]).find("CSV UTF-8") != std::string::npos);
    CHECK(write_json(answer["warnings"]).find("header") == std::string::npos);
    CHECK_FALSE(read_target_list("Řehoř;900;1").not_utf8);
}

TEST_CASE("a ranking of 50,000 players is read") {
    std::string text = "Rank\tName\tPoints\tCities\n";
    for (int rank = 1; rank <= 50'000; ++rank) {
        text += std::to_string(rank) + "\tLeonidas\t" + std::to_string(100'000 - rank) + "\t9\n";
    }
    const Json answer = answer_to(text);
    CHECK(answer["results"]["targets_read"] == 50'000);
    CHECK(answer["results"]["targets_at_full_morale"] == 30'000); // 300 × 70,000 / 300,000 + 30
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
