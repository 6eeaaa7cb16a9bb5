#include "games/grepolis/game.h"
#include "games/grepolis/rules/battle.h"
#include "games/grepolis/rules/planning.h"
#include "games/grepolis/rules/transport.h"
#include "support/ask.h"

#include <doctest/doctest.h>

#include <cmath>
#include <random>

namespace vzorce::grepolis::attack_test {
namespace {

using doctest::Approx;

Json attack(std::string_view inputs) {
    return test::results_of(game(), "grepolis.attack", inputs);
}

double number(std::string_view inputs, const char* name) {
    return attack(inputs).at(name);
}

bool wins(const Battle& battle, double luck) {
    return fight(battle, strengths_of(battle), luck).won();
}

Battle random_battle(std::mt19937& random, Role role) {
    Battle battle{.wall = static_cast<Amount>(random() % 26),
                  .morale_percent = static_cast<double>(30 + random() % 71)};
    for (Side* side : {&battle.attacker, &battle.defender}) {
        while (side->units.size() < 3) {
            const ItemId id = attacking_units().items()[random() % attacking_units().items().size()].id;
            if (const UnitType& type = unit_type(id); type.role == role) {
                side->units.set(id, static_cast<Amount>(1 + random() % 200 / type.population));
            }
        }
    }
    battle.defender.units.set(id::fire_ship, static_cast<Amount>(random() % 5));
    return battle;
}

TEST_CASE("bonuses apply only to their own units, and add or multiply") {
    const Json results =
        attack(R"({"attackers": {"slinger": 100, "minotaur": 1, "light_ship": 10}, "phalanx": true,
        "commander": true, "high_priestess": true, "artemis_aim": true, "ram": true, "desire": true})");
    CHECK(results["land_attack"] == Approx(2300 * 1.35 + 650 * 1.4));
    CHECK(results["sea_attack"] == Approx(2000));
    CHECK(number(
              R"({"attackers": {"catapult": 1}, "phalanx": true, "commander": true, "stacking": "multiply"})",
              "land_attack") == Approx(132));
    CHECK(number(R"({"attackers": {"catapult": 1}, "bloodlust": true, "fury": 1199})", "land_attack") ==
          Approx(110));
    CHECK(number(R"({"attackers": {"light_ship": 1}, "breakthrough": true})", "sea_attack") == Approx(100));
}

TEST_CASE("a hero strengthens only their own units, on the side that they help") {
    const std::string army = R"({"attackers": {"hoplite": 100, "slinger": 100}, "hero_level": 10, )";
    // Ajax gives hoplites 17% and 1.7% a level, and gave 15% and 1.5%. Deimos gives all 5% and 0.5%.
    CHECK(number(army + R"("hero": "ajax"})", "land_attack") == Approx(1600 * 1.34 + 2300));
    CHECK(number(army + R"("hero": "ajax", "older_heroes": true})", "land_attack") ==
          Approx(1600 * 1.3 + 2300));
    CHECK(number(army + R"("hero": "deimos"})", "land_attack") == Approx(3900 * 1.1));
    CHECK(number(army + R"("hero": "leonidas"})", "land_attack") == Approx(3900));

    const auto defence = [](const std::string& unit, const std::string& hero) {
        return number(R"({"defenders": {"swordsman": 100}, "defender_hero_level": 20, "attackers": {")" +
                          unit + R"(": 1}, "defender_hero": ")" + hero + R"("})",
                      "land_defence");
    };
    CHECK(defence("slinger", "leonidas") == Approx(3000 * 1.15 + 10));
    CHECK(defence("slinger", "deimos") == Approx(3010));
    // Mihalis helps against blunt and sharp weapons alone.
    CHECK(defence("horseman", "mihalis") == Approx(1400 * 1.36 + 10));
    CHECK(defence("slinger", "mihalis") == Approx(3010));
}

TEST_CASE("as an option, two catapults take a level off the wall, down to half of it") {
    const auto defence = [](int catapults, bool option) {
        return number(write_json({{"attackers", {{"catapult", catapults}}},
                                  {"defenders", {{"swordsman", 100}}},
                                  {"wall", 20},
                                  {"catapults_lower_wall", option}}),
                      "land_defence");
    };
    // The wall gives 103.3% at level 20, 70.5% at 15 and 43% at 10. Its base defence stays 210.
    CHECK(defence(10, false) == Approx(3000 * 2.033 + 210));
    CHECK(defence(10, true) == Approx(3000 * 1.705 + 210));
    CHECK(defence(500, true) == Approx(3000 * 1.43 + 210));
}

