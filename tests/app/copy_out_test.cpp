#include "app/copy_out.h"
#include "app/tab.h"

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
    CHECK(app::write_csv(table, Language::English) ==
          "\"yes\",\"no\"\r\n\"' =1+1\",1234.5\r\n\"say \"\"hi\"\"; go\",3600\r\n[3:22:1],-5\r\n");
    CHECK(contains(app::write_csv(table, Language::Czech), "\"' =1+1\";1234,5\r\n"));
}

TEST_CASE("an answer is copied with its link, and a player's text stays text") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.targets");
    tab.type("in.targets", "[b]x*_y|z\t30000\t1");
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
