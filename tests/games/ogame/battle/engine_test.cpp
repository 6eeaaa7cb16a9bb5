#include "core/calculator/job.h"
#include "games/ogame/battle/engine.h"
#include "games/ogame/battle/oracle.h"
#include "support/statistics.h"

#include <doctest/doctest.h>

#include <algorithm>
#include <array>

namespace vzorce::ogame::battle::engine_test {
namespace {

using namespace test;

/// Units like the game's, with strengths that land exactly on its thresholds.
enum Type : std::uint8_t { Probe, Fighter, Turret, Cruiser, Battleship, Destroyer, Dome, Star };
constexpr std::array<Group, 8> types{{{0, 0, 1, 200, Probe},
                                      {0, 100, 20, 800, Fighter},
                                      {0, 160, 40, 400, Turret},
                                      {0, 800, 100, 5400, Cruiser},
                                      {0, 2000, 400, 12'000, Battleship},
                                      {0, 4000, 1000, 22'000, Destroyer},
                                      {0, 2, 10'000, 20'000, Dome},
                                      {0, 40'000, 30'000, 180'000, Star}}};

int rapid_fire(int shooter, int target) {
    if (shooter == Star) {
        return target <= Cruiser ? 40 : 1;
    }
    if (shooter == Cruiser && (target == Fighter || target == Turret)) {
        return 6;
    }
    return target == Probe && shooter != Probe ? 5 : 1;
}

Group group_of(std::int64_t count, Type type) {
    Group group = types[type];
    group.count = count;
    return group;
}

Forces forces_of(std::vector<Group> attackers, std::vector<Group> defenders, RuleSwitches switches = {}) {
    return {.sides = {std::move(attackers), std::move(defenders)},
            .rapid_fire = rapid_fire,
            .switches = switches};
}

/// Two sides of about the same worth, each group worth up to that many fighters.
Forces generate(int number, std::uint32_t fighters) {
    Random random(static_cast<std::uint64_t>(number), fighters);
    Forces forces = forces_of({}, {}, {(number & 1) != 0, (number & 2) != 0, (number & 4) != 0});
    for (std::vector<Group>& side : forces.sides) {
        for (int i = 0; i < 4; ++i) {
            Group group = types[random.below(types.size())];
            group.count =
                1 + std::int64_t{800} * random.below(fighters) / std::max<std::int64_t>(group.hull, 800);
            if (random.below(3) == 0) {
                group.weapon += group.weapon * random.below(40) / 97;
                group.shield -= group.type == Probe ? 1 : group.shield * random.below(40) / 97;
                group.hull += group.hull * random.below(40) / 97;
            }
            side.push_back(group);
        }
    }
    return forces;
}

/// One sample for each metric of a battle: its length, and after each round each group and each side's whole
/// hull.
class MetricSamples {
public:
    template <typename Survivors>
    void add_run(const Forces& forces, int rounds, Survivors survivors_after) {
        next_ = 0;
        add(rounds);
        for (int round = 1; round <= max_rounds; ++round) {
            for (const Side side : both_sides) {
                const std::span<const std::int32_t> survivors =
                    survivors_after(std::min(round, rounds), side);
                double hull = 0;
                for (std::size_t group = 0; group < survivors.size(); ++group) {
                    add(survivors[group]);
                    hull += static_cast<double>(survivors[group] * forces.sides[side][group].hull);
                }
                add(hull);
            }
        }
    }

    [[nodiscard]] double worst_score_against(const MetricSamples& other) const {
        double worst = 0;
        for (std::size_t i = 0; i < samples_.size(); ++i) {
            worst = std::max(worst, score_between(samples_[i], other.samples_[i]));
        }
        return worst;
    }

private:
    void add(double value) {
        if (next_ == samples_.size()) {
            samples_.emplace_back();
        }
        samples_[next_++].push_back(value);
    }

    std::vector<std::vector<double>> samples_;
    std::size_t next_ = 0;
};

MetricSamples by_oracle(const Forces& forces, int runs) {
    std::mt19937_64 random(1); // NOLINT(*-msc*, *-seed): seeded so as never to fail by chance
    MetricSamples metrics;
    for (int run = 0; run < runs; ++run) {
        const std::vector<oracle::Round> rounds = oracle::fight(forces, random);
        metrics.add_run(forces, static_cast<int>(rounds.size()) - 1,
                        [&](int round, Side side) { return std::span(rounds[round][side].survivors); });
    }
    return metrics;
}

MetricSamples by_engine(const Forces& forces, Method method, int runs) {
    const Battle battle(forces);
    Engine engine(battle, method);
    Random random(1);
    MetricSamples metrics;
    for (int run = 0; run < runs; ++run) {
        const Outcome& outcome = engine.fight(random);
        metrics.add_run(forces, outcome.rounds(),
                        [&](int round, Side side) { return outcome.after(round, side); });
    }
    return metrics;
}

void check_against_oracle(const Forces& forces, int runs) {
    const MetricSamples expected = by_oracle(forces, runs);
    CHECK(by_engine(forces, Method::ByVolleys, runs).worst_score_against(expected) < misfit);
    CHECK(by_engine(forces, Method::ShotByShot, runs).worst_score_against(expected) < misfit);
}

TEST_CASE("both methods match the oracle's distributions on generated battles, under every set of switches") {
    for (int number = 0; number < 8; ++number) {
        CAPTURE(number);
        check_against_oracle(generate(number, 40), 1000);
        check_against_oracle(generate(number, 1500), 250);
    }
}

TEST_CASE("both methods match the oracle where shots far outnumber targets") {
    // This covers buckets under waves, individual units under dense volleys, and weak shots on shields that
    // others have emptied.
    check_against_oracle(
        forces_of({group_of(4200, Turret), group_of(400, Fighter)}, {group_of(110, Destroyer)}), 150);
    check_against_oracle(
        forces_of({group_of(600, Turret), group_of(900, Fighter), group_of(200, Probe)}, {group_of(5, Dome)}),
        300);
    check_against_oracle(forces_of({group_of(300, Cruiser), group_of(3000, Fighter)}, {group_of(7, Star)}),
                         200);
}

TEST_CASE(
    "both methods match the oracle for a group stored as a histogram, and for several batches of units") {
    Group odd_cruisers = group_of(9000, Cruiser);
    odd_cruisers.shield = 101;
    std::vector<Group> motley;
    motley.reserve(13);
    for (int i = 0; i < 12; ++i) {
        motley.push_back(
            {.count = 1000, .weapon = 211 + 37 * i * i, .shield = 20, .hull = 800, .type = Battleship});
    }
    motley.push_back(group_of(34'000, Fighter));
    check_against_oracle(forces_of(motley, {odd_cruisers, group_of(2000, Battleship)}), 60);
}

TEST_CASE("the comparison notices a wrong rule") {
    const auto differs = [](Forces forces, RuleSwitches wrong) {
        const MetricSamples expected = by_oracle(forces, 300);
        forces.switches = wrong;
        return by_engine(forces, Method::ByVolleys, 300).worst_score_against(expected) > misfit;
    };
    CHECK(differs(forces_of({group_of(20, Destroyer)}, {group_of(40, Battleship)}),
                  {.explode_at_70_percent = false}));
    CHECK(differs(forces_of({group_of(160, Fighter)}, {group_of(1, Dome)}), {.bounce_at_1_percent = false}));
    CHECK(differs(forces_of({group_of(100, Turret)}, {group_of(1, Dome)}), {.whole_percent_shields = false}));
}

TEST_CASE("a side with no units loses without a round, and mutual destruction is a draw") {
    for (const Method method : {Method::ShotByShot, Method::ByVolleys}) {
        const auto fight = [&](const Forces& forces) {
            const Battle battle(forces);
            Random random(1);
            Engine engine(battle, method);
            const Outcome& outcome = engine.fight(random);
            return std::pair(outcome.verdict(), outcome.rounds());
        };
        const Group glass{.count = 1, .weapon = 100, .hull = 1, .type = Battleship};
        CHECK(fight(forces_of({glass}, {})) == std::pair(Verdict::AttackersWin, 0));
        CHECK(fight(forces_of({group_of(0, Star)}, {glass})) == std::pair(Verdict::DefendersWin, 0));
        CHECK(fight(forces_of({}, {})) == std::pair(Verdict::Draw, 0));
        CHECK(fight(forces_of({glass}, {glass})) == std::pair(Verdict::Draw, 1));
        CHECK(fight(forces_of({group_of(1, Dome)}, {group_of(1, Dome)})) == std::pair(Verdict::Draw, 6));
    }
}

TEST_CASE("a billion units lose the same shares as a million, in little memory") {
    const auto share_left = [](std::int64_t scale) {
        const Battle battle(forces_of({group_of(400 * scale, Fighter), group_of(50 * scale, Cruiser)},
                                      {group_of(530 * scale, Turret), group_of(20 * scale, Battleship)}));
        CHECK(battle.memory() < (1 << 20));
        Random random(1);
        return Engine(battle).fight(random).survivors(Attackers)[1] / (50.0 * static_cast<double>(scale));
    };
    CHECK(share_left(1'000'000) == doctest::Approx(share_left(1000)).epsilon(0.01));
}

TEST_CASE("any hundred million units are within the memory limit") {
    for (const std::int64_t hull : {1'001, 199'999, 200'001, 9'000'001}) {
        const Battle battle(forces_of({{.count = 100'000'000, .weapon = 1, .shield = 101, .hull = hull}},
                                      {group_of(1, Fighter)}));
        CHECK(battle.memory() <= max_memory);
    }
}

} // namespace
} // namespace vzorce::ogame::battle::engine_test
