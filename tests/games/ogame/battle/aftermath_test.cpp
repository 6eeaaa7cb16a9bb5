#include "games/ogame/battle/aftermath.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/sourced_values.h"
#include "support/statistics.h"

#include <doctest/doctest.h>

namespace vzorce::ogame::battle::aftermath_test {
namespace {

using namespace test;

Engagement between(const Counts& attackers, const Counts& defenders) {
    return {.fleets = {{{{.units = attackers}}, {{.units = defenders}}}}};
}

/// The aftermath of a battle that leaves these survivors in each group.
Spoils settle(const Engagement& engagement, const std::array<std::vector<std::int32_t>, 2>& survivors) {
    const Lineup lineup = line_up(engagement);
    Outcome outcome(lineup.forces);
    REQUIRE(outcome.begin_round());
    for (const Side side : both_sides) {
        std::ranges::copy(survivors[side], outcome.record(side).begin());
    }
    Random random(1);
    Spoils spoils;
    Aftermath(engagement, lineup).settle(outcome, random, spoils);
    return spoils;
}

TEST_CASE("debris is as in combat reports") {
    for (const SourcedValue& row : sourced_values("debris")) {
        CAPTURE(row.description);
        Engagement engagement = between({{id::deathstar, 1}}, row.counts("lost"));
        engagement.universe = {.ruleset = row.ruleset, .debris_percent = 100 * row.number("share")};
        const Resources debris = settle(engagement, {{{1}, {}}}).debris;
        CHECK(std::vector<double>{static_cast<double>(debris.metal), static_cast<double>(debris.crystal)} ==
              row.expected_numbers());
        CHECK(debris.deuterium == 0);
    }
}

TEST_CASE("both sides' ships make debris, deuterium where allowed, and defence only if it stays destroyed") {
    Engagement engagement =
        between({{id::cruiser, 10}}, {{id::light_fighter, 100}, {id::rocket_launcher, 1000}});
    engagement.universe = {.defence_debris_percent = 50, .deuterium_in_debris = true};
    const Spoils spoils = settle(engagement, {{{6}, {0, 0}}});
    const Amount stay_destroyed = 1000 - spoils.repaired[1];
    CHECK(spoils.debris == Resources{24'000 + 90'000 + 1000 * stay_destroyed, 8400 + 30'000, 2400});
    CHECK(spoils.losses[Defenders] == Resources{300'000 + 2000 * stay_destroyed, 100'000, 0});
    CHECK(spoils.moon_percent == (spoils.debris.metal + spoils.debris.crystal) / 100'000);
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
    Engagement engagement = between({{id::reaper, 5}}, {{id::light_fighter, 100}});
    engagement.lootable = {1'000'000, 0, 0};
    const Spoils roomy = settle(engagement, {{{5}, {0}}});
    CHECK(roomy.reaped[Attackers] == Resources{22'500, 7500, 0});
    CHECK(roomy.field == Resources{67'500, 22'500, 0});
    CHECK(roomy.plunder == Resources{20'000, 0, 0});

    engagement.fleets[Attackers][0].units = {{id::reaper, 1}};
    const Spoils full = settle(engagement, {{{1}, {0}}});
    CHECK(full.reaped[Attackers] == Resources{7500, 2500, 0});
    CHECK(total(full.plunder) == 0);
}

TEST_CASE("only winners plunder, and allies share by surviving hold") {
    Engagement engagement = between({{id::large_cargo, 4}}, {{id::solar_satellite, 1}});
    engagement.fleets[Attackers].push_back({.units = {{id::small_cargo, 5}}});
    engagement.lootable = {500'000, 500'000, 500'000};
    const Spoils won = settle(engagement, {{{3, 5}, {0}}});
    CHECK(won.plunder == Resources{33'333, 33'333, 33'334});
    CHECK(won.plunder_shares == std::vector{0.75, 0.25});
    CHECK(total(settle(engagement, {{{3, 5}, {1}}}).plunder) == 0);
}

TEST_CASE("profit is plunder and harvest less losses and missiles, by each resource's worth") {
    Engagement engagement =
        between({{id::large_cargo, 2}}, {{id::rocket_launcher, 60}, {id::solar_satellite, 10}});
    engagement.lootable = {10'000, 0, 0};
    engagement.missiles = 1;
    engagement.harvest_percent = 50;
    engagement.worth = {1, 2, 3};
    const Spoils spoils = settle(engagement, {{{1}, {0, 0}}});
    const double harvest = (1800 + 2 * (1800 + 6000)) / 2.0;
    CHECK(spoils.profit[Attackers] == 10'000 + harvest - 18'000 - (12'500 + 2 * 2500 + 3 * 10'000));
    // The missile destroys all 60 launchers, and those are not repaired.
    CHECK(spoils.profit[Defenders] == harvest - 10'000 - 120'000 - 10 * (2 * 2000 + 3 * 500));
}

} // namespace
} // namespace vzorce::ogame::battle::aftermath_test
