#include "core/calculator/scenario.h"
#include "games/ogame/calculators/economy_support.h"
#include "games/ogame/calculators/shared/planet_forms.h"
#include "games/ogame/planners/build_order.h"
#include "games/ogame/planners/investment_plan.h"
#include "games/ogame/rules/economy/costs.h"
#include "games/ogame/rules/economy/crawlers.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"
#include "games/ogame/rules/economy/production.h"

#include <algorithm>
#include <limits>
#include <set>

namespace vzorce::ogame::planners_test {
namespace {

using test::economy::refusal;
using test::economy::results;
using test::economy::says;

constexpr double never = std::numeric_limits<double>::infinity();
constexpr TradeRate rate{{2.5, 1.5, 1}};

/// Buys one after another, and returns their cost in metal.
double buy(const std::vector<Purchase>& purchases, Planet& planet, Player& player) {
    double cost = 0;
    for (const Purchase& purchase : purchases) {
        cost += rate.worth(price_of(purchase, planet.buildings, player));
        apply_purchase(purchase, planet, player.account.research);
    }
    return cost;
}

/// Uses a binary search and only the production rules.
Purchase min_satellites(Planet planet, const Player& player) {
    const Amount owned = planet.satellites;
    Amount too_few = owned - 1;
    Amount enough = owned + 4096;
    while (enough - too_few > 1) {
        planet.satellites = (too_few + enough) / 2;
        (calculate_production(planet, player).energy_balance() >= 0 ? enough : too_few) = planet.satellites;
    }
    return {id::solar_satellite, owned, enough};
}

Purchase more(ItemId item, const Counts& levels, Amount count = 1) {
    return {item, levels[item], levels[item] + count};
}

/// The cost of the purchases with satellites for the rest, fuel included.
double cost_with(const std::vector<Purchase>& purchases, Planet planet, Player player,
                 const EnergyPolicy& policy) {
    const Rational fuel_before = calculate_production(planet, player).fusion_fuel;
    double cost = buy(purchases, planet, player);
    if (policy.satellites) {
        cost += buy({min_satellites(planet, player)}, planet, player);
    }
    const Production after = calculate_production(planet, player);
    const double fuel = to_double(after.fusion_fuel - fuel_before) * 24 * policy.fuel_days;
    return after.energy_balance() < 0 ? never : cost + rate.worth(PerResource<double>{.deuterium = fuel});
}

TEST_CASE("the cheapest energy plan agrees with trying every mix") {
    std::set<ItemId> winners;
    for (int variant = 0; variant < 8; ++variant) {
        CAPTURE(variant);
        const Planet planet{.max_temperature = variant % 2 == 0 ? -70 : 60,
                            .buildings = {{id::metal_mine, 15 + variant},
                                          {id::crystal_mine, 13},
                                          {id::deuterium_synthesizer, 11},
                                          {id::solar_plant, 13},
                                          {id::fusion_reactor, variant < 6 ? 5 : 10}},
                            .satellites = 3};
        const Player player{.universe = {.ruleset = variant % 3 == 0 ? Ruleset::Classic : Ruleset::Current},
                            .account = {.research = {{id::energy_technology, 3}},
                                        .officers = {.engineer = variant % 4 != 1}}};
        const EnergyPolicy policy{.satellites = variant < 5, .fuel_days = variant * 2.0};
        double cheapest = never;
        for (int mix = 0; mix < 6 * 6 * 6; ++mix) {
            cheapest =
                std::min(cheapest, cost_with({more(id::solar_plant, planet.buildings, mix % 6),
                                              more(id::fusion_reactor, planet.buildings, mix / 6 % 6),
                                              more(id::energy_technology, player.account.research, mix / 36)},
                                             planet, player, policy));
        }
        const Production now = calculate_production(planet, player);
        const EnergyPlan energy_plan =
            cheapest_energy_plan(now.energy_use.total, planet, player, now.bonuses, policy, rate)
                .value_or(EnergyPlan());
        CHECK(energy_plan.cost == doctest::Approx(cheapest).epsilon(1e-12));
        CHECK(cost_with(energy_plan.purchases, planet, player,
                        {.satellites = false, .fuel_days = policy.fuel_days}) ==
              doctest::Approx(cheapest).epsilon(1e-12));
        for (const Purchase& purchase : energy_plan.purchases) {
            winners.insert(purchase.item);
        }
    }
    CHECK(winners.size() == 4);
}

TEST_CASE("the energy page covers a shortage, a reserve or a threshold") {
    // The mine draws 1,345, and a satellite gives 30.
    const char* satellites = R"({"buildings": {"1": 20}, "use_solar_plant": false})";
    CHECK(results("energy", satellites)["satellites"] == 45);
    CHECK(results("energy",
                  R"({"buildings": {"1": 20}, "use_solar_plant": false, "spare_energy": 6})")["satellites"] ==
          46);
    CHECK(results("energy", R"({"least_energy": 300000, "use_solar_plant": false})")["satellites"] == 10'000);
    CHECK(results("energy", R"({"buildings": {"4": 1}})")["cost"] == 0);
    // Too cold for satellites, and without the synthesizer that a reactor needs.
    CHECK(!results("energy", R"({"buildings": {"1": 20}, "use_solar_plant": false, "max_temperature": -140})")
               .contains("cost"));
}

/// Calculates from the levels alone.
double hourly_worth(Empire empire) {
    add_lifeform_research_totals(empire.planets, empire.player.account);
    double worth = 0;
    for (const Planet& planet : empire.planets) {
        const Production production = calculate_production(planet, empire.player);
        worth +=
            rate.worth(each_resource([&](Resource resource) { return to_double(production.net[resource]); }));
    }
    return worth;
}

/// Buys the cheapest mix of solar levels and satellites, and keeps crawlers full where they were.
double payback_of(const Purchase& purchase, std::size_t index, const Empire& empire, double before) {
    double least = never;
    double gain = 0;
    for (Amount solar = 0; solar < 4; ++solar) {
        Empire after = empire;
        Planet& planet = after.planets[index];
        const bool full = planet.crawlers > 0 && planet.crawlers >= useful_crawlers(planet, after.player);
        double cost = buy({purchase, more(id::solar_plant, planet.buildings, solar)}, planet, after.player);
        if (full) {
            cost += buy({{id::crawler, planet.crawlers, useful_crawlers(planet, after.player)}}, planet,
                        after.player);
        }
        if (is_building(purchase.item) || is_unit(purchase.item)) {
            cost += buy({min_satellites(planet, after.player)}, planet, after.player);
        }
        if (cost < least) {
            least = cost;
            gain = hourly_worth(after) - before;
        }
    }
    return gain > 0 ? least / gain : never;
}

double soonest_payback(const Empire& empire, double before) {
    const Player& player = empire.player;
    double soonest = payback_of(more(id::plasma_technology, player.account.research), 0, empire, before);
    for (std::size_t index = 0; index < empire.planets.size(); ++index) {
        const Planet& planet = empire.planets[index];
        const bool collector = player.account.player_class == PlayerClass::Collector;
        std::vector<Purchase> purchases{
            {id::crawler, planet.crawlers, collector ? useful_crawlers(planet, player) : 0}};
        for (const Counts* levels : {&planet.buildings, &planet.lifeform_research}) {
            for (const auto& entry : *levels) {
                purchases.push_back(more(entry.id, *levels, entry.id == id::solar_plant ? 0 : 1));
            }
        }
        for (const Purchase& purchase : purchases) {
            soonest = std::min(soonest, payback_of(purchase, index, empire, before));
        }
    }
    return soonest;
}

/// Carries the plan out on the real rules. Returns the items that led a step.
std::set<ItemId> check_plan(Empire empire, const PlanPolicy& policy, std::size_t length,
                            bool against_all_options) {
    Empire counted = empire;
    add_lifeform_research_totals(counted.planets, counted.player.account);
    const InvestmentPlan plan = plan_investments(counted, policy, length);
    REQUIRE(plan.investments.size() == length);
    CHECK(plan.hourly_before == doctest::Approx(hourly_worth(empire)));
    std::set<ItemId> leaders;
    for (const Investment& investment : plan.investments) {
        CAPTURE(&investment - plan.investments.data());
        const double before = hourly_worth(empire);
        if (against_all_options) {
            CHECK(investment.payback_hours() ==
                  doctest::Approx(soonest_payback(empire, before)).epsilon(1e-9));
        }
        if (investment.planet == empire.planets.size()) {
            empire.planets.push_back(policy.colony.value_or(Planet()));
        }
        CHECK(buy(investment.purchases, empire.planets[investment.planet.value_or(0)], empire.player) ==
              doctest::Approx(investment.cost));
        CHECK(hourly_worth(empire) - before == doctest::Approx(investment.hourly_gain).epsilon(1e-9));
        leaders.insert(investment.purchases.front().item);
    }
    return leaders;
}

Empire small_empire(Ruleset ruleset) {
    return {{.universe = {.ruleset = ruleset, .economy_speed = 2},
             .account = {.research = {{id::plasma_technology, 5}, {id::astrophysics, 1}}}},
            {{.position = 8,
              .buildings = {{id::metal_mine, 26},
                            {id::crystal_mine, 23},
                            {id::deuterium_synthesizer, 21},
                            {id::solar_plant, 20}},
              .satellites = 60},
             {.position = 2,
              .max_temperature = -60,
              .buildings = {{id::metal_mine, 20},
                            {id::crystal_mine, 20},
                            {id::deuterium_synthesizer, 19},
                            {id::solar_plant, 19}},
              .satellites = 200}}};
}

TEST_CASE("each step of a plan is the one that brute force finds") {
    const PlanPolicy policy{.rate = rate, .energy = {.fusion_reactor = false, .energy_technology = false}};
    Empire empire = small_empire(Ruleset::Current);
    empire.player.account.player_class = PlayerClass::Collector;
    // Brute force knows no requirements, so the empire has those of the crawlers.
    for (const ItemId research : {id::combustion_drive, id::armour_technology, id::laser_technology}) {
        empire.player.account.research.set(research, 4);
    }
    for (Planet& planet : empire.planets) {
        planet.buildings.set(id::shipyard, 5);
    }
    empire.planets[0].buildings.set(ItemId{12106}, 1);
    empire.planets[0].lifeform_research = {{ItemId{12202}, 1}, {ItemId{12205}, 1}};
    const std::set<ItemId> leaders = check_plan(empire, policy, 60, true);
    for (const ItemId item : {id::metal_mine, id::crystal_mine, id::deuterium_synthesizer,
                              id::plasma_technology, id::crawler, id::solar_satellite, ItemId{12106}}) {
        CAPTURE(item);
        CHECK(leaders.contains(item));
    }
    CHECK(!check_plan(small_empire(Ruleset::Classic), policy, 6, true).contains(id::plasma_technology));
}

TEST_CASE("a long plan's gains are those of the real rules") {
    Empire empire = small_empire(Ruleset::Current);
    empire.player.account.player_class = PlayerClass::Collector;
    empire.planets[0].buildings.set(ItemId{11111}, 1);
    empire.planets[0].buildings.set(id::fusion_reactor, 3);
    empire.planets[0].species_level = 30;
    empire.planets[0].lifeform_research = {
        {ItemId{11202}, 1}, {ItemId{11208}, 60}, {ItemId{12213}, 1}, {ItemId{12218}, 1}};
    const std::set<ItemId> leaders =
        check_plan(empire, {.rate = rate, .colony = Planet{.position = 9}}, 330, false);
    for (const ItemId item : {id::astrophysics, ItemId{11111}, ItemId{11202}, ItemId{12213}, ItemId{12218}}) {
        CAPTURE(item);
        CHECK(leaders.contains(item));
    }
}

TEST_CASE("the classic rules stop at nine planets") {
    const InvestmentPlan plan = plan_investments(small_empire(Ruleset::Classic), {.colony = Planet()}, 60);
    CHECK(std::ranges::count(plan.investments, id::colony_ship,
                             [](const Investment& step) { return step.purchases.front().item; }) == 7);
}

TEST_CASE("plasma's gain includes deuterium") {
    // The synthesizer gives 6,700, and a level adds 0.33 % of it, worth three times as much metal.
    const Json next =
        results("next", R"({"research": {"122": 1}, "length": 1, "use_colonies": false, "planets": [
        {"buildings": {"3": 30, "4": 40}, "metal_output_percent": 0, "crystal_output_percent": 0}]})");
    CHECK(next["first"] == "Plasma Technology 2");
    CHECK(next["where"] == "Research");
    CHECK(next["payback_seconds"] ==
          std::lround(3600 * (4000 + 8000 * 1.5 + 2000 * 3) / (6700 * 0.0033 * 3)));
}

TEST_CASE("the empire adds up its planets' fractions") {
    const Json planet = Json::parse(
        R"({"buildings": {"1": 21, "2": 20, "3": 20, "4": 20}, "position": 11, "max_temperature": 29})");
    // The game shows 13,642 an hour and 327,431 a day for one of these.
    CHECK(results("empire", {{"economy_speed", 6},
                             {"planets", Json(std::vector<Json>(24, planet))}})["metal"] == 327'431);
}

TEST_CASE("lifeform research on one planet works on all") {
    CHECK(results("empire",
                  R"({"planets": [{"buildings": {"1": 20, "4": 30}}, {"lifeform_research": {"12207": 25}}]})")
              ["metal"] == 60 + 4116);
}

TEST_CASE("an empire is refused by the entry at fault") {
    for (const char* calculator : {"empire", "next"}) {
        CHECK(refusal(calculator, "{}") == "planets");
        CHECK(refusal(calculator, R"({"planets": [{}, {"buildings": {"2": 150}}]})") ==
              "planets.1.buildings.2");
        CHECK(refusal(calculator, R"({"planets": [{}], "research": {"113": 150}})") == "research.113");
    }
}

TEST_CASE("the first satellites come with their shipyard") {
    // Robotics Factory 1 and 2 and the Shipyard cost 400 + 800 + 400 metal. Satellites cost none.
    CHECK(results("energy", R"({"buildings": {"1": 20}, "use_solar_plant": false})")["metal"] == 1600);
    CHECK(results("energy", R"({"buildings": {"1": 20, "21": 1}, "use_solar_plant": false})")["metal"] == 0);
    CHECK(results("energy",
                  R"({"buildings": {"1": 20}, "satellites": 1, "use_solar_plant": false})")["metal"] == 0);
}

/// Fails on a first level or unit whose requirements neither the planet nor the plan has.
void check_requirements(const Purchase& purchase, const Planet& planet, const Account& account,
                        const Counts& facilities) {
    CAPTURE(purchase.item);
    const bool anywhere =
        !is_building(purchase.item) && purchase.item != id::solar_satellite && purchase.item != id::crawler;
    for (const Requirement& unmet : unmet_requirements(purchase.item, levels_of(planet, account))) {
        CAPTURE(unmet.required_item);
        CHECK((anywhere && facilities[unmet.required_item] >= unmet.level));
    }
}

TEST_CASE("a new account's plan buys or names all that its steps require") {
    Empire empire{{.account = {.player_class = PlayerClass::Collector}}, {Planet{.max_temperature = 120}}};
    const PlanPolicy policy{
        .rate = rate, .energy = {.energy_technology = false}, .colony = Planet{.position = 1}};
    const InvestmentPlan plan = plan_investments(empire, policy, 500);
    Account& account = empire.player.account;
    std::set<ItemId> bought;
    for (const Investment& investment : plan.investments) {
        if (investment.planet == empire.planets.size()) {
            empire.planets.push_back(*policy.colony);
        }
        Planet& planet = empire.planets[investment.planet.value_or(0)];
        for (const Purchase& purchase : investment.purchases) {
            apply_purchase(purchase, planet, account.research);
            bought.insert(purchase.item);
        }
        for (const Purchase& purchase : investment.purchases) {
            check_requirements(purchase, planet, account, plan.facilities);
        }
        // Position 1 opens at Astrophysics 8.
        CHECK((empire.planets.size() == 1 || account.research[id::astrophysics] >= 8));
    }
    for (const ItemId item : {id::solar_satellite, id::crawler, id::colony_ship, id::plasma_technology}) {
        CAPTURE(item);
        CHECK(bought.contains(item));
    }
}

TEST_CASE("a plan warns of the laboratory that it does not count") {
    CHECK(says("next", R"({"planets": [{}], "length": 100})", "Research Lab"));
    CHECK(!says("next", R"({"planets": [{"buildings": {"31": 4, "21": 4}}], "length": 100})",
                "does not count"));
}

} // namespace
} // namespace vzorce::ogame::planners_test
