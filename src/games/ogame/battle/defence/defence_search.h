// Searches for the cheapest defence against which no raid pays. A defence that is fitted to one fleet loses
// to another, so the two sides take turns. The raider improves their raids against the defence so far. The
// defender finds the budget that stops all those raids, and then a mix that does more with that budget.
// The turns may go round in a circle, so in the end the best mixes of all rounds meet each other's raids.
#pragma once

#include "games/ogame/battle/defence/defence_space.h"
#include "games/ogame/battle/defence/raid.h"

#include <cstdint>

namespace vzorce::ogame::battle {

/// The state of the search, from which another one can go on.
struct DefenceDraft {
    Mix mix{}; ///< Empty at the start
    double budget = 0;
    std::vector<ScoredRaid> raids{}; ///< The raids to stop, with the most dangerous first
};

class DefenceSearch : public Job {
public:
    /// With no rounds, it only finds the budget for the draft's mix.
    DefenceSearch(BattleSetup setup, const Counts& room, Amount seed, DefenceDraft draft = {},
                  int rounds = 0);

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

    [[nodiscard]] const DefenceDraft& draft() const { return draft_; }
    [[nodiscard]] Counts defence() const { return space_.defence_of(draft_.mix, draft_.budget); }
    /// Whether the budget has reached its limit, which is many times the price of the raider's fleet.
    [[nodiscard]] bool gave_up() const { return draft_.budget >= max_budget_; }

private:
    enum class Turn : std::uint8_t { Budget, Mixes, Raids, Choice, LastBudget };

    [[nodiscard]] Turn turn_at(int stage) const;
    [[nodiscard]] BattleSetup defended(const DefenceDraft& draft) const;
    /// The highest yield of the draft's raids. It stops at the first one above `limit`.
    double worst_yield(const DefenceDraft& draft, double limit, double microseconds, Random& random) const;
    double find_budget(DefenceDraft draft, Turn turn, Random& random) const;
    Numbers improve_mix(DefenceDraft draft, Random& random) const;
    void keep_dangerous(ScoredRaid scored);
    /// Keeps the last draft and the cheapest others, and adds their best raids to the known ones.
    void choose_finalists();

    BattleSetup setup_;
    DefenceSpace space_;
    Amount seed_;
    double max_budget_;
    DefenceDraft draft_;
    std::vector<DefenceDraft> earlier_; ///< Each round's, once the raider has answered it
    int stages_;
    int stage_ = -1;
    double best_yield_ = 0; ///< Of the mixes that the current stage has merged
};

} // namespace vzorce::ogame::battle
