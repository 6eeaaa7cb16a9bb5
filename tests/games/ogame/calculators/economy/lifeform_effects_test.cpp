// Each bonus in the lifeforms' table either reaches an answer from the account, or its page says that it does
// not.
#include "core/account/projection.h"
#include "core/calculator/values.h"
#include "games/ogame/account/account_inputs.h"
#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/data/items.h"
#include "games/ogame/data/lifeforms.h"
#include "games/ogame/rules/fleet/strength.h"

#include <set>
#include <utility>
#include <variant>
#include <vector>

namespace vzorce::ogame::lifeform_effects_test {
namespace {

using test::economy::refusal;
using test::economy::results;
using test::economy::says;

enum class Trend { Rises, Falls };

/// A result that a bonus must move.
struct Probe {
    std::string calculator;
    Json page;
    std::string result;
    Trend trend;
    std::string player_class = "none";
};

ItemId target_of(const LifeformBonus& bonus) {
    if (const ItemId* item = std::get_if<ItemId>(&bonus.target)) {
        return *item;
    }
    return std::get<ItemGroup>(bonus.target) == ItemGroup::AllDefence ? id::plasma_turret : id::large_cargo;
}

Probe production(const char* result, Trend trend = Trend::Rises) {
    return {"production", Json::object(), result, trend, "collector"};
}

Probe cost(ItemId item, const char* result) {
    return {"cost", {{"item", item}, {"level", 8}}, result, Trend::Falls};
}

Probe flight(ItemId ship, const char* result, Trend trend = Trend::Rises) {
    return {"flight",
            {{"to", "1:200:16"}, {"mission", "expedition"}, {"ships", {{item_key(ship), 100}}}},
            result,
            trend,
            "general"};
}

Probe expedition(const char* result) {
    return {"expedition", {{"ships", {{"203", 100}}}}, result, Trend::Rises, "discoverer"};
}

Probe moon(const char* result) {
    return {"moon", {{"debris", 1'000'000}}, result, Trend::Rises};
}

/// Empty for an effect that no calculator covers. A new effect does not compile until it is listed.
std::optional<std::vector<Probe>> probes_for(const LifeformBonus& bonus) {
    using enum Effect;
    using List = std::vector<Probe>;
    const ItemId target = target_of(bonus);
    constexpr ItemId lifeform_research{11201};
    constexpr ItemId magma_forge{12106};
    switch (bonus.effect) {
    case Metal:
    case CrawlerOutput:
    case Collector:
    case TechnologyBoost: return List{production("metal")};
    case Crystal: return List{production("crystal")};
    case Deuterium: return List{production("deuterium")};
    case Energy: return List{production("energy_produced")};
    case EnergyUse:
    case CrawlerEnergy: return List{production("energy_used", Trend::Falls)};
    case Storage:
        return List{production("metal_storage"), production("crystal_storage"),
                    production("deuterium_storage")};
    case General: return List{flight(id::cruiser, "speed")};
    case Discoverer:
    case ExpeditionResources: return List{expedition("metal")};
    case MineCost: return List{cost(id::metal_mine, "metal")};
    case Cost: return List{cost(target, target == id::armour_technology ? "metal" : "crystal")};
    case Time: return List{cost(target, "seconds")};
    case ResearchTime: return List{cost(id::laser_technology, "seconds")};
    case LifeformResearchCost: return List{cost(lifeform_research, "metal")};
    case LifeformResearchTime: return List{cost(lifeform_research, "seconds")};
    case RocktalBuildingCost: return List{cost(magma_forge, "metal")};
    case RocktalBuildingTime: return List{cost(magma_forge, "seconds")};
    case Stats:
        return category_of(target) == Category::Ship ? List{flight(target, "speed"), flight(target, "cargo")}
                                                     : List{};
    case Speed: return List{flight(target, "speed")};
    case Cargo: return List{flight(target, "cargo")};
    case Fuel: return List{flight(id::battleship, "fuel", Trend::Falls)};
    case ExpeditionFlightSpeed: return List{flight(target, "seconds", Trend::Falls)};
    case PhalanxRange: return List{{"phalanx", {{"level", 10}}, "range", Trend::Rises}};
    case MoonChance: return List{moon("chance_percent")};
    case MoonSize: return List{moon("smallest_diameter")};
    case ExpeditionShips: return List{expedition("ship_structure")};
    case ExpeditionDarkMatter: return List{expedition("dark_matter")};
    case RecallFuelRefund:
    case SpaceDock:
    case ExplorationFlightSpeed:
    case ExpeditionFleetLoss: break;
    }
    return std::nullopt;
}

const Calculator& calculator_of(const Probe& probe) {
    return *Registry{{&game()}}.find("ogame." + probe.calculator);
}

/// What the page gets from an account whose planet has `levels` more of the item.
Json page_inputs(const Probe& probe, ItemId item, Amount levels) {
    Json values = Json::parse(R"({"planets": {"1": {"coordinates": "1:1:8", "crawlers": 400,
        "buildings": {"1": 30, "2": 30, "3": 30, "4": 60}, "lifeform_research": {"12207": 20}}}})");
    values["class"] = probe.player_class;
    Json& level = values["planets"]["1"][is_building(item) ? "lifeform_buildings" : "lifeform_research"]
                        [item_key(item)];
    level = (level.is_null() ? 0 : level.get<Amount>()) + levels;
    ParsedAccount account(*game().account);
    account.update(values);
    return project(calculator_of(probe), account, {}, probe.page, {}).inputs;
}

