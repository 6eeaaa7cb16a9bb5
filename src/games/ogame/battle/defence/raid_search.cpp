#include "games/ogame/battle/defence/raid_search.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::battle {
namespace {

constexpr int polishing_changes = 40;

/// The fleet search fires no missiles, and its winner needs no runs of its own to confirm it.
SearchRequest fleet_request(BattleSetup setup, Amount seed) {
    setup.missiles = 0;
    return {.setup = std::move(setup), .runs = 1, .seed = seed};
}

} // namespace

std::vector<ScoredRaid> all_out_raids(const BattleSetup& setup) {
    const Counts& ships = setup.fleets[Attackers].front().units;
    std::vector<ScoredRaid> raids{{.raid = {.ships = ships}}};
    if (setup.missiles > 0) {
        raids.push_back({.raid = {ships, setup.missiles, setup.missile_target}});
    }
    return raids;
}

RaidSearch::RaidSearch(BattleSetup setup, Amount seed, std::vector<ScoredRaid> known)
    : setup_(std::move(setup)),
      seed_(seed),
      raids_(known.empty() ? all_out_raids(setup_) : std::move(known)),
      fleets_(fleet_request(setup_, seed)) {}

Stage RaidSearch::plan() {
    if (phase_ != Phase::Choosing) {
        phase_ = Phase::Done;
        return {};
    }
    Stage stage = fleets_.plan();
    if (stage.slices == 0) {
        phase_ = Phase::Improving;
        if (const Candidate* best = fleets_.best_candidate()) {
            raids_.insert(raids_.begin(), {.raid = {.ships = fleets_.space().ships_of(best->selection)}});
        }
        stage = {.slices = static_cast<int>(raids_.size())};
        write(std::exchange(raids_, {}), stage.stage_input);
    }
    stage.stage_input.insert(stage.stage_input.begin(), static_cast<double>(phase_));
    return stage;
}

Numbers RaidSearch::work(const Numbers& stage_input, int slice) const {
    NumberReader reader(stage_input);
    if (static_cast<Phase>(reader.whole()) == Phase::Choosing) {
        return fleets_.work(reader.rest(), slice);
    }
    Random random(static_cast<std::uint64_t>(seed_), static_cast<std::uint64_t>(slice));
    const Raid start = reader.raids()[static_cast<std::size_t>(slice)].raid;
    Numbers outcome;
    // The start stays in the running, because a change that looked better may not be.
    for (const Raid& raid : {start, improve_raid(setup_, start, polishing_changes, random).raid}) {
        write(ScoredRaid{raid, simulate_raid(setup_, raid, confirming_microseconds, random)}, outcome);
    }
    return outcome;
}

void RaidSearch::merge(int slice, const Numbers& outcome) {
    if (phase_ == Phase::Choosing) {
        fleets_.merge(slice, outcome);
        return;
    }
    for (ScoredRaid& scored : NumberReader(outcome).raids()) {
        const auto is_worse = [&](const ScoredRaid& other) { return is_better(scored.result, other.result); };
        raids_.insert(std::ranges::find_if(raids_, is_worse), std::move(scored));
    }
}

double RaidSearch::progress() const {
    constexpr double choosing = 0.8;
    return phase_ == Phase::Done ? 1 : choosing * fleets_.progress();
}

} // namespace vzorce::ogame::battle
