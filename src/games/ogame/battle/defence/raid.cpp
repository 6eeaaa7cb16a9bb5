#include "games/ogame/battle/defence/raid.h"

#include "games/ogame/battle/search/search_space.h"
#include "games/ogame/battle/simulation.h"
#include "games/ogame/data/ids.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::battle {
namespace {

void change_missiles(const BattleSetup& setup, Raid& raid, Random& random) {
    const auto some = static_cast<Amount>(random.uniform() * static_cast<double>(setup.missiles + 1));
    const std::array choices{Amount{0}, setup.missiles, some, (some + 3 * raid.missiles) / 4};
    raid.missiles = choices[random.below(choices.size())];

    raid.missile_target = setup.missile_target;
    std::uint32_t targets = 0;
    for (const auto& entry : setup.fleets[Defenders].front().units) {
        const bool open = category_of(entry.id) == Category::Defence && !is_missile(entry.id);
        if (open && !setup.missile_target && random.below(++targets) == 0) {
            raid.missile_target = entry.id;
        }
    }
}

void change_ships(const BattleSetup& setup, const SearchSpace& space, Raid& raid, Random& random) {
    constexpr int fineness = 4;
    Selection selection;
    for (const auto& entry : setup.fleets[Attackers].front().units) {
        selection.push_back(raid.ships[entry.id]);
    }
    space.mutate(selection, fineness, random);
    raid.ships = space.ships_of(selection);
}

} // namespace

double NumberReader::number() {
    const double first = rest_.front();
    rest_ = rest_.subspan(1);
    return first;
}

Counts NumberReader::counts() {
    Counts read;
    for (Amount left = whole(); left > 0; --left) {
        const auto item = static_cast<ItemId>(whole());
        read.set(item, whole());
    }
    return read;
}

ScoredRaid NumberReader::raid() {
    ScoredRaid scored{.raid = {.ships = counts(), .missiles = whole()}};
    if (const Amount target = whole(); target != 0) {
        scored.raid.missile_target = static_cast<ItemId>(target);
    }
    scored.result = {.gains = number(), .costs = number(), .win_share = number()};
    return scored;
}

std::vector<ScoredRaid> NumberReader::raids() {
    std::vector<ScoredRaid> all;
    while (!rest_.empty()) {
        all.push_back(raid());
    }
    return all;
}

void write(const Counts& counts, Numbers& numbers) {
    numbers.push_back(static_cast<double>(counts.size()));
    for (const auto& [item, count] : counts) {
        numbers.insert(numbers.end(), {static_cast<double>(to_int(item)), static_cast<double>(count)});
    }
}

void write(const ScoredRaid& scored, Numbers& numbers) {
    const auto& [raid, result] = scored;
    write(raid.ships, numbers);
    numbers.insert(numbers.end(), {static_cast<double>(raid.missiles),
                                   static_cast<double>(to_int(raid.missile_target.value_or(ItemId{}))),
                                   result.gains, result.costs, result.win_share});
}

void write(std::span<const ScoredRaid> raids, Numbers& numbers) {
    for (const ScoredRaid& scored : raids) {
        write(scored, numbers);
    }
}

BattleSetup with_raid(BattleSetup setup, const Raid& raid) {
    setup.fleets[Attackers].front().units = raid.ships;
    setup.missiles = raid.missiles;
    setup.missile_target = raid.missile_target;
    return setup;
}

BattleSetup with_defence(BattleSetup setup, const Counts& added) {
    for (const auto& [unit, count] : added) {
        setup.fleets[Defenders].front().units.add(unit, count);
    }
    return setup;
}

RaidResult simulate_raid(const BattleSetup& setup, const Raid& raid, double microseconds, Random& random) {
    const Simulation simulation(with_raid(setup, raid));
    if (raid.ships.empty() || !trip_of(simulation.setup().fleets[Attackers].front(), setup).fuel_fits()) {
        return {.costs = setup.worth_of(price_of(raid.ships, setup.universe.ruleset))};
    }
    constexpr double min_microseconds = 10; // More runs of a tiny battle would tell nothing new
    const auto runs = static_cast<Amount>(
        std::max(1.0, microseconds / std::max(min_microseconds, simulation.microseconds())));
    SimulationRunner runner(simulation, static_cast<Amount>(random.bits() >> 1));
    RaidResult sum;
    for (Amount run = 0; run < runs; ++run) {
        runner.run(run);
        const AftermathResult& result = runner.result();
        const double gains = result.collected[Attackers] + setup.worth_of(result.plunder);
        sum.gains += gains;
        sum.costs += gains - result.profit[Attackers];
        sum.win_share += runner.verdict() == Verdict::AttackersWin ? 1 : 0;
    }
    const auto count = static_cast<double>(runs);
    return {sum.gains / count, sum.costs / count, sum.win_share / count};
}

ScoredRaid improve_raid(const BattleSetup& setup, Raid raid, int changes, Random& random) {
    const SearchSpace space(setup);
    RaidResult best = simulate_raid(setup, raid, 2 * screening_microseconds, random);
    for (int change = 0; change < changes; ++change) {
        Raid changed = raid;
        if (setup.missiles > 0 && random.below(3) == 0) {
            change_missiles(setup, changed, random);
        } else {
            change_ships(setup, space, changed, random);
        }
        if (changed == raid || changed.ships.empty() ||
            !is_better(simulate_raid(setup, changed, screening_microseconds, random), best)) {
            continue;
        }
        // It must be better twice, since the first runs may have been lucky.
        const RaidResult again = simulate_raid(setup, changed, 2 * screening_microseconds, random);
        if (is_better(again, best)) {
            raid = std::move(changed);
            best = again;
        }
    }
    return {std::move(raid), best};
}

const ScoredRaid& most_profitable(std::span<const ScoredRaid> raids) {
    return *std::ranges::max_element(raids, {},
                                     [](const ScoredRaid& scored) { return scored.result.profit(); });
}

bool is_better(const RaidResult& one, const RaidResult& other) {
    return one.profit() > 0 || other.profit() > 0 ? one.profit() > other.profit()
                                                  : one.yield() > other.yield();
}

} // namespace vzorce::ogame::battle
