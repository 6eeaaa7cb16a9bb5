#include "app/tab.h"
#include "core/base/unicode_text.h"
#include "support/files.h"
#include "support/languages.h"

using namespace vzorce;
using namespace vzorce::test;

TEST_CASE("inputs, profiles and scenarios are there after a restart") {
    MemoryStorage storage;
    {
        Tab tab(storage, "ogame.flight");
        tab.type("in.to", "not yet");
        tab.press("profile");
        tab.press("profile.new");
        tab.enter_name("Žltý vesmír");
        tab.type("in.from", "7:7:7");
        tab.press("more");
        tab.press("menu.save");
        tab.enter_name("[b]night[/b]");
    }
    Tab tab(storage);
    CHECK(tab.value("profile") == "Žltý vesmír");
    CHECK(tab.value("in.to") == "not yet");
    tab.open("ogame.fleet_save");
    CHECK(tab.value("in.from") == "7:7:7");
    tab.press("saved.[b]night[/b]");
    CHECK(tab.value("in.to") == "not yet");
}

TEST_CASE("two tabs keep each other's changes, through an undo too") {
    MemoryStorage storage;
    Tab first(storage, "grepolis.morale");
    Tab second(storage, "grepolis.morale");
    first.type("in.defender_points", "111");
    second.type("in.defender_cities", "9");
    second.type("in.attacker_points", "222");
    CHECK(Tab(storage).value("in.defender_points") == "111");

    first.press("undo");
    Tab later(storage);
    CHECK(later.value("in.defender_points") == "30,000");
    CHECK(later.value("in.defender_cities") == "9");
    CHECK(later.value("in.attacker_points") == "222");
}

TEST_CASE("unreadable data is backed up and reported") {
    for (const char* text : {"{\"vzorce\":1,", "[]", R"({"vzorce":1,"profiles":{"ogame":7}})"}) {
        MemoryStorage storage;
        storage.text = text;
        Tab tab(storage, "grepolis.morale");
        CHECK(storage.aside == std::vector<std::string>{text});
        tab.press("storage.download");
        CHECK(tab.host.file == text);
    }
}

TEST_CASE("unreadable data that cannot be backed up is not overwritten") {
    MemoryStorage storage;
    storage.text = "damaged";
    storage.full = true;
    Tab tab(storage, "grepolis.morale");
    storage.full = false;
    tab.type("in.defender_cities", "2");
    CHECK(storage.text == "damaged");
}

TEST_CASE("a newer release's data stays in place until the player says otherwise") {
    const std::string newer = R"({"vzorce":2,"galaxies":[]})";
    MemoryStorage storage;
    storage.text = newer;
    Tab tab(storage, "grepolis.morale");
    tab.type("in.defender_cities", "2");
    CHECK(storage.text == newer);
    tab.press("storage.dismiss");
    tab.type("in.defender_cities", "3");
    CHECK(storage.aside.front() == newer);
    CHECK(Tab(storage).value("in.defender_cities") == "3");
}

TEST_CASE("a full or disabled storage gets a notice, and catches up once it works") {
    MemoryStorage storage;
    bool& problem = GENERATE(true, false) ? storage.full : storage.disabled;
    problem = true;
    Tab tab(storage, "grepolis.morale");
    tab.type("in.defender_cities", "2");
    CHECK(tab.has("storage.export"));
    problem = false;
    tab.type("in.defender_points", "5");
    CHECK_FALSE(tab.has("storage"));
    CHECK(Tab(storage).value("in.defender_cities") == "2");
}

TEST_CASE("an edit that could not be read back is refused, and saving goes on") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    tab.session.workspace().set(app::path_of("sweep.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a"), 1);
    tab.session.refresh();
    CHECK(tab.has("storage"));
    tab.type("in.defender_cities", "2");
    CHECK_FALSE(tab.has("storage"));
    CHECK(Tab(storage).value("in.defender_cities") == "2");
}

TEST_CASE("an import adds its profiles beside the player's own") {
    MemoryStorage theirs;
    Tab exporter(theirs, "ogame.flight");
    exporter.type("in.from", "1:1:1");
    exporter.press("settings");
    exporter.press("export");

    MemoryStorage mine;
    Tab tab(mine, "ogame.flight");
    tab.type("in.from", "2:2:2");
    tab.session.paste(exporter.host.file);
    CHECK(tab.value("in.from") == "1:1:1");
    tab.press("profile");
    tab.press("profile.use.");
    CHECK(tab.value("in.from") == "2:2:2");

    const std::string saved = mine.text;
    for (const std::string& faulty : {std::string(R"({"vzorce":2})"), exporter.host.file.substr(0, 40)}) {
        tab.session.paste(faulty);
        tab.press("complaint.close");
    }
    CHECK(mine.text == saved);
}

// tests/saved/ has a folder for each format version. Add to it; never edit what is there.
TEST_CASE("what any release saved opens whole") {
    for (int version = 1; version <= app::format_version; ++version) {
        const std::string folder = "saved/" + std::to_string(version) + '/';
        for (const bool imported : {false, true}) {
            MemoryStorage storage;
            storage.text = imported ? "" : read_test_file(folder + "state.json");
            Tab tab(storage);
            if (imported) {
                tab.session.paste(read_test_file(folder + "export.json"));
            }
            tab.open("ogame.flight");
            CHECK_FALSE(tab.has("storage"));
            CHECK(tab.value("profile") == "Vesmír 1");
            CHECK(tab.value("in.ships.203") == "1");
            CHECK(tab.value("out.fuel") == "7"); // The Slovak guide's example
            CHECK(tab.session.language() == slovak);
            CHECK(tab.session.settings()[app::setting::theme] == app::Theme::Dark);
            tab.press("saved.Morálka 75");
            CHECK(tab.value("out.morale_percent") == "75\u00a0%");
            tab.open("hexstats.hit");
            CHECK(tab.has("compare.row.0"));
            CHECK(tab.has("sweep"));
        }
    }
}

TEST_CASE("the links of any release open whole") {
    for (int version = 1; version <= app::format_version; ++version) {
        const std::string links = read_test_file("saved/" + std::to_string(version) + "/links.tsv");
        for (const std::string_view line : split(trim(links), '\n')) {
            const auto cells = split(line, '\t');
            INFO(std::string(line));
            MemoryStorage storage;
            Tab tab(storage);
            tab.session.open_link(cells[0]);
            tab.host.work(tab.session);
            CHECK(tab.value(cells[1]) == cells[2]);
        }
    }
}
