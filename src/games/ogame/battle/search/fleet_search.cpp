#include "games/ogame/battle/search/fleet_search.h"

#include "games/ogame/battle/run_schedule.h"
#include "games/ogame/battle/simulation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace vzorce::ogame::battle {
namespace {

constexpr int generations = 36;
constexpr std::size_t elite_size = 8;
constexpr std::size_t offspring = 48;
constexpr Amount max_starts = 200;

constexpr Amount screening_runs = 200;
constexpr double screening_microseconds = 1200;
constexpr Amount screenings_per_slice = 8;

constexpr Amount min_race_runs = 20;
constexpr Amount max_race_runs = 4000;
constexpr double race_microseconds = 80'000;
/// A fleet that only just wins in a few runs may need this much more to win for sure.
constexpr std::array scale_up_factors{1.005, 1.01, 1.02, 1.035, 1.05, 1.08, 1.12, 1.2, 1.4, 2.0};
constexpr Amount max_finalists = 32;
// By how many standard errors a win share must be clear of the confidence.
constexpr double no_margin = 0;
constexpr double race_margin = 1;
constexpr std::size_t max_confirmations = 4;

/// Each stage has its own range of run numbers. The first range is kept for confirming, so the battle
/// simulator repeats those runs.
constexpr Amount first_run_of(int stage) {
    constexpr Amount runs_per_stage = Amount{1} << 20;
    return (stage + 1) * runs_per_stage;
}

} // namespace

const Amount FleetSearch::max_search_runs =
    max_starts + generations * Amount{elite_size + offspring} + max_finalists * min_race_runs;

double Candidate::profit_error() const {
    return stats[Trial::Profit].deviation / std::sqrt(stats.runs());
}

FleetSearch::FleetSearch(SearchRequest request)
    : request_(std::move(request)),
      space_(request_.setup),
      random_(static_cast<std::uint64_t>(request_.seed), ~std::uint64_t{0}) {}

Stage FleetSearch::plan() {
    const Amount trials_per_slice = stage_ <= generations ? screenings_per_slice : 1;
    stage_input_ = {static_cast<double>(trials_per_slice)};
    trial_candidates_.clear();
    merged_ = 0;
    if (stage_ == 0) {
        try_starting_points();
    } else if (stage_ <= generations) {
        next_generation();
    } else if (phase_ == Phase::Evolving) {
        race();
    } else {
        if (phase_ == Phase::Racing) {
            rank_finalists();
        }
        phase_ = Phase::Confirming;
        confirm_next();
    }
    ++stage_;
    phase_ = trial_candidates_.empty() ? Phase::Done : phase_;
    return {.slices = static_cast<int>(divide_up(std::ssize(trial_candidates_), trials_per_slice)),
            .stage_input = stage_input_};
}

Numbers FleetSearch::work(const Numbers& stage_input, int slice) const {
    const std::size_t size = Trial::size_in_numbers(space_);
    const std::size_t slice_size = static_cast<std::size_t>(stage_input[0]) * size;
    const std::size_t first = 1 + static_cast<std::size_t>(slice) * slice_size;
    Numbers outcome;
    for (std::size_t at = first; at < std::min(first + slice_size, stage_input.size()); at += size) {
        const RunStatistics stats = run_trial(Trial::read(std::span(stage_input).subspan(at, size)),
                                              request_.setup, space_, request_.seed, *this);
        outcome.insert(outcome.end(), stats.numbers().begin(), stats.numbers().end());
    }
    return outcome;
}

void FleetSearch::merge(int /*slice*/, const Numbers& outcome) {
    RunStatistics stats(Trial::MetricCount);
    for (std::span<const double> rest = outcome; !rest.empty();) {
        rest = stats.read(rest);
        current_candidates()[trial_candidates_[merged_++]].stats.add(stats);
    }
}

std::vector<Candidate>& FleetSearch::current_candidates() {
    switch (phase_) {
    case Phase::Evolving: return tried_;
    case Phase::Racing: return finalists_;
    default: return confirmed_;
    }
}

double FleetSearch::progress() const {
    constexpr double evolving = 0.6;
    constexpr double racing = 0.25;
    constexpr double nearly_done = 0.99;
    const double of_stage = trial_candidates_.empty() ? 0
                                                      : static_cast<double>(merged_) /
                                                            static_cast<double>(trial_candidates_.size());
    switch (phase_) {
    case Phase::Evolving: return evolving * std::max(0.0, stage_ - 1 + of_stage) / (generations + 1);
    case Phase::Racing: return evolving + racing * of_stage;
    case Phase::Confirming:
        return confirmed_.size() > 1 ? nearly_done
                                     : evolving + racing + (nearly_done - evolving - racing) * of_stage;
    default: return 1;
    }
}

