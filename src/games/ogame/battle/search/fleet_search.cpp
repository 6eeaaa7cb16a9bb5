#include "games/ogame/battle/search/fleet_search.h"

#include "games/ogame/battle/run_schedule.h"
#include "games/ogame/battle/simulation.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace vzorce::ogame::battle {
namespace {

constexpr int generations = 30;
constexpr std::size_t elite_size = 6;
constexpr int rounding_interval = 5; ///< In generations, between tries of the leader's round neighbours
constexpr Amount max_starts = 200;
/// The mean field is poor against fewer units than this.
constexpr Amount min_defenders_for_mean_field = 100;

constexpr Amount screening_runs = 100;
constexpr double screening_microseconds = 200;
constexpr Amount screenings_per_slice = 16;

/// The cheapest win must be found along a narrow edge, which takes more tries.
constexpr std::size_t offspring_for(Goal goal) {
    return goal == Goal::BestProfit ? 20 : 44;
}

/// The evolution's favourite may need a little less, or this much more, to win often enough.
constexpr std::array cost_factors{0.8,   0.9,  0.94,  0.96, 0.97, 0.98, 0.99, 1.005, 1.01,
                                  1.015, 1.02, 1.025, 1.03, 1.04, 1.05, 1.06, 1.07,  1.08,
                                  1.1,   1.12, 1.15,  1.2,  1.3,  1.5,  2.0};
constexpr Amount few_ships = 10; ///< Of one type, so that one ship is more than those factors change
constexpr Amount min_heat_runs = 4;
constexpr double heat_microseconds = 1000;
constexpr double race_microseconds = 40'000; ///< For one finalist
constexpr Amount min_race_runs = 128;
constexpr Amount max_race_runs = 4000;
/// A profit that may be better by less than this share is not worth more runs.
constexpr double profit_tolerance = 0.002;

// By how many standard errors a score must be clear of another, or of the confidence.
constexpr double no_margin = 0;
constexpr double race_margin = 1;
constexpr double clear_margin = 1.5;

constexpr std::size_t max_confirmations = 4;
/// The winner is confirmed in about this share of the time that the battle simulator takes.
constexpr double confirmation_share = 0.05;

Amount defending_units(const BattleSetup& setup) {
    Amount units = 0;
    for (const Fleet& fleet : setup.fleets[Defenders]) {
        for (const auto& [unit, count] : fleet.units) {
            units += count;
        }
    }
    return units;
}

Interval win_interval(const Candidate& candidate, double margin) {
    return wilson_interval(candidate.stats.times(Trial::Wins), candidate.stats.runs(), margin);
}

/// Each stage has its own range of run numbers. The first range is kept for confirming, so the battle
/// simulator repeats those runs.
constexpr Amount first_run_of(int stage) {
    constexpr Amount runs_per_stage = Amount{1} << 20;
    return (stage + 1) * runs_per_stage;
}

} // namespace

const Amount FleetSearch::max_search_runs =
    max_starts + generations * Amount{elite_size + offspring_for(Goal::CheapestWin)} + 8 * min_race_runs;

double Candidate::profit_error() const {
    return stats[Trial::Profit].deviation / std::sqrt(stats.runs());
}

FleetSearch::FleetSearch(SearchRequest request)
    : request_(std::move(request)),
      space_(request_.setup),
      random_(static_cast<std::uint64_t>(request_.seed), ~std::uint64_t{0}),
      by_mean_field_(defending_units(request_.setup) >= min_defenders_for_mean_field) {}

Stage FleetSearch::plan() {
    stage_input_ = {0};
    trial_candidates_.clear();
    merged_ = 0;
    if (stage_ == 0) {
        try_starting_points();
    }
    // A generation has no trials if all of its fleets are known.
    while (trial_candidates_.empty() && stage_ <= generations) {
        next_generation();
        stage_ += trial_candidates_.empty() ? 1 : 0;
    }
    if (stage_ > generations && (confirmed_.empty() || phase_ == Phase::Racing || needs_another_winner())) {
        if (phase_ == Phase::Evolving) {
            choose_finalists();
        }
        next_heat();
        if (trial_candidates_.empty()) {
            confirm_next();
        }
    }
    const Amount trials_per_slice = phase_ == Phase::Evolving ? screenings_per_slice : 1;
    stage_input_[0] = static_cast<double>(trials_per_slice);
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
    case Phase::Racing: // The number of heats is not known in advance
        return confirmed_.empty() ? evolving + racing * (1 - generations / static_cast<double>(stage_))
                                  : nearly_done;
    case Phase::Confirming:
        return confirmed_.size() > 1
                   ? nearly_done
                   : std::min(nearly_done, evolving + racing + (nearly_done - evolving - racing) * of_stage);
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
    return phase_ > Phase::Racing ? ranked(finalists_, race_margin) : std::vector<const Candidate*>{};
}

