// Links with pins, long links, and links from a page that is on no site.
#include "app/tab.h"
#include "core/calculator/link.h"

namespace vzorce::test::sharing_test {
namespace {

std::vector<Json> inputs_of_pins(Tab& tab) {
    tab.session.page();
    std::vector<Json> all;
    for (const app::CachedAnswer& pin : tab.session.answers().pins()) {
        all.push_back(write_inputs(pin.inputs));
    }
    return all;
}

TEST_CASE("a link holds a pin as its differences, and the pin opens whole and stays so") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.session.open_link("#hexstats.hit?attack_damage=10&armor=100&strength=1");
    tab.press("pin");
    tab.type("in.armor", "300");
    tab.enter("strength", "");
    tab.enter("health", "40");
    tab.press("share");
    CHECK(read_link(tab.host.clipboard).value()["compare"] ==
          parse_trusted(R"([{"changes": {"armor": "100", "strength": "1", "health": ""}}])"));

    Tab reader(storage);
    reader.session.open_link(tab.host.clipboard);
    reader.type("in.attack_damage", "99");
    CHECK(inputs_of_pins(reader) == inputs_of_pins(tab));
}

TEST_CASE("a battle with all its pins fits a Discord message, and opens the same") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.battle");
    for (const char* count : {"11", "12", "13", "14"}) {
        tab.enter("runs", "2");
        tab.host.work(tab.session);
        tab.press("pin");
        tab.enter("attackers.0.ships.204", count);
    }
    tab.press("add.in.attackers");
    tab.enter("attackers.1.ships.207", "5");
    tab.press("share");
    CHECK(tab.host.clipboard.size() < 1000);

    MemoryStorage other;
    Tab reader(other);
    reader.session.paste(tab.host.clipboard);
    CHECK(reader.input("attackers") == tab.input("attackers"));
    REQUIRE(inputs_of_pins(reader).size() == 4);
    for (std::size_t pin = 0; pin < 4; ++pin) {
        CHECK(inputs_of_pins(reader)[pin]["attackers"] == inputs_of_pins(tab)[pin]["attackers"]);
        CHECK(inputs_of_pins(reader)[pin]["defenders"] == inputs_of_pins(tab)[pin]["defenders"]);
    }
}

TEST_CASE("an empire of twelve planets fits a Discord message, and a part of its link is refused") {
    PlayerTab tab("ogame.empire", "{}");
    for (int planet = 1; planet <= 12; ++planet) {
        Json values{{"name", "Colony " + std::to_string(planet)},
                    {"coordinates", "3:" + std::to_string(planet * 37) + ":8"},
                    {"max_temperature", planet * 7}};
        for (const int building : {1, 2, 3, 4, 12, 14, 21, 22, 23, 24, 31}) {
            values["buildings"][std::to_string(building)] = 5 + planet * building % 23;
        }
        tab.session.workspace().set_in_account({"planets", std::to_string(planet)}, values);
    }
    tab.session.refresh();
    tab.press("share");
    CHECK(tab.host.clipboard.size() <= 2000);
    CHECK(tab.toast().starts_with("Link copied."));

    MemoryStorage other;
    Tab reader(other);
    reader.session.paste(tab.host.clipboard);
    CHECK(reader.value("out.metal") == tab.value("out.metal"));
    reader.host.site = "https://example.net/";
    reader.session.paste(tab.host.clipboard.substr(0, 200));
    CHECK(has_text(reader.node("complaint").label, "cut short"));
}

TEST_CASE("a link names no folder, and the player is told when others cannot click it") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    tab.host.site = "file:///home/anna/vzorce.html";
    tab.press("share");
    CHECK(tab.host.clipboard.starts_with("#grepolis.morale?"));
    CHECK(has_text(tab.toast(), "no web address"));
    for (const char* way : {"plain", "markdown", "bbcode"}) {
        CHECK_FALSE(has_text(tab.copy_as(way), "anna"));
        CHECK(has_text(tab.host.clipboard, "#grepolis.morale?"));
    }

    tab.host.site = "http://localhost:8123/";
    tab.press("share");
    CHECK(has_text(tab.toast(), "leads to this device"));
}

} // namespace
} // namespace vzorce::test::sharing_test
