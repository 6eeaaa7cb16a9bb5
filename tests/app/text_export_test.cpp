// What is copied: for a chat, a forum or a spreadsheet.
#include "app/tab.h"
#include "app/view_model/spreadsheet.h"
#include "app/view_model/text_export.h"
#include "support/languages.h"

namespace vzorce::test::text_export_test {
namespace {

/// Counts the characters of UTF-8 text, none of which may need two UTF-16 units.
std::ptrdiff_t characters_in(std::string_view text) {
    return std::ranges::count_if(
        text, [](char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80U; });
}

TEST_CASE("a spreadsheet gets bare numbers, and no cell that it would run or turn into a time") {
    const Table table{"core.yes"_t,
                      {"core.yes"_t, "core.no"_t},
                      {{{std::string(" =1+1"), 1234.5}},
                       {{std::string("say \"hi\";\tgo"), as_duration(3600)}},
                       {{Coordinates{3, 22, 1}, -5}}}};
    CHECK(app::write_csv(table, default_language) ==
          "\"yes\",\"no\"\r\n\"' =1+1\",1234.5\r\n\"say \"\"hi\"\";\tgo\",3600\r\n[3:22:1],-5\r\n");
    CHECK(has_text(app::write_csv(table, czech), "\"' =1+1\";1234,5\r\n"));
    CHECK(app::write_tsv(table, default_language) ==
          "yes\tno\r\n' =1+1\t1234.5\r\nsay \"hi\"; go\t3600\r\n[3:22:1]\t-5\r\n");
}

TEST_CASE("a table is copied with tabs and saved with commas, and a comparison has bare results") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link(
        "#hexstats.hit?attack_damage=10&armor=300&compare~0.attack_damage=10&compare~0.armor=100");
    tab.press("compare.csv");
    tab.press("csv.copy");
    CHECK(has_text(tab.host.clipboard, "\nDamage\t2.5\t5\r\n"));
    tab.press("compare.csv");
    tab.press("csv.save");
    CHECK(has_text(tab.host.file, "\n\"Damage\",2.5,5\r\n"));
}

TEST_CASE("each markup has a table of its own kind, in which a player's text stays text") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.targets");
    tab.type("in.targets", "[b]x*_y|z```@here\t30000\t1");
    tab.type("in.attacker_points", "300k");
    CHECK(has_text(tab.copy_as("plain"), "\n[b]x*_y|z```@here | 60% | "));
    CHECK(has_text(tab.host.clipboard, "\nhttps://example.org/#grepolis.targets?"));

    CHECK_FALSE(has_text(tab.copy_as("markdown"), "z```"));
    CHECK_FALSE(has_text(tab.host.clipboard, "@here"));
    CHECK_FALSE(has_text(tab.host.clipboard, " | "));

    CHECK_FALSE(has_text(tab.copy_as("bbcode"), "[b]x"));
    CHECK(has_text(tab.host.clipboard, "\n[table]\n[tr][th]"));
    CHECK(has_text(tab.host.clipboard, "[/td][td]60%[/td][td]"));
    CHECK(has_text(tab.host.clipboard, "[url=https://example.org/#grepolis.targets?"));

    CHECK(has_text(tab.copy_as("game"), "\n[table]\n[**]"));
    CHECK(has_text(tab.host.clipboard, "[|]60%[|]"));
}

TEST_CASE("for Discord, a narrow table is lined up in a code block and a wide one becomes a list") {
    const auto written = [](const std::string& name) {
        const Table table{
            "core.yes"_t, {"core.yes"_t, "core.no"_t}, {{{name, 5}}, {{std::string("b"), 1000}}}};
        return app::write_summary({.title = "T", .tables = {table}}, {app::Dialect::Discord},
                                  default_language)
            .text;
    };
    CHECK(has_text(written("Žába"), "```\nyes      no\nŽába      5\nb     1,000\n```\n"));
    CHECK(has_text(written(std::string(70, 'x') + "*"), "x\\*** · no: 5\n- **b** · no: 1,000\n"));
}