TEST_CASE("as an option, most transports land after a narrow loss at sea, but never the colony ship") {
    // 1,200 against 2,000 sinks a quarter.
    const Json losses = attack(R"({"attackers": {"light_ship": 6, "transport_boat": 40, "slinger": 1000,
        "colony_ship": 1}, "defenders": {"trireme": 8}, "landing_by_strength": true})")["attacker_losses"];
    CHECK(losses["transport_boat"] == 10);
    CHECK(losses["slinger"] == 250);
    CHECK(losses["colony_ship"] == 1);
}

TEST_CASE("catapults that sink leave the wall alone") {
    // Ten catapults land with 1,000, against 600 behind level 15 and the base defence of 210.
    const Json results =
        attack(R"({"attackers": {"light_ship": 1, "catapult": 20}, "wall": 20, "loss_exponent": 1,
        "defenders": {"swordsman": 20, "trireme": 8}, "landing_percent": 50, "catapults_lower_wall": true})");
    CHECK(results["wins"] == false);
    CHECK(results["defender_losses"]["swordsman"] == std::lround(20 * 1000 / (600 * 1.705 + 210)));
}

TEST_CASE("the wall helps on land alone, the tower and the night at sea too") {
    const Json results = attack(R"({"attackers": {"slinger": 1}, "defenders": {"swordsman": 10, "bireme": 10},
        "wall": 10, "tower": true, "night": true, "farm_level": 40})");
    CHECK(results["land_defence"] == Approx((300 + 250 * 4) * 1.1 * 2 * 1.43 + 110));
    CHECK(results["sea_defence"] == Approx(1600 * 1.1 * 2));
}

TEST_CASE("Ladons gain from many defenders, and give the other attackers a bonus") {
    CHECK(number(R"({"attackers": {"ladon": 2, "catapult": 1}, "defenders": {"archer": 6170}})",
                 "land_attack") == Approx(2 * 1195 * 1.12 + 102));
}

TEST_CASE("morale comes from the points, and a temple ignores it and luck") {
    CHECK(number(R"({"attackers": {"catapult": 1}, "attacker_points": 300000, "defender_points": 30000})",
                 "land_attack") == Approx(60));
    CHECK(
        number(R"({"attackers": {"catapult": 1}, "morale_percent": 50, "luck_percent": 20, "temple": true})",
               "land_attack") == Approx(100));
}

TEST_CASE("the winner loses (weaker / stronger)^exponent") {
    const Json won = attack(R"({"attackers": {"light_ship": 100}, "defenders": {"bireme": 50}})");
    CHECK(won["attacker_losses"]["light_ship"] == std::lround(100 * std::pow(0.4, 1.2)));
    CHECK(won["defender_losses"]["bireme"] == 50);
    CHECK(won["break_even_luck_percent"] == -60);
    CHECK(won["smallest_army"]["light_ship"] == 58);

    const Json lost =
        attack(R"({"attackers": {"light_ship": 40}, "defenders": {"bireme": 100}, "loss_exponent": 2})");
    CHECK(lost["attacker_losses_percent"] == 100);
    CHECK(lost["defender_losses"]["bireme"] == 25);
}

TEST_CASE("militia count among the losses, though they take no population") {
    CHECK(number(R"({"attackers": {"slinger": 100}, "farm_level": 10})", "defender_losses_percent") == 100);
}

TEST_CASE("a tie is no win") {
    CHECK(attack(R"({"attackers": {"light_ship": 80}, "defenders": {"bireme": 70}, "luck_percent": -30})")
              ["wins"] == false);
}

TEST_CASE("mixed weapons split the defenders and fight on") {
    // Attack 2300 + 1600 against whole defences of 6010 and 1610. The slingers fall to their group; the
    // hoplites beat theirs, and then meet what is left of the first.
    const double hoplites_left = 1 - std::pow(1610.0 / 3900, 1.2);
    const double defenders_left = 2300.0 / 3900 * (1 - std::pow(3900.0 / 6010, 1.2));
    const double in_the_end =
        hoplites_left * (1 - std::pow(1610 * defenders_left / (1600 * hoplites_left), 1.2));
    const Json results =
        attack(R"({"attackers": {"slinger": 100, "hoplite": 100}, "defenders": {"swordsman": 200}})");
    CHECK(results["wins"] == true);
    CHECK(results["attacker_losses"] ==
          Json{{"slinger", 100}, {"hoplite", std::lround(100 * (1 - in_the_end))}});
}

