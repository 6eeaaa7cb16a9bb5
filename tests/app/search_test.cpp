#include "app/tab.h"
#include "support/languages.h"

namespace vzorce::test::search_test {
namespace {

TEST_CASE("a player's word opens the page that answers it, whatever language the page is in") {
    const std::pair<const char*, const char*> searches[] = {
        {"meč", "hexstats.weapons"},     {"MECE", "hexstats.weapons"},
        {"sekera", "hexstats.weapons"},  {"creeper", "hexstats.hazard"},
        {"creepers", "hexstats.hazard"}, {"lava", "hexstats.hazard"},
        {"helma", "hexstats.pieces"},    {"ACS", "ogame.battle"},
        {"návratnosť", "ogame.next"},    {"fleetsave", "ogame.fleet_save"},
        {"palivo", "ogame.flight"},      {"grepolis cesta", "grepolis.travel"},
        {"hradby", "grepolis.building"}, {"metal mine", "ogame.cost"},
        {"fusion", "ogame.cost"},        {"amortiz", "ogame.next"},
    };
    for (const Language language : languages()) {
        for (const auto& search : searches) {
            INFO(std::string(search.first), " in ", std::string(code_of(language)));
            MemoryStorage storage;
            Tab tab(storage, "grepolis.morale");
            tab.press("setting.language." + std::string(code_of(language)));
            tab.type("search", search.first);
            tab.session.submit("search");
            CHECK(tab.address() == std::string(search.second));
        }
    }
}

TEST_CASE("a word with several meanings lists the page for each") {
    MemoryStorage storage;
    Tab tab(storage, "hexstats.hit");
    tab.type("search", "cesta");
    CHECK(tab.has("open.grepolis.travel"));
    CHECK(tab.has("open.ogame.flight"));
    CHECK(tab.has("open.ogame.goal"));
    CHECK_FALSE(tab.has("open.ogame.trade"));
}

TEST_CASE("a field or an item that is folded away is found if nothing else is") {
    MemoryStorage storage;
    Tab tab(storage, "grepolis.morale");
    tab.type("search", "enderman");
    CHECK(tab.has("open.hexstats.hit"));
    tab.type("search", "time zone");
    CHECK(tab.has("open.ogame.flight"));
    CHECK_FALSE(tab.has("open.hexstats.hit"));
    tab.type("search", "xylophone");
    CHECK_FALSE(tab.has("open.ogame.flight"));
}

} // namespace
} // namespace vzorce::test::search_test
