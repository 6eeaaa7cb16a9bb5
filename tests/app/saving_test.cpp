#include "app/state/documents.h"
#include "app/tab.h"
#include "core/base/unicode_text.h"
#include "support/files.h"
#include "support/languages.h"

using namespace vzorce;
using namespace vzorce::test;

TEST_CASE("inputs, accounts and scenarios are there after a restart") {
    MemoryStorage storage;
    {
        Tab tab(storage, "ogame.flight");
        tab.press("account");
        tab.press("account.new");
        tab.enter_name("Žltý vesmír");
        tab.open("ogame.planet");
        tab.type("in.coordinates", "7:7:7");
        tab.open("ogame.flight");
        tab.type("in.to", "not yet");
        tab.press("more");
        tab.press("menu.save");
        tab.enter_name("[b]night[/b]");
    }
    Tab tab(storage);
    CHECK(tab.value("account") == "Žltý vesmír");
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
    CHECK(later.value("in.defender_points") == "1500");
    CHECK(later.value("in.defender_cities") == "9");
    CHECK(later.value("in.attacker_points") == "222");
}

TEST_CASE("two tabs that edit different planets keep both, and undo takes back only its own") {
    MemoryStorage storage;
    Tab first(storage, "ogame.empire");
    first.start_account(R"({"planets": {"1": {"name": "A"}, "2": {"name": "B"}, "3": {"name": "C"}}})");
    Tab second(storage, "ogame.empire");
    first.type("in.planets.1.buildings.1", "11");
    second.press("in.planets.0.remove");
    second.type("in.planets.0.buildings.2", "12");
    second.type("in.planets.1.buildings.1", "13");
    CHECK(second.input("planets.0.buildings") == parse_trusted(R"({"1": 11, "2": 12})"));

    first.press("undo");
    CHECK(Tab(storage).input("planets") ==
          parse_trusted(R"([{"name": "B", "buildings": {"2": 12}}, {"name": "C", "buildings": {"1": 13}}])"));
}

TEST_CASE("two tabs merge within a page's own list too") {
    MemoryStorage storage;
    Tab first(storage, "hexstats.weapons");
    first.type("in.weapons.0.attack_damage", "30");
    first.open("hexstats.weapons");
    Tab second(storage, "hexstats.weapons");
    first.type("in.weapons.0.attack_damage", "31");
    second.type("in.weapons.1.attack_damage", "32");
    CHECK(second.input("weapons.0.attack_damage") == 31);
    first.press("undo");
    CHECK(first.input("weapons.0.attack_damage") == 30);
    CHECK(first.input("weapons.1.attack_damage") == 32);

    first.press("in.weapons.0.remove");
    second.session.refresh();
    second.type("in.weapons.0.attack_damage", "33");
    first.press("undo");
    CHECK(first.input("weapons.0.attack_damage") == 30);
    CHECK(first.input("weapons.1.attack_damage") == 33);
}

TEST_CASE("a key writes only its own document, however much else is kept") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.raids");
    tab.type("in.text", std::string(500'000, 'x'));
    tab.open("grepolis.morale");
    storage.bytes_written = 0;
    tab.type("in.defender_points", "5");
    CHECK(storage.bytes_written < 200);
}

TEST_CASE("an unreadable document is backed up and reported, and the others open") {
    MemoryStorage storage;
    storage.texts = {{"example_page/grepolis.morale", R"({"inputs":)"},
                     {"settings", R"({"language": "sk"})"}};
    Tab tab(storage, "grepolis.morale");
    CHECK(storage.backups == std::vector<std::string>{R"({"inputs":)"});
    tab.press("storage.download");
    CHECK(tab.host.file == R"({"inputs":)");
    CHECK(tab.session.language() == slovak);
}

TEST_CASE("an unreadable document that cannot be backed up is not overwritten") {
    MemoryStorage storage;
    storage.texts = {{"example_page/grepolis.morale", "damaged"}};
    storage.full = true;
    Tab tab(storage, "grepolis.morale");
    storage.full = false;
    tab.type("in.defender_cities", "2");
    CHECK((storage.texts.at("example_page/grepolis.morale") == "damaged" ||
           storage.backups.at(0) == "damaged"));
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
    tab.session.workspace().set(path_of("sweep.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a.a"), 1);
    tab.session.refresh();
    CHECK(tab.has("storage"));
    tab.type("in.defender_cities", "2");
    CHECK_FALSE(tab.has("storage"));
    CHECK(Tab(storage).value("in.defender_cities") == "2");
}

TEST_CASE("an import adds its accounts and pages beside the player's own, and replaces nothing") {
    MemoryStorage theirs;
    Tab exporter(theirs, "grepolis.targets");
    exporter.type("in.targets", "Ares 90000 9");
    exporter.type("in.attacker_points", "111");
    exporter.press("setting.language.sk");
    exporter.press("settings");
    exporter.press("export");

    MemoryStorage mine;
    Tab tab(mine, "grepolis.targets");
    tab.press("setting.language.en");
    tab.type("in.targets", "Hera 70000 7");
    tab.type("in.attacker_points", "222");
    tab.session.paste(exporter.host.file);
    CHECK(tab.session.language() == default_language);
    CHECK(tab.value("in.targets") == "Ares 90000 9");
    CHECK(tab.value("in.attacker_points") == "111");
    tab.press("account");
    tab.press("account.use.1");
    CHECK(tab.value("in.targets") == "Hera 70000 7");
    CHECK(tab.value("in.attacker_points") == "222");

    tab.session.paste(exporter.host.file);
    CHECK(app::own_accounts(tab.session.workspace().store(), tab.session.workspace().game()).size() == 2);

    const auto saved = mine.texts;
    for (const std::string& faulty : {std::string(R"({"vzorce":3})"), exporter.host.file.substr(0, 40)}) {
        tab.session.paste(faulty);
        tab.press("complaint.close");
    }
    CHECK(mine.texts == saved);
}

// tests/saved/ has a folder for each format version. Add to it; never edit what is there.
TEST_CASE("what any release saved opens whole") {
    for (int version = 1; version <= app::format_version; ++version) {
        const std::string folder = "saved/" + std::to_string(version) + '/';
        for (const bool imported : {false, true}) {
            MemoryStorage storage;
            if (const std::string state = read_test_file(folder + "state.json"); !imported && version == 1) {
                storage.format_1 = state;
            } else if (!imported) {
                storage.texts = parse_trusted(state).get<decltype(storage.texts)>();
            }
            Tab tab(storage);
            if (imported) {
                tab.session.paste(read_test_file(folder + "export.json"));
            }
            tab.open("ogame.flight");
            CHECK_FALSE(tab.has("storage"));
            CHECK(tab.value("account") == "Vesmír 1");
            CHECK(tab.value("in.ships.203") == "1");
            CHECK(tab.value("out.fuel") == "7"); // The Slovak guide's example
            CHECK(tab.session.language() == slovak);
            CHECK(tab.session.settings()[app::setting::theme] == app::Theme::Dark);
            tab.press("saved.Morálka 75");
            CHECK(tab.value("out.morale_percent") == "75\u00a0%");
            tab.open("hexstats.hit");
            CHECK(tab.has("compare.row.0"));
            CHECK(tab.has("sweep"));
            CHECK(tab.input("armor") == 100);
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
