#include "core/base/unicode_text.h"
#include "core/calculator/link.h"
#include "core/locale/format.h"
#include "games/ogame/import/paste_json.h"
#include "games/ogame/import/report_age.h"
#include "games/ogame/import/samples.h"

#include <doctest/doctest.h>

#include <array>

namespace vzorce::test::paste_test {
namespace {

using namespace ogame;

constexpr std::array sample_files{"01_classic_en.txt", "02_classic_de.txt", "03_classic_cs.txt",
                                  "04_classic_sk.txt", "05_detail_en.txt",  "06_list_en.txt",
                                  "07_api2.json"};

Json expected_of(std::string_view file) {
    return parse_json(sample(std::string(file.substr(0, file.find('.'))) + ".expected.json")).value();
}

/// The maps of the expected files are in the order of the text, and ours in that of the ids.
std::string unordered(const std::string& json) {
    return nlohmann::json::parse(json).dump();
}

/// Names come back as they were typed, so only their case and accents may differ.
void check_respelled(std::string (*respell)(const std::string&)) {
    for (const std::string_view file : sample_files) {
        const std::string text = respell(sample(file));
        CAPTURE(text);
        CHECK(unordered(fold(write_json(found_in(text)))) == unordered(fold(write_json(expected_of(file)))));
    }
}

std::string first_problem(std::string_view text) {
    const ParsedPaste paste = read_paste(text);
    CHECK(paste.entries.empty());
    return paste.problems.empty() ? "" : translate(paste.problems.front(), default_language);
}

TEST_CASE("every sample reads as expected") {
    for (const std::string_view file : sample_files) {
        CHECK(unordered(write_json(found_in(sample(file)))) == unordered(write_json(expected_of(file))));
    }
}

TEST_CASE("line ends, blank lines and a byte order mark make no difference") {
    check_respelled([](const std::string& text) { return "\xEF\xBB\xBF" + replaced(text, "\n", "\r\n"); });
    check_respelled([](const std::string& text) { return replaced(text, "\n", "\r"); });
    check_respelled([](const std::string& text) { return "\n\n" + replaced(text, "\n", " \n\t\n\n  "); });
    check_respelled([](const std::string& text) { return std::string(trim(text)); });
}

TEST_CASE("tabs and spaces make no difference") {
    check_respelled([](const std::string& text) { return replaced(text, "\t", " "); });
    check_respelled([](const std::string& text) { return replaced(text, "\t", "\n"); });
    check_respelled([](const std::string& text) { return replaced(text, " ", "\t"); });
    check_respelled([](const std::string& text) { return replaced(text, " ", "   "); });
    check_respelled([](const std::string& text) { return replaced(text, " ", "\u00a0"); });
}

TEST_CASE("letter case and accents make no difference") {
    check_respelled([](const std::string& text) {
        std::string plain;
        for (const std::string_view line : split(text, '\n')) {
            plain += fold(line) + '\n';
        }
        return plain;
    });
    check_respelled([](const std::string& text) {
        std::string upper = replaced(replaced(text, "ž", "Z\u030c"), "ý", "Ý");
        std::ranges::transform(upper, upper.begin(),
                               [](char c) { return c >= 'a' && c <= 'z' ? static_cast<char>(c - 32) : c; });
        return upper;
    });
}

TEST_CASE("text around a paste makes no difference") {
    check_respelled([](const std::string& text) {
        return "[12:04] Ann: I sit at [1:2:3] with Metal: 5 Crystal: 6 Deuterium: 7. Look:\n```\n" + text +
               "\n```\nCruiser 50 should do, or Gauss Cannon 3 if you ask me.\nResearch shows it. Loot: 100%!\n"
               "Sent from my phone 12\nPage 1 of 2\n";
    });
    check_respelled([](const std::string& text) { return "> " + replaced(text, "\n", "\n> "); });
}

TEST_CASE("chat that names a section is no heading") {
    for (const std::string_view file : sample_files) {
        for (const char* chat : {"we saw level 5 research", "send 20 ships", "he has 0 defence.", "Research?",
                                 "pošli 2 flotily\nďakujem", "VT 50"}) {
            const std::string text = sample(file) + '\n' + chat;
            CAPTURE(text);
            CHECK(unordered(write_json(found_in(text))) == unordered(write_json(expected_of(file))));
        }
    }
}

TEST_CASE("any mix of entries reads in its order") {
    std::string text;
    Json expected = Json::array();
    for (const std::string_view file :
         {"03_classic_cs.txt", "07_api2.json", "06_list_en.txt", "02_classic_de.txt", "05_detail_en.txt",
          "04_classic_sk.txt", "01_classic_en.txt"}) {
        text += sample(file) + '\n';
        for (const Json& entry : expected_of(file)) {
            expected.push_back(entry);
        }
    }
    CHECK(unordered(write_json(found_in(text))) == unordered(write_json(expected)));
}

TEST_CASE("an export's numbers may be text, and what it leaves out is unknown") {
    const Json found =
        found_in(R"({"ships": {"203": {"amount": "1.200", "cargo": null}, "999": {"amount": 1}}})")[0];
    CHECK(found["flying_ships"] == Json{{"203", 1200}});
    CHECK(found["coords"].is_null());
    CHECK(found["player_class"].is_null());
}

TEST_CASE("an older export may be wrapped, or stand in a sentence") {
    const Json found =
        found_in("Mine: (COORDS;3:22:1 |\n115;10|212;4|401;1.500|502;2)\n" + sample("01_classic_en.txt"));
    CHECK(found[0]["research"] == Json{{"115", 10}});
    CHECK(found[0]["stationary_ships"] == Json{{"212", 4}});
    CHECK(found[0]["defence"] == Json{{"401", 1500}});
    CHECK(found[0]["missiles"] == Json{{"502", 2}});
    CHECK(found[0]["fuel_saving_percent"].is_null());
    CHECK(found[1]["planet"] == "Tin Orchard");
}

TEST_CASE("data that is damaged or not the game's is refused, with the reason") {
    CHECK(first_problem(R"({"name": "x", "ships": [203]})").starts_with("This data names no ship"));
    CHECK(first_problem("coords;3:22:1|characterClassId;1").starts_with("This data names no ship"));
    CHECK(first_problem(sample("07_api2.json").substr(0, 300)).starts_with("This export is cut short"));
    CHECK(first_problem(R"({"ships": {"203": {"amount": -1}}})")
              .starts_with("The export has a bad value at “ships.203”"));
    CHECK(first_problem(R"({"characterClassId": 7, "researches": {"115": 1}})").find("characterClassId") !=
          std::string::npos);
    CHECK(first_problem("Resources on Home [1:2:3] at 04-09 21:15:07")
              .starts_with("The report on 1:2:3 shows no"));
    CHECK(first_problem("#ogame.flight?to=1&to.x=2").starts_with("The link is damaged"));
}

TEST_CASE("an export that breaks off does not swallow the report after it") {
    const ParsedPaste paste =
        read_paste(sample("07_api2.json").substr(0, 300) + '\n' + sample("01_classic_en.txt"));
    CHECK(paste.problems.size() == 1);
    CHECK(entries_of<Report>(paste).size() == 1);
}

TEST_CASE("our own links and exports are found among other text, and kept whole") {
    const std::string link =
        write_link({{"calculator", "ogame.paste"}, {"inputs", {{"text", sample("01_classic_en.txt")}}}});
    const std::string file = R"({"vzorce": 1, "note": "}\" Resources on X [1:2:3] Metal: 5"})";
    for (const std::string& text :
         {"See https://example.org/v/" + link + ".", "[url=file:///v.html" + link + "]this[/url]",
          "[this](https://example.org/" + link + ")"}) {
        const ParsedPaste paste = read_paste(std::string(text).append("\n").append(file));
        REQUIRE(paste.entries.size() == 2);
        CHECK(std::get<Document>(paste.entries[0]).text == link);
        CHECK(std::get<Document>(paste.entries[1]).text == file);
        CHECK(write_json(write_entries(paste.entries)) ==
              R"([{"kind":"link","calculator":"ogame.paste"},{"kind":"export"}])");
    }
}

} // namespace
} // namespace vzorce::test::paste_test
