#include "app/tab.h"

using namespace vzorce;
using namespace vzorce::test;

namespace {

/// Returns the fold with this title, or null.
const app::Node* find_fold(const app::Node& node, std::string_view title) {
    if (node.role == app::Role::Fold && node.label == title) {
        return &node;
    }
    for (const app::Node& child : node.children) {
        if (const app::Node* fold = find_fold(child, title)) {
            return fold;
        }
    }
    return nullptr;
}

const app::Node& fold(Tab& tab, std::string_view title) {
    const app::Node* found = find_fold(tab.session.page(), title);
    REQUIRE(found != nullptr);
    return *found;
}

} // namespace

TEST_CASE("a closed fold summarises the values that differ from their defaults") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.empire");
    tab.press("example.leave");
    const std::string account = fold(tab, "Research, class and officers").id;
    CHECK(tab.node(account).hint.empty());

    tab.press(account);
    tab.type("in.research.122", "7");
    tab.type("in.research.113", "0");
    tab.press("in.geologist");
    tab.press("in.class");
    tab.press("choice.collector");
    CHECK(tab.node(account).hint.empty());
    tab.press(account);
    CHECK(tab.node(account).hint == "Class:\u00a0Collector\u00a0· Geologist\u00a0· Plasma Technology\u00a07");
}

TEST_CASE("an empire is set up from nothing") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.empire");
    tab.press("example.leave");
    CHECK_FALSE(tab.has("out.metal")); // The example's answer is not shown as stale either

    tab.press("error.add");
    CHECK(tab.session.focus_request().id == "in.planets.0.name");
    tab.type("in.planets.0.name", "Home");
    tab.type("in.planets.0.buildings.1", "10");
    tab.type("in.planets.0.buildings.4", "10");

    tab.press("add.in.planets");
    CHECK(tab.session.focus_request().id == "in.planets.1.name");
    CHECK(tab.value("in.planets.1.name").empty());
    CHECK(tab.value("in.planets.1.buildings.1").empty());
    tab.type("in.planets.1.buildings.1", "10");
    tab.type("in.planets.1.buildings.4", tab.value("in.planets.0.buildings.4"));
    CHECK(tab.value("out.metal") == "1,616"); // Twice 30 + floor(30 × 10 × 1.1^10)
}

TEST_CASE("an invalid value opens only the grid fold that holds it") {
    MemoryStorage storage;
    Tab tab(storage, "ogame.next");
    tab.enter("planets.1.position", "99");
    CHECK_FALSE(tab.node("in.planets.grid.fold.0").on);

    tab.session.workspace().set(path_of("inputs.planets.2.solar_output_percent"), "900");
    tab.session.refresh();
    CHECK_FALSE(tab.node("in.planets.2.solar_output_percent").error.empty());
    CHECK_FALSE(tab.node("in.planets.grid.fold.0").on);
}

TEST_CASE("a paste box holds its example only as a placeholder, and can be cleared") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.targets");
    CHECK(tab.value("in.targets").empty());
    CHECK_FALSE(tab.node("in.targets").as<app::Entry>().placeholder.empty());
    CHECK_FALSE(tab.has("error"));

    tab.type("in.targets", "Leonidas 30000 1");
    CHECK(tab.value("in.targets") == "Leonidas 30000 1");
    tab.press("clear.in.targets");
    CHECK(tab.value("in.targets").empty());
    CHECK(tab.node("in.targets").as<app::Entry>().placeholder.empty());
}

TEST_CASE("a list that gives no answer is not offered for removal") {
    MemoryStorage storage;
    Tab tab(storage, "hexstats.weapons");
    tab.type("in.weapons.0.attack_damage", "0");
    tab.type("in.weapons.1.attack_damage", "0");
    CHECK(tab.node("error").children.empty());
}