TEST_CASE("every example fits one Discord message with its link, in every language") {
    for (const Game* game : registry().games) {
        for (const Calculator& calculator : game->calculators) {
            INFO(std::string(calculator.id.name));
            MemoryStorage storage;
            Tab tab(storage, calculator.id.name);
            tab.host.work(tab.session, 30);
            if (!tab.node("copy").act) {
                CHECK(calculator.start != nullptr); // A search that has no answer yet
                continue;
            }
            for (const Language language : {default_language, slovak, czech}) {
                tab.host.language = language;
                tab.session.refresh();
                tab.host.work(tab.session, 30);
                const std::string text = tab.copy_as("markdown");
                INFO(text);
                CHECK(characters_in(text) <= 2000);
                CHECK(has_text(text, "[Vzorce](https://example.org/#"));
            }
        }
    }
}

TEST_CASE("an answer that is too long for Discord is cut down, and the player is told") {
    std::string targets;
    for (std::uint64_t row = 0; row < 400; ++row) {
        targets += "Town" + std::to_string(hash_name(std::to_string(row))) + "\t30000\t1\n";
    }
    MemoryStorage storage;
    Tab tab(storage, "grepolis.targets");
    tab.type("in.targets", targets);
    tab.type("in.attacker_points", "300k");
    CHECK(characters_in(tab.copy_as("markdown")) <= 2000);
    CHECK(has_text(tab.host.clipboard, " more rows"));
    CHECK(has_text(tab.toast(), "cut down"));
    CHECK(has_text(tab.toast(), "link is left out"));
    tab.press("share");
    CHECK(has_text(tab.toast(), "a Discord message takes 2,000"));
}

TEST_CASE("a copy has the question, the account's values, the comparison and the answer's own table") {
    PlayerTab tab("grepolis.morale", R"({"attacker_points": 300000, "city_floor": false})");
    tab.type("in.defender_points", "30k");
    tab.press("pin");
    tab.type("in.defender_points", "40k");
    tab.session.workspace().set(
        {"solve"},
        parse_trusted(R"({"input": "defender_points", "result": "morale_percent", "at_least": 90})"));
    tab.session.refresh();
    CHECK(has_text(tab.copy_as("plain"), "Morale: at least 90%\n"));
    CHECK(has_text(tab.host.clipboard, "before the work was done"));

    tab.host.work(tab.session);
    const std::string text = tab.copy_as("plain");
    INFO(text);
    // Morale is 3 × defender / attacker + 0.3.
    CHECK(has_text(text, ": 300,000\n"));
    CHECK(has_text(text, ": no\n"));
    CHECK(has_text(text, ", at least: 60,000 (Morale: 90%)\n"));
    CHECK(has_text(text, " | 70% (+10\u00a0pp) | 60%\n"));
    CHECK(has_text(text, "\n100% | 70,000 | 0%\n"));
    CHECK_FALSE(has_text(text, "before the work was done"));
}

TEST_CASE("a copy has points of the chart") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link(
        "#hexstats.hit?attack_damage=10&sweep.input=armor&sweep.result=damage&sweep.from=0&sweep.to=1000");
    tab.host.work(tab.session);
    CHECK(has_text(tab.copy_as("plain"), "\nArmor | Damage\n0 | 10\n100 | 5\n"));
}

TEST_CASE("a copy of a battle that was stopped says so") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link("#ogame.battle?attackers~0.ships.207=3&defenders~0.defence.401=1&runs=100000");
    tab.host.work(tab.session, 6);
    tab.press("stop");
    CHECK(has_text(tab.copy_as("plain"), "\n! Stopped early"));
    CHECK(has_text(tab.host.clipboard, "Battleship 3"));
}

} // namespace
} // namespace vzorce::test::text_export_test
