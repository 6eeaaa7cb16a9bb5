#include "games/ogame/battle/aftermath.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/sourced_values.h"
#include "support/statistics.h"

#include <doctest/doctest.h>

namespace vzorce::ogame::battle::aftermath_test {
namespace {

using namespace test;

BattleSetup between(const Counts& attackers, const Counts& defenders) {
    return {.fleets = {{{{.units = attackers}}, {{.units = defenders}}}}};
}

/// The aftermath of a battle that leaves these survivors in each group.
AftermathResult calculate(const BattleSetup& setup,
                          const std::array<std::vector<std::int32_t>, 2>& survivors) {
    const Lineup lineup = line_up(setup);
    Outcome outcome(lineup.forces);
    REQUIRE(outcome.begin_round());
    for (const Side side : both_sides) {
        std::ranges::copy(survivors[side], outcome.record(side).begin());
    }
    Random random(1);
    AftermathResult result;
    Aftermath(setup, lineup).calculate(outcome, random, result);
    return result;
}

TEST_CASE("debris is as in combat reports") {
    for (const SourcedValue& row : sourced_values("debris")) {
        CAPTURE(row.description);
        BattleSetup setup = between({{id::deathstar, 1}}, row.counts("lost"));
        setup.universe = {.ruleset = row.ruleset, .debris_percent = 100 * row.number("share")};
        const Resources debris = calculate(setup, {{{1}, {}}}).debris;
        CHECK(std::vector<double>{static_cast<double>(debris.metal), static_cast<double>(debris.crystal)} ==
              row.expected_numbers());
        CHECK(debris.deuterium == 0);
    }
}

TEST_CASE("both sides' ships make debris, deuterium where allowed, and defence only if it stays destroyed") {
    BattleSetup setup = between({{id::cruiser, 10}}, {{id::light_fighter, 100}, {id::rocket_launcher, 1000}});
    setup.universe = {.defence_debris_percent = 50, .deuterium_in_debris = true};
    const AftermathResult result = calculate(setup, {{{6}, {0, 0}}});
    const Amount stay_destroyed = 1000 - result.repaired[1];
    CHECK(result.debris == Resources{24'000 + 90'000 + 1000 * stay_destroyed, 8400 + 30'000, 2400});
    CHECK(result.losses[Defenders] == Resources{300'000 + 2000 * stay_destroyed, 100'000, 0});
    CHECK(result.moon_percent == (result.debris.metal + result.debris.crystal) / 100'000);
}

TEST_CASE("each defence is repaired by itself, but in bulk under the classic rules") {
    Random random(1);
    const auto repairs = [&](Amount destroyed, const Universe& universe, bool engineer) {
        std::vector<double> sample(4000);
        for (double& repaired : sample) {
            repaired = static_cast<double>(draw_repairs(destroyed, universe, engineer, random));
        }
        return sample;
    };
    const Universe classic{.ruleset = Ruleset::Classic};
    CHECK(score_against(repairs(100, {}, false), [](double k) { return binomial_chance(k, 100, 0.7); }) <
          misfit);
    CHECK(score_against(repairs(100, {}, true), [](double k) { return binomial_chance(k, 100, 0.85); }) <
          misfit);
    CHECK(score_against(repairs(9, classic, false), [](double k) { return binomial_chance(k, 9, 0.7); }) <
          misfit);
    CHECK(score_against(repairs(100, classic, false),
                        [](double k) { return k >= 60 && k <= 80 ? 1.0 / 21 : 0; }) < misfit);
    CHECK(score_against(repairs(200, classic, true),
                        [](double k) { return k >= 160 && k <= 180 ? 1.0 / 21 : 0; }) < misfit);
}

TEST_CASE("reapers take their share within their hold, which leaves less room for plunder") {
    BattleSetup setup = between({{id::reaper, 5}}, {{id::light_fighter, 100}});
    setup.lootable = {1'000'000, 0, 0};
    const AftermathResult roomy = calculate(setup, {{{5}, {0}}});
    CHECK(roomy.reaped[Attackers] == Resources{22'500, 7500, 0});
    CHECK(roomy.field == Resources{67'500, 22'500, 0});
    CHECK(roomy.plunder == Resources{20'000, 0, 0});

    setup.fleets[Attackers][0].units = {{id::reaper, 1}};
    const AftermathResult full = calculate(setup, {{{1}, {0}}});
    CHECK(full.reaped[Attackers] == Resources{7500, 2500, 0});
    CHECK(total(full.plunder) == 0);
}

TEST_CASE("only winners plunder, and allies share by surviving hold") {
    BattleSetup setup = between({{id::large_cargo, 4}}, {{id::solar_satellite, 1}});
    setup.fleets[Attackers].push_back({.units = {{id::small_cargo, 5}}});
    setup.lootable = {500'000, 500'000, 500'000};
    const AftermathResult won = calculate(setup, {{{3, 5}, {0}}});
    CHECK(won.plunder == Resources{33'333, 33'333, 33'334});
    CHECK(won.plunder_shares == std::vector{0.75, 0.25});
    CHECK(total(calculate(setup, {{{3, 5}, {1}}}).plunder) == 0);
}

TEST_CASE("profit is plunder and harvest less losses and missiles, by each resource's worth") {
    BattleSetup setup =
        between({{id::large_cargo, 2}}, {{id::rocket_launcher, 60}, {id::solar_satellite, 10}});
    setup.lootable = {10'000, 0, 0};
    setup.missiles = 1;
    setup.harvest_percent = 50;
    setup.worth = {1, 2, 3};
    const AftermathResult result = calculate(setup, {{{1}, {0, 0}}});
    const double harvest = (1800 + 2 * (1800 + 6000)) / 2.0;
    CHECK(result.profit[Attackers] == 10'000 + harvest - 18'000 - (12'500 + 2 * 2500 + 3 * 10'000));
    // The missile destroys all 60 launchers, and those are not repaired.
    CHECK(result.profit[Defenders] == harvest - 10'000 - 120'000 - 10 * (2 * 2000 + 3 * 500));
}

} // namespace
} // namespace vzorce::ogame::battle::aftermath_test