TEST_CASE("troops drown with their ships, but flyers pass") {
    const Json sunk = attack(R"({"attackers": {"slinger": 26, "transport_boat": 1, "harpy": 10},
                                 "defenders": {"bireme": 1, "transport_boat": 3}, "landing_percent": 50})");
    CHECK(sunk["attacker_losses"] == Json{{"slinger", 26}, {"transport_boat", 1}});
    CHECK(sunk["defender_losses"] == Json{{"transport_boat", 3}});
    CHECK(sunk["wins"] == true);

    const Json half = attack(R"({"attackers": {"slinger": 520, "transport_boat": 20, "light_ship": 1},
                                 "defenders": {"bireme": 100}, "landing_percent": 50})");
    CHECK(half["attacker_losses"] == Json{{"slinger", 260}, {"transport_boat", 10}, {"light_ship", 1}});
}

TEST_CASE("fire ships act last, and only on regular warships") {
    const Json burnt = attack(
        R"({"attackers": {"light_ship": 4, "hydra": 1, "transport_boat": 2}, "defenders": {"fire_ship": 9}})");
    CHECK(burnt["attacker_losses"] == Json{{"light_ship", 4}});
    CHECK(burnt["defender_losses"] == Json{{"fire_ship", 4}});
    CHECK(attack(R"({"attackers": {"light_ship": 1}, "defenders": {"bireme": 900, "fire_ship": 9}})")
              ["defender_losses"]
                  .empty());
    CHECK(attack(R"({"attackers": {"light_ship": 1}, "defenders": {"fire_ship": 9}})")["smallest_army"]
                                                                                      ["light_ship"] == 10);
}

TEST_CASE("the smallest army and the break-even luck agree with brute force") {
    std::mt19937 random(7); // NOLINT(*-msc*, *-seed): seeded so as never to fail by chance
    for (int trial = 0; trial < 40; ++trial) {
        Battle battle = random_battle(random, trial % 4 == 0 ? Role::Warship : Role::Soldier);
        CAPTURE(trial);
        const double break_even = break_even_luck(battle, strengths_of(battle)).value_or(1e9);
        for (int luck = -90; luck <= 300; luck += 10) {
            CHECK(wins(battle, luck) == (luck > break_even));
        }

        const Counts mix = battle.attacker.units;
        const auto smallest = smallest_winning(battle, mix, -30);
        Amount count = 0;
        do {
            battle.attacker.units = scaled(mix, ++count);
        } while (!wins(battle, -30));
        CHECK((smallest == battle.attacker.units));
    }
}

TEST_CASE("the smallest army has its escort and transports") {
    // 0.7 × 23 n > 3010 and 0.7 × 200 n > 1600.
    const Json results = attack(R"({"attackers": {"slinger": 5, "fast_transport_ship": 90, "colony_ship": 1},
                                    "defenders": {"swordsman": 100, "bireme": 10}, "bunks": true})");
    CHECK(results["smallest_army"] ==
          Json{{"slinger", 187}, {"light_ship", 12}, {"fast_transport_ship", 12}, {"colony_ship", 1}});
}

TEST_CASE("the smallest army's Ladons give its warships a bonus") {
    // 0.7 × 1195 n > 10 × 1575 + 10 takes 19 Ladons, and with their 10%, 0.7 × 220 n > 16 000 takes 104
    // ships.
    const Json results = attack(R"({"attackers": {"ladon": 1, "light_ship": 1, "colony_ship": 1},
                                    "defenders": {"cerberus": 10, "bireme": 100}})");
    CHECK(results["smallest_army"] == Json{{"ladon", 19}, {"light_ship", 104}, {"colony_ship", 1}});
}

TEST_CASE("troops need boats and an escort to reach another island") {
    Json inputs =
        Json::parse(R"({"attackers": {"slinger": 520}, "defenders": {"swordsman": 100, "bireme": 10},
                                  "from_x": 500, "from_y": 500, "to_x": 500, "to_y": 507})");
    const Json answer = test::ask(game(), "grepolis.attack", write_json(inputs));
    const Json& results = answer["results"];
    CHECK(results["prospect"] == "Loses at any luck");
    CHECK(results["seconds"] == 50 * 896 / 8 + 900);
    CHECK(results["population"] == 520 + 20 * 7);
    CHECK(results["smallest_army"] == Json{{"slinger", 187}, {"transport_boat", 8}, {"light_ship", 12}});
    CHECK(write_json(answer["warnings"]).find("adds 20 transport boats") != std::string::npos);

    inputs["to_y"] = 500;
    CHECK(attack(write_json(inputs))["prospect"] == "Wins at any luck");
    CHECK(attack(write_json(inputs))["smallest_army"] == Json{{"slinger", 187}});
}

TEST_CASE("a walk to an unknown place, missing transports and a lost colony ship are warned of") {
    const auto warns = [](std::string_view inputs, std::string_view words) {
        const Json answer = test::ask(game(), "grepolis.attack", inputs);
        return write_json(member(answer, "warnings")).find(words) != std::string::npos;
    };
    CHECK(warns(R"({"attackers": {"slinger": 5}})", "your own island"));
    CHECK(warns(R"({"attackers": {"slinger": 31, "fast_transport_ship": 1}})", "adds 3 transports"));
    CHECK(
        warns(R"({"attackers": {"harpy": 5, "colony_ship": 1}, "defenders": {"bireme": 1}})", "colony ship"));
}

