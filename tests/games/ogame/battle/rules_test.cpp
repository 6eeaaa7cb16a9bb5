// Unit strengths, rapid fire and whole battles, against combat reports from the game.
#include "games/ogame/battle/battle_setup.h"
#include "games/ogame/battle/engine.h"
#include "games/ogame/battle/oracle.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/data/items.h"
#include "games/ogame/data/rapid_fire.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/strength.h"
#include "games/ogame/sourced_values.h"
#include "support/ask.h"
#include "support/statistics.h"

#include <doctest/doctest.h>

#include <cmath>
#include <map>
#include <sstream>

namespace vzorce::ogame::battle::rules_test {
namespace {

using namespace test;

Account with_levels(Amount weapons, Amount shielding, Amount armour) {
    return {.research = {{id::weapons_technology, weapons},
                         {id::shielding_technology, shielding},
                         {id::armour_technology, armour}}};
}

Account account_of(const SourcedValue& row) {
    return with_levels(row.whole("weapons"), row.whole("shielding"), row.whole("armour"));
}

TEST_CASE("strengths are those of combat reports, with the weapon rounded down and the shield up") {
    for (const SourcedValue& row : sourced_values("combat_stats")) {
        CAPTURE(row.description);
        const std::vector<double> shown = row.expected_numbers();
        const Strength strength = strength_of(row.item("id"), row.ruleset, account_of(row));
        CHECK(strength.weapon == std::floor(shown[0]));
        CHECK(strength.shield >= shown[1]);
        CHECK(strength.shield <= shown[1] + 1); // A shown whole number may hide a double's error
        CHECK(strength.hull == shown[2]);
    }
    for (const auto& [topic, part] : {std::pair{"combat_volley", &Strength::weapon},
                                      std::pair{"combat_shield_total", &Strength::shield}}) {
        for (const SourcedValue& row : sourced_values(topic)) {
            Amount sum = 0;
            for (const auto& [unit, count] : row.counts("units")) {
                sum += count * (strength_of(unit, row.ruleset, account_of(row)).*part);
            }
            CAPTURE(row.description);
            CHECK(row.matches(static_cast<double>(sum)));
        }
    }
}

TEST_CASE("only the current shield keeps a double's error, and the classic rules round all three down") {
    CHECK(strength_of(id::light_fighter, Ruleset::Current, with_levels(14, 14, 14)) ==
          Strength{120, 25, 960});
    CHECK(strength_of(id::light_fighter, Ruleset::Classic, with_levels(14, 14, 14)) ==
          Strength{120, 24, 960});
    CHECK(strength_of(id::large_cargo, Ruleset::Classic, with_levels(11, 11, 11)) == Strength{10, 52, 2520});
    CHECK(strength_of(id::espionage_probe, Ruleset::Classic, {}) == Strength{0, 0, 100});
}

TEST_CASE("a General, the Warriors and lifeforms add to the technologies") {
    Account account = with_levels(7, 7, 7);
    account.player_class = PlayerClass::General;
    account.alliance_class = AllianceClass::Warriors;
    account.lifeform.weapon = {{id::cruiser, 15}};
    account.lifeform.shield = {{id::cruiser, 3}};
    account.lifeform.hull = {{id::cruiser, 12.5}};
    CHECK(strength_of(id::cruiser, Ruleset::Current, account) == Strength{860, 102, 5737});
    CHECK(strength_of(id::battleship, Ruleset::Current, account) == Strength{2000, 400, 12'000});
}

TEST_CASE("rapid fire is as the sources list it, and nowhere else") {
    for (const Ruleset ruleset : {Ruleset::Current, Ruleset::Classic}) {
        std::map<std::pair<int, int>, int> listed;
        for (const Json& row : read_rows("cases/ogame_rapid_fire.csv")) {
            const auto cell = [&](const char* column) {
                return std::stoi('0' + row[column].get<std::string>());
            };
            listed[{cell("shooter"), cell("target")}] =
                cell(ruleset == Ruleset::Classic ? "classic" : "current");
        }
        for (const UnitType& shooter : unit_types()) {
            for (const UnitType& target : unit_types()) {
                if (exists(shooter.id, ruleset) && exists(target.id, ruleset)) {
                    CAPTURE(shooter.id);
                    CAPTURE(target.id);
                    CHECK(rapid_fire_of(shooter.id, target.id, ruleset) ==
                          std::max(1, listed[{to_int(shooter.id), to_int(target.id)}]));
                }
            }
        }
    }
}

Lineup lineup_of(const SourcedValue& row) {
    BattleSetup setup;
    for (const Side side : both_sides) {
        const std::string name = side == Attackers ? "attacker" : "defender";
        std::istringstream levels(row.text(name + "_tech"));
        std::array<Amount, 3> level{};
        char slash = 0;
        levels >> level[0] >> slash >> level[1] >> slash >> level[2];
        setup.fleets[side] = {
            {.account = with_levels(level[0], level[1], level[2]), .units = row.counts(name)}};
    }
    return line_up(setup);
}

/// A row's output reads "round1_attacker_shots", "round1_defender_absorbed" or "round3_defender_lost_203".
std::vector<double> simulate(const SourcedValue& row, std::vector<std::vector<oracle::Round>>& by_oracle) {
    const Lineup lineup = lineup_of(row);
    const int round = row.output[5] - '0';
    const Side side = row.output.find("attacker") != std::string::npos ? Attackers : Defenders;
    const std::string what = row.output.substr(row.output.rfind('_') + 1);
    std::vector<double> sample;
    if (what == "shots" || what == "absorbed") { // The engine does not count these
        std::mt19937_64 random(1); // NOLINT(*-msc*, *-seed): seeded so as never to fail by chance
        while (by_oracle.size() < 50) {
            by_oracle.push_back(oracle::fight(lineup.forces, random));
        }
        for (const std::vector<oracle::Round>& rounds : by_oracle) {
            const oracle::Report& report = rounds[round][side];
            sample.push_back(what == "shots" ? static_cast<double>(report.shots) : report.absorbed);
        }
        return sample;
    }
    const auto origin = std::ranges::find(lineup.origins[side], ItemId{std::stoi(what)}, &GroupOrigin::unit);
    const Battle battle(lineup.forces);
    Engine engine(battle);
    Random random(1);
    while (sample.size() < 300) {
        const Outcome& outcome = engine.fight(random);
        const auto left =
            outcome.after(std::min(round, outcome.rounds()), side)[origin - lineup.origins[side].begin()];
        sample.push_back(static_cast<double>(origin->count - left));
    }
    return sample;
}

TEST_CASE("real battles lie within the simulated spread") {
    std::map<std::string, std::vector<std::vector<oracle::Round>>> by_oracle;
    for (const SourcedValue& row : sourced_values("combat_sample")) {
        CAPTURE(row.description);
        const std::vector<double> sample = simulate(row, by_oracle[row.text("attacker")]);
        CHECK(std::abs(row.expected_numbers()[0] - mean_of(sample)) <= 3.5 * deviation_of(sample));
    }
}

} // namespace
} // namespace vzorce::ogame::battle::rules_test