/// More is better. A win share must be `margin` standard errors clear of the confidence, unless every one of
/// enough runs was won.
std::array<double, 4> FleetSearch::score_of(const Candidate& candidate, double margin) const {
    if (request_.goal == Goal::BestProfit) {
        const bool estimated = by_mean_field_ && margin == no_margin;
        const double errors = candidate.favourite ? clear_margin : -race_margin;
        return {candidate.stats[Trial::Profit].mean + (estimated ? 0 : errors * candidate.profit_error()),
                -candidate.cost};
    }
    const double sure_share = win_interval(candidate, margin).low;
    if (sure_share >= request_.confidence ||
        (candidate.win_share() == 1 &&
         (margin == no_margin || candidate.stats.runs() >= static_cast<double>(max_race_runs_)))) {
        return {1, -static_cast<double>(candidate.cargo_lacking), -candidate.cost,
                candidate.stats[Trial::Profit].mean};
    }
    return {0, sure_share, candidate.stats[Trial::DefendersLosses].mean};
}

/// Returns the candidates that have been run, best first.
std::vector<const Candidate*> FleetSearch::ranked(const std::vector<Candidate>& candidates,
                                                  double margin) const {
    std::vector<std::pair<std::array<double, 4>, const Candidate*>> scored;
    for (const Candidate& candidate : candidates) {
        if (candidate.stats.runs() > 0) {
            scored.emplace_back(score_of(candidate, margin), &candidate);
        }
    }
    std::ranges::sort(scored, [](const auto& one, const auto& other) {
        // The earlier candidate wins a tie.
        return one.first != other.first ? one.first > other.first : one.second < other.second;
    });
    std::vector<const Candidate*> order(scored.size());
    std::ranges::transform(scored, order.begin(), [](const auto& entry) { return entry.second; });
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
    const auto place = std::ranges::find(tried_.rbegin(), tried_.rend(), selection, &Candidate::selection);
    trial_candidates_.push_back(static_cast<std::size_t>(tried_.rend() - place - 1));
    // Most fleets that must win are dropped after a few runs, which leaves more time for the others.
    Trial{.selection = selection,
          .first_run = first_run_of(stage_),
          .runs = by_mean_field_ ? 0 : screening_runs,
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
    if (!by_mean_field_) {
        // The parents are run again, so that a lucky score does not last.
        for (const Candidate& parent : parents) {
            screen(parent.selection);
        }
    }
    if (stage_ % rounding_interval == 0 && !parents.empty()) {
        for (const Selection& rounder : space_.rounded(parents.front().selection)) {
            if (insert_unique(tried_, rounder)) {
                screen(rounder);
            }
        }
    }
    const std::size_t offspring = offspring_for(request_.goal);
    const std::size_t trials = trial_candidates_.size() + offspring;
    const int fineness = 3 + stage_ / 5; // The smallest step shrinks from 1/8 of a fleet to 1/512
    for (std::size_t attempt = 0;
         attempt < 8 * offspring && !parents.empty() && trial_candidates_.size() < trials; ++attempt) {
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

void FleetSearch::choose_finalists() {
    const std::vector<Candidate> best = elite();
    if (best.empty()) {
        return;
    }
    const Selection& favourite = best.front().selection;
    const Amount runs = std::clamp(static_cast<Amount>(race_microseconds / microseconds_for(favourite)),
                                   min_race_runs, max_race_runs);
    // Each run tells more about a mean profit than about a small chance of losing.
    max_race_runs_ = request_.goal == Goal::BestProfit ? runs / 16 : runs;
    insert_unique(finalists_, favourite);
    finalists_.front().favourite = by_mean_field_;
    insert_unique(finalists_, tried_.front().selection);
    if (request_.goal == Goal::CheapestWin) {
        for (const double factor : cost_factors) {
            insert_unique(finalists_, space_.resized(favourite, factor));
        }
        for (std::size_t type = 0; type < favourite.size(); ++type) {
            if (favourite[type] > 0 && favourite[type] <= few_ships) {
                Selection one_fewer = favourite;
                --one_fewer[type];
                insert_unique(finalists_, one_fewer);
            }
        }
    } else {
        // The mean field sees no risk in a fleet that only just wins.
        for (const double factor : {1.05, 1.15, 1.4}) {
            insert_unique(finalists_, space_.resized(favourite, factor));
        }
    }
    // Where runs are slow, too few can be made to tell close rivals apart.
    if (!by_mean_field_ || runs > min_race_runs) {
        for (const Candidate& rival : best) {
            insert_unique(finalists_, rival.selection);
        }
    }
    // A fleet that cannot carry its fuel would never get a run.
    std::erase_if(finalists_, [&](const Candidate& finalist) {
        const BattleSetup sent = with_ships(request_.setup, space_.ships_of(finalist.selection));
        return !trip_of(sent.fleets[Attackers].front(), sent).fuel_fits();
    });
    std::ranges::stable_sort(finalists_, {}, [](const Candidate& finalist) {
        return std::pair(finalist.cargo_lacking, finalist.cost);
    });
}

/// The leader, and those that may still beat it by enough to matter.
std::vector<std::size_t> FleetSearch::contenders_for_profit() const {
    const std::vector<const Candidate*> order = ranked(finalists_, race_margin);
    const auto may_win = [&](const Candidate& finalist) {
        const Candidate& leader = *order.front();
        const double lead = leader.stats[Trial::Profit].mean;
        const double error = std::sqrt(leader.profit_error() * leader.profit_error() +
                                       finalist.profit_error() * finalist.profit_error());
        return finalist.stats[Trial::Profit].mean + clear_margin * error >
               lead + profit_tolerance * std::abs(lead);
    };
    std::vector<std::size_t> places;
    for (std::size_t place = 0; place < finalists_.size(); ++place) {
        const Candidate& finalist = finalists_[place];
        if (order.empty() ||
            (finalist.stats.runs() < static_cast<double>(max_race_runs_) && may_win(finalist))) {
            places.push_back(place);
        }
    }
    return places;
}

/// The cheapest finalist that may still win often enough, unless it clearly does.
std::vector<std::size_t> FleetSearch::contenders_for_win() const {
    for (std::size_t place = 0; place < finalists_.size() && !cancelled(); ++place) {
        const Candidate& finalist = finalists_[place];
        if (finalist.stats.runs() == 0) {
            return {place};
        }
        const bool finished = finalist.stats.runs() >= static_cast<double>(max_race_runs_);
        if (was_confirmed(finalist) ||
            (finalist.win_share() < 1 && win_interval(finalist, race_margin).high < request_.confidence)) {
            continue;
        }
        if (score_of(finalist, finished ? race_margin : clear_margin).front() == 1) {
            break;
        }
        if (!finished) {
            return {place};
        }
    }
    return {};
}

/// Each heat adds half to the runs of the finalists that are still in doubt.
void FleetSearch::next_heat() {
    phase_ = Phase::Racing;
    for (const std::size_t place :
         request_.goal == Goal::BestProfit ? contenders_for_profit() : contenders_for_win()) {
        const Candidate& finalist = finalists_[place];
        const double microseconds = microseconds_for(finalist.selection);
        const Amount first_heat =
            std::clamp(static_cast<Amount>(heat_microseconds / microseconds), min_heat_runs, min_race_runs);
        const Amount runs = std::max(first_heat, static_cast<Amount>(finalist.stats.runs()) / 2);
        schedule_runs(place, finalist.selection, first_run_of(stage_), runs, microseconds);
    }
}

bool FleetSearch::was_confirmed(const Candidate& finalist) const {
    return std::ranges::find(confirmed_, finalist.selection, &Candidate::selection) != confirmed_.end();
}

/// If the cheapest fleet misses the confidence in its confirmation runs, the race goes on without it.
bool FleetSearch::needs_another_winner() const {
    return request_.goal == Goal::CheapestWin && confirmed_.back().win_share() < request_.confidence &&
           confirmed_.size() < max_confirmations;
}

void FleetSearch::confirm_next() {
    phase_ = Phase::Confirming;
    const double to_beat = confirmed_.empty() ? -1 : confirmed_.back().win_share();
    for (const Candidate* finalist : finalists()) {
        if (finalist->win_share() > to_beat && insert_unique(confirmed_, finalist->selection)) {
            const double microseconds = microseconds_for(finalist->selection);
            const Amount at_least = request_.goal == Goal::BestProfit ? 20 : 100;
            const Amount runs =
                request_.runs.value_or(std::max(at_least, default_runs(microseconds / confirmation_share)));
            schedule_runs(confirmed_.size() - 1, finalist->selection, 0, runs, microseconds);
            return;
        }
    }
}

} // namespace vzorce::ogame::battle
