#include "app/tab.h"
#include "app/view_model/text_export.h"
#include "support/languages.h"

using namespace vzorce;
using namespace vzorce::test;

namespace {

bool contains(std::string_view text, std::string_view part) {
    return text.find(part) != std::string_view::npos;
}

} // namespace

TEST_CASE("CSV has bare numbers, and no cell that a spreadsheet would run or turn into a time") {
    const Table table{"core.yes"_t,
                      {"core.yes"_t, "core.no"_t},
                      {{{std::string(" =1+1"), 1234.5}},
                       {{std::string("say \"hi\"; go"), as_duration(3600)}},
                       {{Coordinates{3, 22, 1}, -5}}}};
    CHECK(app::write_csv(table, default_language) ==
          "\"yes\",\"no\"\r\n\"' =1+1\",1234.5\r\n\"say \"\"hi\"\"; go\",3600\r\n[3:22:1],-5\r\n");
    CHECK(contains(app::write_csv(table, czech), "\"' =1+1\";1234,5\r\n"));
}

TEST_CASE("an answer is copied with its link, and a player's text is escaped") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.targets");
    tab.type("in.targets", "[b]x*_y|z\t30000\t1");
    tab.type("in.attacker_points", "300k");
    const auto copied = [&](const char* id) {
        tab.press("copy");
        tab.press(id);
        return tab.host.clipboard;
    };
    CHECK(contains(copied("copy.plain"), "\n[b]x*_y|z | "));
    CHECK(contains(tab.host.clipboard, "\nhttps://example.org/#grepolis.targets?"));
    CHECK(contains(copied("copy.markdown"), R"(| \[b\]x\*\_y\|z |)"));
    CHECK(contains(tab.host.clipboard, "\n| --- | "));
    CHECK_FALSE(contains(copied("copy.bbcode"), "[b]x"));
    CHECK(contains(tab.host.clipboard, "[url=https://example.org/#grepolis.targets?"));
}

TEST_CASE("a copy has the account's unfolded values, the solution and the comparison") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    tab.type("in.attacker_points", "300k");
    tab.type("in.defender_points", "30k");
    tab.type("in.defender_cities", "1");
    tab.press("pin");
    tab.type("in.defender_points", "40k");
    tab.session.workspace().set(
        {"solve"},
        parse_trusted(R"({"input": "defender_points", "result": "morale_percent", "at_least": 90})"));
    tab.session.refresh();
    tab.host.work(tab.session);
    tab.press("copy");
    tab.press("copy.plain");
    // Morale is 3 × defender / attacker + 0.3.
    CHECK(contains(tab.host.clipboard, ": 300,000\n"));
    CHECK(contains(tab.host.clipboard, "\n60,000 | 90%\n"));
    CHECK(contains(tab.host.clipboard, " | 70% (+10\u00a0pp) | 60%\n"));
}
