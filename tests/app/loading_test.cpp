// A session whose host has yet to fetch a game or a language.
#include "app/parts.h"
#include "app/tab.h"
#include "support/languages.h"

#include <doctest/doctest.h>

namespace vzorce::loading_test {

using namespace test;

TEST_CASE("the first parts are the link's game, or else the last one, in the player's language") {
    MemoryStorage storage;
    FakeHost host(storage);
    host.language = czech;
    const auto first_game = [&](std::string_view link) {
        return app::first_parts(registry(), host, link).games.at(0);
    };
    CHECK(first_game("") == "ogame");
    CHECK(app::first_parts(registry(), host, "").language == czech);

    storage.format_1 =
        R"({"vzorce": 1, "last": {"calculator": "hexstats.hit"}, "settings": {"language": "sk"}})";
    CHECK(first_game("") == "hexstats");
    CHECK(first_game("#chess.opening") == "hexstats");
    CHECK(first_game("#grepolis.morale?attacker_points=5") == "grepolis");
    CHECK(app::first_parts(registry(), host, "").language == slovak);
}

TEST_CASE("a slow game is announced, and opens once it is there") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.cost");
    tab.host.slow_network = true;
    tab.press("game.grepolis");
    tab.host.work(tab.session);
    CHECK(tab.node("toast").label == "Loading…");
    CHECK(tab.address() == "ogame.cost");

    tab.host.loads.at(0).second({});
    CHECK(tab.address() == "grepolis");
    CHECK_FALSE(tab.has("toast"));
}

TEST_CASE("a game that arrives after the player has moved on does not open") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.cost");
    tab.host.slow_network = true;
    tab.press("game.grepolis");
    tab.press("open.ogame.flight");
    tab.host.loads.at(1).second({});
    tab.host.loads.at(0).second({});
    CHECK(tab.address() == "ogame.flight");
}

TEST_CASE("the language changes only once its texts are there") {
    MemoryStorage storage;
    Tab tab(storage);
    tab.host.slow_network = true;
    tab.press("setting.language.sk");
    CHECK(tab.session.language() == default_language);
    tab.host.loads.at(0).second({});
    CHECK(tab.session.language() == slovak);
}

} // namespace vzorce::loading_test