const Candidate* FleetSearch::best_candidate() const {
    if (phase_ == Phase::Done && !confirmed_.empty()) {
        return ranked(confirmed_, no_margin).front();
    }
    const std::vector<const Candidate*> best =
        phase_ == Phase::Confirming ? finalists() : ranked(tried_, no_margin);
    return best.empty() ? nullptr : best.front();
}

std::vector<const Candidate*> FleetSearch::finalists() const {
    std::vector<const Candidate*> all;
    if (phase_ > Phase::Racing) {
        for (const Candidate& finalist : finalists_) {
            all.push_back(&finalist);
        }
    }
    return all;
}

/// A win share must be `margin` standard errors clear of the confidence, unless every run was won.
bool FleetSearch::is_better(const Candidate& one, const Candidate& other, double margin) const {
    const auto score = [&](const Candidate& candidate) -> std::array<double, 4> {
        if (request_.goal == Goal::BestProfit) {
            return {candidate.stats[Trial::Profit].mean - candidate.profit_error(), -candidate.cost};
        }
        const double sure_share =
            wilson_interval(candidate.stats.times(Trial::Wins), candidate.stats.runs(), margin).low;
        if (sure_share >= request_.confidence || candidate.win_share() == 1) {
            return {1, -static_cast<double>(candidate.cargo_lacking), -candidate.cost,
                    candidate.stats[Trial::Profit].mean};
        }
        return {0, sure_share, candidate.stats[Trial::DefendersLosses].mean};
    };
    return score(one) > score(other);
}

/// Returns the candidates that have been run, best first.
std::vector<const Candidate*> FleetSearch::ranked(const std::vector<Candidate>& candidates,
                                                  double margin) const {
    std::vector<const Candidate*> order;
    for (const Candidate& candidate : candidates) {
        if (candidate.stats.runs() > 0) {
            order.push_back(&candidate);
        }
    }
    std::ranges::sort(order, [&](const Candidate* one, const Candidate* other) {
        // The earlier candidate wins a tie.
        return one < other ? !is_better(*other, *one, margin) : is_better(*one, *other, margin);
    });
    return order;
}

/// In early generations few of the elite may have the same main ship type, so that each kind of fleet is
/// refined before the kinds are compared.
std::vector<Candidate> FleetSearch::elite() const {
    const std::size_t max_alike = 1 + elite_size * stage_ * stage_ / generations / generations;
    std::vector<std::size_t> alike(space_.types());
    std::vector<Candidate> best;
    for (const Candidate* candidate : ranked(tried_, no_margin)) {
        if (best.size() < elite_size && ++alike[space_.main_type_of(candidate->selection)] <= max_alike) {
            best.push_back(*candidate);
        }
    }
    return best;
}

double FleetSearch::microseconds_for(const Selection& selection) const {
    return Simulation(with_ships(request_.setup, space_.ships_of(selection))).microseconds();
}

bool FleetSearch::insert_unique(std::vector<Candidate>& candidates, Selection selection) const {
    const double cost = space_.cost_of(selection);
    const auto same = [&](const Candidate& known) {
        return known.cost == cost && known.selection == selection;
    };
    if (cost == 0 || std::ranges::any_of(candidates, same)) {
        return false;
    }
    const Amount lacking = std::max<Amount>(0, request_.cargo - space_.cargo_of(selection));
    candidates.push_back({.selection = std::move(selection), .cost = cost, .cargo_lacking = lacking});
    return true;
}

/// Schedules a short trial. The selection must be in tried_.
void FleetSearch::screen(const Selection& selection) {
    const bool must_win = request_.goal == Goal::CheapestWin;
    trial_candidates_.push_back(static_cast<std::size_t>(
        std::ranges::find(tried_, selection, &Candidate::selection) - tried_.begin()));
    // Most fleets that must win are dropped after a few runs, which leaves more time for the others.
    Trial{.selection = selection,
          .first_run = first_run_of(stage_),
          .runs = screening_runs,
          .microseconds = screening_microseconds * (must_win ? 2 : 1),
          .min_win_share = must_win ? request_.confidence : 0}
        .write(stage_input_);
}

void FleetSearch::schedule_runs(std::size_t candidate, const Selection& selection, Amount first_run,
                                Amount runs, double microseconds) {
    const RunSchedule schedule(runs, microseconds);
    for (int slice = 0; slice < schedule.slices(); ++slice) {
        const Amount start = schedule.start_of(slice);
        trial_candidates_.push_back(candidate);
        Trial{.selection = selection,
              .first_run = first_run + start,
              .runs = schedule.start_of(slice + 1) - start}
            .write(stage_input_);
    }
}

