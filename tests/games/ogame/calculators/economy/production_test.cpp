#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/calculators/shared/planet_production.h"
#include "games/ogame/rules/economy/production.h"
#include "games/ogame/rules/economy/storage.h"

#include <array>

namespace vzorce::ogame::production_test {
namespace {

using test::economy::refusal;
using test::economy::results;

Json planet_of(const test::SourcedValue& value) {
    return {{"ruleset", value.ruleset_name()},
            {"economy_speed", value.whole("speed", 1)},
            {"position", value.whole("position", 5)},
            {"max_temperature", value.whole("max_temp")},
            {"engineer", value.whole("engineer") == 1},
            {"ships", {{"212", value.whole("count")}}},
            {"research", {{"113", value.whole("energy_tech")}, {"122", value.whole("plasma")}}},
            {"buildings",
             {{"1", value.whole("metal_mine")},
              {"2", value.whole("crystal_mine")},
              {"3", value.whole("synthesizer")},
              {"4", value.whole("solar")},
              {"12", value.whole("fusion", value.whole("level"))},
              {"33", value.whole("terraformer")}}}};
}

void check_rows(std::string_view topic, const std::map<std::string, std::string>& result_of_output) {
    for (const auto& value : test::sourced_values(topic)) {
        CAPTURE(value.description);
        Json inputs = planet_of(value);
        inputs["planet_diameter"] = value.whole("diameter", 12'800);
        inputs["bonus_fields"] = value.whole("universe_bonus");
        const std::string& name = result_of_output.at(value.text("resource") + value.output);
        const double result = results("production", inputs)[name].get<double>();
        CHECK(value.matches(name.ends_with("_percent") ? result / 100 : result));
    }
}

TEST_CASE("production matches the guide and the game") {
    CHECK(test::check_cases(game(), "cases/guides.jsonl", "ogame.production") > 0);
    CHECK(test::check_cases(game(), "cases/ogame.jsonl", "ogame.production") > 0);
    check_rows("base_income", {{"metalper_hour", "metal"}, {"crystalper_hour", "crystal"}});
    check_rows("planet", {{"metal_per_day", "metal_per_day"},
                          {"crystal_per_day", "crystal_per_day"},
                          {"deuterium_per_day", "deuterium_per_day"},
                          {"energy_factor", "energy_factor_percent"}});
    check_rows("fusion", {{"energy", "energy_produced"}, {"deuterium", "fusion_fuel"}});
    check_rows("satellites", {{"energy", "energy_produced"}});
    check_rows("crawler_cap", {{"crawlers", "crawler_limit"}});
    check_rows("fields", {{"fields", "fields"}});
}

TEST_CASE("totals of version 8, which rounded each row to the nearest, are within one") {
    for (const auto& value : test::sourced_values("planet", "off_by_one")) {
        const std::string resource = value.output.substr(0, value.output.find('_'));
        CHECK(std::abs(results("production", planet_of(value))[resource].get<double>() -
                       value.expected_numbers()[0]) <= 1);
    }
}

TEST_CASE("the table has the game's row for a bonus") {
    for (const auto& value : test::sourced_values("bonus_row")) {
        CAPTURE(value.description);
        const auto mine = value.item("id");
        const Planet planet{.position = static_cast<int>(value.whole("position")),
                            .max_temperature = static_cast<int>(value.whole("max_temp")),
                            .buildings = {{mine, value.whole("level")}}};
        const double lifeforms = value.number("lf_percent");
        const Player player{.universe = {.economy_speed = value.number("speed")},
                            .account = {.research = {{id::plasma_technology, value.whole("plasma")}},
                                        .alliance_class = value.whole("trader") == 1 ? AllianceClass::Traders
                                                                                     : AllianceClass::None,
                                        .lifeform = {.production = {lifeforms, lifeforms, lifeforms}}}};
        const Table table = production_table(calculate_production(planet, player), Ruleset::Current);
        // After the base income and the mine. A mine's id is also its resource's column.
        CHECK(value.matches(table.rows.at(2).cells.at(to_int(mine)).number().value_or(-1)));
    }
}

TEST_CASE("values that players read off the game") {
    const Json planet = results(
        "production",
        R"({"economy_speed": 8, "position": 10, "max_temperature": 41, "buildings": {"1": 26, "3": 31}})");
    CHECK(planet["metal_mine"] == 87'012);
    CHECK(planet["synthesizer"] == 60'740);
}

TEST_CASE("bonuses add up, and each counts once") {
    // The mine gives 778. Plasma 10, geologist 10, officers 2, Collector 25 × 1.2, Traders 5, booster 20,
    // Magma Forge 10, research 3 and crawlers 50 × 0.02 × 1.6 make 91.6 %.
    const Json planet = results("production", R"({
        "buildings": {"1": 10, "12106": 5}, "ships": {"212": 200, "217": 50}, "research": {"122": 10},
        "commander": true, "admiral": true, "engineer": true, "geologist": true, "technocrat": true,
        "class": "collector", "alliance_class": "traders", "metal_booster_percent": 20, "energy_booster_percent": 40,
        "lifeform_class_percent": 20, "lifeform_metal_percent": 3, "lifeform_energy_percent": 1})");
    CHECK(planet["metal"] == 30 + 1490);
    // 200 satellites of 30. Engineer 10, officers 2, Collector 12, Traders 5, booster 40 and research 1
    // make 70 %.
    CHECK(planet["energy_produced"] == 10'200);
    CHECK(planet["energy_used"] == 259 + 2500 + 322);
    CHECK(planet["crawler_limit"] == 89);
    CHECK(planet["metal_storage"] == 11'000);
}

TEST_CASE("the classic rules know only the geologist and the engineer") {
    const Json planet = results("production", R"({
        "ruleset": "classic", "position": 8, "buildings": {"1": 10, "4": 10, "12106": 5}, "research": {"122": 10},
        "commander": true, "admiral": true, "engineer": true, "geologist": true, "technocrat": true, "crawlers": 50,
        "class": "collector", "alliance_class": "traders", "metal_booster_percent": 20, "lifeform_metal_percent": 3})");
    CHECK(planet["metal"] == 20 + 855);
    CHECK(planet["energy_produced"] == 570);
    CHECK(planet["energy_used"] == 260);
    CHECK(refusal("production", R"({"ruleset": "classic", "ships": {"217": 1}})") == "ships.217");
}

TEST_CASE("crawlers stop at the mines' limit and at half the mines' output") {
    const Player collector{.account = {.player_class = PlayerClass::Collector}};
    Planet planet{
        .buildings = {{id::metal_mine, 50}, {id::crystal_mine, 50}, {id::deuterium_synthesizer, 50}},
        .crawlers = 5000};
    CHECK(calculate_production(planet, {}).bonuses.at(0).mines.metal == Rational(24, 100));
    CHECK(calculate_production(planet, {}).energy_use.crawlers == 60'000);
    planet.output.crawlers = 150;
    CHECK(calculate_production(planet, {}).energy_use.crawlers == 60'000);
    CHECK(calculate_production(planet, collector).bonuses.at(1).mines.metal == Rational(1, 2));
    CHECK(calculate_production(planet, collector).energy_use.crawlers == 120'000);
}

TEST_CASE("output settings scale what a building gives and takes") {
    const Json planet =
        results("production", R"({"buildings": {"1": 10, "4": 10, "12": 5}, "metal_output_percent": 50,
                                                  "solar_output_percent": 30, "fusion_output_percent": 0})");
    CHECK(planet["metal_mine"] == 389);
    CHECK(planet["energy_used"] == 129);
    CHECK(planet["energy_produced"] == 155);
    CHECK(planet["deuterium"] == 0);
}

TEST_CASE("a shortage spares base income and fusion fuel") {
    const Json planet = results("production", R"({"buildings": {"1": 30, "12": 1}})");
    CHECK(planet["metal"] == 30 + 15'704 * 31 / 5234);
    CHECK(planet["deuterium"] == -11);
}

TEST_CASE("a total from the bonus page replaces the levels behind it") {
    const char* levels =
        R"({"buildings": {"1": 20, "4": 30}, "lifeform_research": {"12207": 50}, "species_level": 100})";
    CHECK(results("production", levels)["metal"] == 30 + 4213); // 4,036 × (1 + 0.04 × 1.1)
    Json both = Json::parse(levels);
    both["lifeform_metal_percent"] = 25;
    CHECK(results("production", both)["metal"] == 30 + 5045);
}

TEST_CASE("storage is right to the unit at every level that fits") {
    // floor(2.5 × e^(20 × level / 33)), from 60-digit decimal arithmetic.
    // clang-format off
    constexpr auto units = std::to_array<Amount>({
        2, 4, 8, 15, 28, 51, 94, 173, 318, 584, 1071, 1964, 3601, 6601, 12102, 22185, 40670, 74557, 136677,
        250557, 459320, 842023, 1543594, 2829709, 5187410, 9509538, 17432842, 31957808, 58584909, 107397590,
        196880777, 360920950, 661638654, 1212912988, 2223506603, 4076122247, 7472328866, 13698239475,
        25111550642, 46034381042, 84390019087, 154703401245, 283601575349, 519897125035, 953073057817,
        1747169218284});
    // clang-format on
    for (std::size_t level = 0; level < units.size(); ++level) {
        CHECK(storage_capacity(Resource::Metal, static_cast<Amount>(level), {}) == 5000 * units[level]);
    }
    CHECK(results("production", R"({"buildings": {"23": 45}})")["crystal_storage"] == 5000 * units.back());
    CHECK(refusal("production", R"({"buildings": {"23": 46}})") == "buildings.23");
}

TEST_CASE("the time until a store is full counts from the stock") {
    const Json planet = results("production", R"({"stock_metal": 9940, "stock_crystal": 20000})");
    CHECK(planet["metal_full_seconds"] == 7200);
    CHECK(planet["crystal_full_seconds"] == 0);
    CHECK(!planet.contains("deuterium_full_seconds"));
}

TEST_CASE("a production that no answer holds names the level") {
    CHECK(refusal("production",
                  R"({"buildings": {"1": 199, "2": 200, "12": 100}, "research": {"113": 100}})") ==
          "buildings.12");
    CHECK(refusal("production", R"({"buildings": {"1": 200, "2": 20}, "economy_speed": 10000})") ==
          "buildings.1");
    CHECK(refusal("production", R"({"buildings": {"1": 20, "12104": 200}})") == "buildings.12104");
    CHECK(refusal("production", R"({"ruleset": "classic", "buildings": {"24": 200}})") == "buildings.24");
}

TEST_CASE("lifeform bonuses match the game's bonus page") {
    for (const auto& value : test::sourced_values("lifeform_bonus")) {
        const Json bonus = results("lifeform", {{"item", value.whole("id")},
                                                {"level", value.whole("level")},
                                                {"species_level", value.whole("species_level")}});
        CHECK(value.matches(bonus["bonus_percent"].get<double>()));
    }
    const Json boosted = results(
        "lifeform",
        R"({"item": 13203, "level": 100, "planet_count": 12, "species_level": 10, "buildings": {"13111": 10}})");
    CHECK(boosted["bonus_percent"] == 3.15);
    CHECK(boosted["total_percent"] == 30);
    CHECK(boosted["experience"] == 49'500);
    CHECK(refusal("lifeform", R"({"item": 11101, "level": 1})") == "item");
}

} // namespace
} // namespace vzorce::ogame::production_test
