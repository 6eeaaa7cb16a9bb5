// Searches a player's ships for the fleet to send. It is a heuristic, so the fleet is not proven best. An
// evolutionary search mutates the best fleets so far, and scores each by the mean field, or on a few runs if
// the target is small. The finalists then race on exact runs, which go only to those still in doubt. The
// winner's results come from separate runs, which had no part in choosing it.
#pragma once

#include "core/base/random.h"
#include "core/calculator/job.h"
#include "games/ogame/battle/search/search_space.h"
#include "games/ogame/battle/search/trials.h"

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

namespace vzorce::ogame::battle {

enum class Goal : std::uint8_t { BestProfit, CheapestWin };

struct SearchRequest {
    BattleSetup setup; ///< Its first attacker has all the ships to choose from
    Goal goal = Goal::BestProfit;
    double confidence = 0;        ///< The share of runs that the cheapest fleet must win
    Amount cargo = 0;             ///< The hold that the cheapest fleet must have, as far as the ships allow
    std::optional<Amount> runs{}; ///< The number of runs that confirm the winner
    Amount seed = 0;
};

struct Candidate {
    Selection selection;
    double cost = 0;
    Amount cargo_lacking = 0; ///< Of SearchRequest::cargo
    bool favourite = false;   ///< The mean field's choice, which only a clearly higher profit overrules
    RunStatistics stats{Trial::MetricCount};

    [[nodiscard]] double win_share() const { return stats.times(Trial::Wins) / stats.runs(); }
    /// The standard error of the mean profit.
    [[nodiscard]] double profit_error() const;
};

class FleetSearch : public AnswerJob {
public:
    /// A long search costs about this many runs with all the ships, apart from those that confirm.
    static const Amount max_search_runs;

    explicit FleetSearch(SearchRequest request);

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

    [[nodiscard]] const SearchRequest& request() const { return request_; }
    [[nodiscard]] const SearchSpace& space() const { return space_; }
    [[nodiscard]] std::size_t fleets_tried() const { return tried_.size(); }
    /// The best fleet so far. Null before there is one, or if no fleet can make the trip.
    [[nodiscard]] const Candidate* best_candidate() const;
    /// Whether the best fleet's statistics come only from confirmation runs.
    [[nodiscard]] bool confirmed() const { return phase_ == Phase::Done; }
    /// The finalists with the statistics of their race, best first. Empty until the race is over.
    [[nodiscard]] std::vector<const Candidate*> finalists() const;

private:
    enum class Phase : std::uint8_t { Evolving, Racing, Confirming, Done };

    [[nodiscard]] std::array<double, 4> score_of(const Candidate& candidate, double margin) const;
    [[nodiscard]] std::vector<const Candidate*> ranked(const std::vector<Candidate>& candidates,
                                                       double margin) const;
    [[nodiscard]] std::vector<Candidate> elite() const;
    [[nodiscard]] double microseconds_for(const Selection& selection) const;

    std::vector<Candidate>& current_candidates();
    /// Adds the selection unless it is empty or already present. Like std::set::insert, it returns whether
    /// the selection is new.
    bool insert_unique(std::vector<Candidate>& candidates, Selection selection) const;
    void screen(const Selection& selection);
    void schedule_runs(std::size_t candidate, const Selection& selection, Amount first_run, Amount runs,
                       double microseconds);
    void try_starting_points();
    void next_generation();
    void choose_finalists();
    [[nodiscard]] std::vector<std::size_t> contenders_for_profit() const;
    [[nodiscard]] std::vector<std::size_t> contenders_for_win() const;
    [[nodiscard]] bool was_confirmed(const Candidate& finalist) const;
    [[nodiscard]] bool needs_another_winner() const;
    void next_heat();
    void confirm_next();

    SearchRequest request_;
    SearchSpace space_;
    Random random_;
    bool by_mean_field_; ///< Else the evolution scores fleets on exact runs
    Phase phase_ = Phase::Evolving;
    int stage_ = 0; ///< Stage 0 tries the starting points, and the generations follow
    std::vector<Candidate> tried_;
    std::vector<Candidate> finalists_;
    Amount max_race_runs_ = 0;         ///< For one finalist
    std::vector<Candidate> confirmed_; ///< The finalists confirmed so far, until one meets the goal

    // These describe the current stage.
    Numbers stage_input_;                       ///< The number of trials in a slice, then each trial
    std::vector<std::size_t> trial_candidates_; ///< For each trial, its index in current_candidates()
    std::size_t merged_ = 0;
};

} // namespace vzorce::ogame::battle