void check_moves(const Probe& probe, ItemId item) {
    CAPTURE(probe.result);
    const auto result_with = [&](Amount levels) {
        return member(results(probe.calculator, page_inputs(probe, item, levels)), probe.result);
    };
    const Json before = result_with(0);
    const Json after = result_with(20);
    REQUIRE((before.is_number() && after.is_number()));
    CHECK((probe.trend == Trend::Rises ? after > before : after < before));
}

void check_strengthens(const LifeformBonus& bonus) {
    const Probe battle{"battle", Json::object(), "", Trend::Rises};
    const auto strength_with = [&](Amount levels) {
        const ParsedInputs parsed = read_inputs(calculator_of(battle).form,
                                                page_inputs(battle, bonus.item, levels), default_language);
        return strength_of(target_of(bonus), Ruleset::Current, read_account(parsed.inputs));
    };
    // So many levels that even a Recycler's weapon of 1 grows.
    const Strength before = strength_with(0);
    const Strength after = strength_with(100);
    CHECK(after.weapon > before.weapon);
    CHECK(after.shield > before.shield);
    CHECK(after.hull > before.hull);
}

TEST_CASE("every lifeform bonus changes an answer, or its page says that it is not counted") {
    std::set<Effect> seen;
    for (const LifeformItem& item : lifeform_items()) {
        CAPTURE(item.id);
        const std::string page = Json{{"item", item.id}, {"level", 1}}.dump();
        if (bonuses_of(item.id).empty()) {
            CHECK(text_of(test::economy::answer("lifeform", page)["error"]["message"])
                      .ends_with("is not counted on any page."));
        }
        for (const LifeformBonus& bonus : bonuses_of(item.id)) {
            seen.insert(bonus.effect);
            const auto probes = probes_for(bonus);
            CHECK(says("lifeform", page, "this bonus is not counted") == !probes.has_value());
            for (const Probe& probe : probes.value_or(std::vector<Probe>())) {
                check_moves(probe, item.id);
            }
            if (bonus.effect == Effect::Stats) {
                check_strengthens(bonus);
            }
        }
    }
    CHECK(seen.size() == effect_count);
}

TEST_CASE("the Orbital Den enlarges the stores, together with the Traders' bonus") {
    // A store of level 10 holds 5,355,000. The game's page shows the first figure.
    CHECK(results("production",
                  R"({"buildings": {"22": 10}, "lifeform_research": {"11205": 9}, "species_level": 4})")
              ["metal_storage"] == 7'290'511);
    CHECK(results("production",
                  R"({"buildings": {"22": 10}, "lifeform_storage_percent": 40, "alliance_class": "traders"})")
              ["metal_storage"] == 5'355'000 * 3 / 2);
    CHECK(results("production",
                  R"({"ruleset": "classic", "lifeform_storage_percent": 40})")["metal_storage"] == 100'000);
    CHECK(says("lifeform", R"({"item": 11205, "level": 1})", "What a den hides"));
}

TEST_CASE(
    "the Mineral Research Centre cheapens the mines, the power plants, and the Rock'tal's housing and farm") {
    const std::set<int> cheapened{1, 2, 3, 4, 12, 12101, 12102};
    for (const Item& item : all_items().items()) {
        CAPTURE(item.id);
        Json inputs{{"item", item.id}, {"level", 5}};
        const auto full = results("cost", inputs)["metal"].get<Amount>();
        inputs["buildings"]["12111"] = 20;
        CHECK(results("cost", inputs)["metal"] ==
              (cheapened.contains(to_int(item.id)) ? full * 9 / 10 : full));
    }
    // The Megalith's 10 % adds to its 10 %.
    const auto full = results("cost", R"({"item": 12101, "level": 30})")["metal"].get<Amount>();
    CHECK(results("cost",
                  R"({"item": 12101, "level": 30, "buildings": {"12111": 20, "12108": 10}})")["metal"] ==
          full * 8 / 10);
}

TEST_CASE("lifeform research may be a sum over all planets") {
    // 294 × 0.08 % is 23.52 %, and the mine gives 4,036.
    CHECK(results("lifeform", R"({"item": 12207, "level": 294})")["bonus_percent"] == 23.52);
    const Json planet =
        Json::parse(R"({"buildings": {"1": 20, "4": 30}, "lifeform_research": {"12207": 294}})");
    CHECK(results("production", planet)["metal"] == 30 + 4985);
    const Json empire{{"planets", Json::array({planet})}};
    CHECK(results("empire", empire)["metal"] == 30 + 4985);
    CHECK(results("next", empire).contains("first"));
    CHECK(refusal("lifeform", R"({"item": 12106, "level": 294})") == "level");
}

} // namespace
} // namespace vzorce::ogame::lifeform_effects_test
