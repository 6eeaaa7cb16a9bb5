// Searches for the raider's best raid. The fleet search chooses the ships. Its fleet and the raids that are
// already known are then improved, missiles included, and compared on fresh runs.
#pragma once

#include "games/ogame/battle/defence/raid.h"
#include "games/ogame/battle/search/fleet_search.h"

#include <cstdint>

namespace vzorce::ogame::battle {

class RaidSearch : public Job {
public:
    RaidSearch(BattleSetup setup, Amount seed, std::vector<ScoredRaid> known = {});

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

    /// Once the job is done there is at least one, and the best comes first.
    [[nodiscard]] const std::vector<ScoredRaid>& raids() const { return raids_; }

private:
    enum class Phase : std::uint8_t { Choosing, Improving, Done };

    struct Fleets : FleetSearch {
        using FleetSearch::FleetSearch;
        void report(Answer& /*answer*/) const override {}
    };

    BattleSetup setup_;
    Amount seed_;
    std::vector<ScoredRaid> raids_;
    Fleets fleets_;
    Phase phase_ = Phase::Choosing;
};

/// All the raider's ships, without missiles and with all of them.
std::vector<ScoredRaid> all_out_raids(const BattleSetup& setup);

} // namespace vzorce::ogame::battle