TEST_CASE("the smallest army has no escort that it does not need, and transports of its own") {
    // 0.7 × 23 n > 7210, and fire ships sink no transport.
    const Json results = attack(R"({"attackers": {"slinger": 500, "transport_boat": 20},
                                    "defenders": {"swordsman": 240, "fire_ship": 50}})");
    CHECK(results["smallest_army"] == Json{{"slinger", 448}, {"transport_boat", 18}});
    CHECK(results["smallest_transports"] == 18);
    CHECK(results["transports_needed"] == 20);
    // 0.7 × 295 n > 1410, whatever is in the harbour.
    CHECK(attack(R"({"attackers": {"harpy": 50, "light_ship": 1},
                     "defenders": {"swordsman": 100, "bireme": 900}})")["smallest_army"] ==
          Json{{"harpy", 7}});
}

TEST_CASE("the smallest army wins, and is no larger than an army that does") {
    std::mt19937 random(3); // NOLINT(*-msc*, *-seed): seeded so as never to fail by chance
    const auto some = [&](std::initializer_list<const char*> units, unsigned most) {
        Json army = Json::object();
        for (const char* unit : units) {
            army[unit] = random() % 2 == 0 ? 0 : 1 + random() % most;
        }
        return army;
    };
    int winners = 0;
    for (int trial = 0; trial < 60; ++trial) {
        Json inputs{{"attackers", some({"harpy", "light_ship", "transport_boat", "fast_transport_ship"}, 30)},
                    {"defenders", some({"swordsman", "bireme", "fire_ship"}, 200)},
                    {"landing_percent", random() % 2 * 50},
                    {"other_island", true},
                    {"luck_percent", -30}};
        inputs["attackers"]["slinger"] = 1 + random() % 600;
        INFO(write_json(inputs));
        const Json sent = attack(write_json(inputs));
        if (sent["wins"] == true) {
            ++winners;
            CHECK(sent["smallest_population"] <= sent["population"]);
        }
        inputs["attackers"] = sent["smallest_army"];
        const Json smallest = attack(write_json(inputs));
        CHECK(smallest["wins"] == true);
        CHECK(smallest["population"] == sent["smallest_population"]);
    }
    CHECK(winners > 20);
}

TEST_CASE("one kind of troops is priced with its transports and its escort") {
    const Battle battle{.attacker = {{{id::hoplite, 1}}},
                        .defender = {{{id::swordsman, 100}, {id::bireme, 10}}}};
    CHECK((army_around({{id::slinger, 1}}, battle, {.luck_percent = -30, .by_sea = true}) ==
           Counts{{id::slinger, 187}, {id::light_ship, 12}, {id::transport_boat, 8}}));
}

TEST_CASE("an army's cost and transports") {
    const Json results = attack(R"({"attackers": {"horseman": 10, "spartoi": 3, "harpy": 2}})");
    CHECK(results["wood"] == 2400 + 3000 + 4000);
    CHECK(results["favour"] == 180 + 170);
    CHECK(results["population"] == 30 + 30 + 28);
    CHECK(results["transports_needed"] == 2);
    CHECK(results["fast_transports_needed"] == 4);
    CHECK(free_slots({{id::slinger, 50}, {id::transport_boat, 1}, {id::fast_transport_ship, 1}}, true) == -2);
}

TEST_CASE("the largest armies have an answer") {
    const Json results =
        attack(R"({"attackers": {"swordsman": 1}, "defenders": {"cerberus": 100000000}, "wall": 25})");
    CHECK(results["wins"] == false);
    CHECK_FALSE(results.contains("smallest_army"));
    CHECK(attack(R"({"attackers": {"colony_ship": 100000000, "ladon": 100000000}})")["wins"] == true);
}

TEST_CASE("the planner refuses what cannot attack") {
    const auto refusal = [](std::string_view inputs) {
        return test::refusal_of(game(), "grepolis.attack", inputs);
    };
    CHECK(refusal("{}") == "attackers");
    CHECK(refusal(R"({"attackers": {"fire_ship": 1}})") == "attackers.fire_ship");
    CHECK(refusal(R"({"attackers": {"slinger": 1}, "wall": 26})") == "wall");
    CHECK(refusal(R"({"attackers": {"slinger": 1}, "defender_points": 5})") == "attacker_points");
}

} // namespace
} // namespace vzorce::grepolis::attack_test
