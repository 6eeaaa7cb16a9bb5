#include "core/locale/catalogue.h"
#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/items.h"
#include "games/ogame/data/requirements.h"
#include "games/ogame/data/units.h"
#include "support/languages.h"

namespace vzorce::ogame::items_test {
namespace {

ItemId read(std::string_view name, Language language = default_language) {
    return all_items().read(name, language).value_or(ItemId{});
}

TEST_CASE("every item is found by its id and by its name in each language") {
    for (const Item& item : all_items().items()) {
        CHECK(read(item_key(item.id)) == item.id);
        for (const Language language : read_languages()) {
            const std::string_view name = pattern_of(item.name, language);
            CAPTURE(name);
            const ItemId found = read(name, language);
            // A lifeform's item may lose its name to an ordinary one.
            CHECK((found == item.id || (is_lifeform(item.id) && found != ItemId{} && !is_lifeform(found))));
        }
    }
}

TEST_CASE("the guide's spellings and older names are aliases") {
    const std::map<std::string, int> aliases{{"Tažobný komplex na kov", 1},
                                             {"Ťažobný komplex na kryštál", 2},
                                             {"Tažobný komplex na kryštály", 2},
                                             {"Syntetizéry deutéria", 3},
                                             {"solárne elektrárne", 4},
                                             {"Fúzne elektrárne", 12},
                                             {"Parabolické teleskopy", 42},
                                             {"technológie špionáže", 106},
                                             {"Spaľovací Pohon", 115},
                                             {"Expedičné technológie", 124},
                                             {"Gravitonové technológie", 199},
                                             {"Malý Transporter", 202},
                                             {"VT", 203},
                                             {"SS", 212},
                                             {"HS", 214},
                                             {"Krížník", 206},
                                             {"Bitevná Loď", 207},
                                             {"Solárne satelity", 212},
                                             {"Torpédoborec", 213},
                                             {"Hviezda Smrti", 214},
                                             {"Bitevný Krížník", 215},
                                             {"Medziplanetárne rakety", 503},
                                             {"Armor Technology", 111},
                                             {"Expedition Technology", 124},
                                             {"Raumschiffwerft", 21},
                                             {"GROSSER TRANSPORTER", 203}};
    for (const auto& alias : aliases) {
        CAPTURE(alias.first);
        CHECK(read(alias.first) == ItemId{alias.second});
    }
}

TEST_CASE("of two equal names the language's wins, then the ordinary item's, and an alias comes last") {
    CHECK(read("Syntetizér deutéria", test::slovak) == ItemId{12110});
    CHECK(read("Syntetizér deutéria", test::czech) == id::deuterium_synthesizer);
    CHECK(read("Syntetizér deutéria") == id::deuterium_synthesizer);
    CHECK(read("Syntetizátor deuteria") == ItemId{12110});
}

TEST_CASE("answers call research 124 by its rule set's name") {
    CHECK(pattern_of(name_of(id::astrophysics, Ruleset::Classic), default_language) ==
          "Expedition Technology");
    CHECK(pattern_of(name_of(id::astrophysics, Ruleset::Current), default_language) == "Astrophysics");
}

TEST_CASE("a unit's structure is its metal and crystal") {
    for (const UnitType& unit : unit_types()) {
        CHECK(unit.structure == unit.price.current.metal + unit.price.current.crystal);
        CHECK(unit.structure == unit.price.classic.metal + unit.price.classic.crystal);
    }
}

TEST_CASE("each item needs only what its rule sets have") {
    for (const Item& item : all_items().items()) {
        CHECK((!is_unit(item.id) || !requirements_of(item.id).empty()));
        for (const Requirement& requirement : requirements_of(item.id)) {
            CHECK(all_items().find(requirement.required_item) != nullptr);
            CHECK(
                (exists(requirement.required_item, Ruleset::Classic) || !exists(item.id, Ruleset::Classic)));
        }
    }
}

TEST_CASE("every calculator accepts the common inputs") {
    for (const Calculator& calculator : game().calculators) {
        for (const char* name :
             {"ruleset",   "economy_speed",     "research_speed",   "fleet_speed", "galaxies",
              "systems",   "circular_galaxies", "circular_systems", "fuel_factor", "debris_percent",
              "class",     "alliance_class",    "commander",        "admiral",     "engineer",
              "geologist", "technocrat",        "buildings",        "research",    "ships",
              "defence"}) {
            CAPTURE(calculator.id.name);
            CHECK(calculator.form.slot_of(hash_name(name)).has_value());
        }
    }
}

} // namespace
} // namespace vzorce::ogame::items_test