void FleetSearch::try_starting_points() {
    const BattleSetup& setup = request_.setup;
    double defence = 0;
    for (const Fleet& fleet : setup.fleets[Defenders]) {
        defence += setup.worth_of(price_of(fleet.units, setup.universe.ruleset));
    }
    for (const Selection& start : space_.starting_points(
             defence, request_.goal == Goal::BestProfit ? total(setup.lootable) : request_.cargo)) {
        if (insert_unique(tried_, start)) {
            screen(start);
        }
    }
}

void FleetSearch::next_generation() {
    const std::vector<Candidate> parents = elite();
    for (const Candidate& parent : parents) {
        screen(parent.selection);
    }
    constexpr std::size_t max_attempts = 8 * offspring;
    const int fineness = 3 + stage_ / 6; // The smallest step shrinks from 1/8 of a fleet to 1/512
    for (std::size_t attempt = 0;
         attempt < max_attempts && !parents.empty() && trial_candidates_.size() < elite_size + offspring;
         ++attempt) {
        // The lesser of two draws favours the better parents.
        const auto count = static_cast<std::uint32_t>(parents.size());
        const std::uint32_t draw = random_.below(count);
        const Candidate& parent = parents[std::min(draw, random_.below(count))];
        Selection child = parent.selection;
        do {
            space_.mutate(child, fineness, random_);
        } while (random_.below(3) == 0);
        const bool needs_saving = request_.goal == Goal::CheapestWin && parent.cargo_lacking == 0 &&
                                  parent.win_share() >= request_.confidence;
        if ((!needs_saving || space_.cost_of(child) < parent.cost) && insert_unique(tried_, child)) {
            screen(child);
        }
    }
}

void FleetSearch::race() {
    phase_ = Phase::Racing;
    const std::vector<Candidate> best = elite();
    for (const Candidate& candidate : best) {
        insert_unique(finalists_, candidate.selection);
    }
    if (best.empty()) {
        return;
    }
    const Selection& favourite = best.front().selection;
    if (request_.goal == Goal::CheapestWin) {
        for (const double factor : scale_up_factors) {
            insert_unique(finalists_, space_.scaled(favourite, factor));
        }
        // Scaling up does not help once the favourite uses all owned ships of its types, so a sample of
        // costlier fleets races too.
        const std::vector<const Candidate*> by_cost = ranked(tried_, no_margin);
        for (std::size_t place = elite_size; place < by_cost.size(); place *= 2) {
            insert_unique(finalists_, by_cost[place]->selection);
        }
        insert_unique(finalists_, tried_.front().selection);
    }
    for (std::size_t type = 0; type < favourite.size() && std::ssize(finalists_) < max_finalists; ++type) {
        Selection simpler = favourite;
        simpler[type] = 0;
        insert_unique(finalists_, simpler);
    }
    for (std::size_t place = 0; place < finalists_.size(); ++place) {
        const Selection& selection = finalists_[place].selection;
        const double microseconds = microseconds_for(selection);
        const Amount runs =
            std::clamp(static_cast<Amount>(race_microseconds / microseconds), min_race_runs, max_race_runs);
        schedule_runs(place, selection, first_run_of(stage_), runs, microseconds);
    }
}

void FleetSearch::rank_finalists() {
    std::vector<Candidate> in_order;
    for (const Candidate* finalist : ranked(finalists_, race_margin)) {
        in_order.push_back(*finalist);
    }
    finalists_ = std::move(in_order);
}

/// If the cheapest fleet misses the confidence in its confirmation runs, the next finalist that won more
/// often is tried.
void FleetSearch::confirm_next() {
    double to_beat = -1;
    if (!confirmed_.empty()) {
        if (request_.goal == Goal::BestProfit || confirmed_.back().win_share() >= request_.confidence ||
            confirmed_.size() == max_confirmations) {
            return;
        }
        to_beat = confirmed_.back().win_share();
    }
    for (const Candidate& finalist : finalists_) {
        if (finalist.win_share() > to_beat && insert_unique(confirmed_, finalist.selection)) {
            const double microseconds = microseconds_for(finalist.selection);
            const Amount runs = request_.runs.value_or(std::max(min_race_runs, default_runs(microseconds)));
            schedule_runs(confirmed_.size() - 1, finalist.selection, 0, runs, microseconds);
            return;
        }
    }
}

} // namespace vzorce::ogame::battle
