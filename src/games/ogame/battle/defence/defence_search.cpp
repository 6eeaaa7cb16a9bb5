#include "games/ogame/battle/defence/defence_search.h"

#include "games/ogame/battle/defence/raid_search.h"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

namespace vzorce::ogame::battle {
namespace {

constexpr int turns_per_round = 3;
constexpr int slices_per_turn = 3;
constexpr int changes_per_mix = 12;
constexpr int changes_per_raid = 24;
constexpr std::size_t max_raids = 6;
constexpr std::size_t max_finalists = 4;
constexpr std::size_t raids_per_finalist = 2;
constexpr double no_limit = std::numeric_limits<double>::infinity();

/// The last budget leaves every known raid at a small loss, as the raider may yet find a slightly better one.
constexpr double safe_yield = 0.97;
constexpr double max_budget_in_fleets = 32;

double price_of_raider(const BattleSetup& setup) {
    return setup.worth_of(price_of(setup.fleets[Attackers].front().units, setup.universe.ruleset));
}

} // namespace

DefenceSearch::DefenceSearch(BattleSetup setup, const Counts& room, Amount seed, DefenceDraft draft,
                             int rounds)
    : setup_(std::move(setup)),
      space_(setup_, room),
      seed_(seed),
      max_budget_(max_budget_in_fleets * (price_of_raider(setup_) + setup_.worth_of(expenses_of(setup_)))),
      draft_(std::move(draft)),
      stages_(turns_per_round * rounds + (rounds > 1 ? 2 : 1)) {
    if (draft_.mix.empty()) {
        draft_.mix = space_.even_mix();
        draft_.budget = price_of_raider(setup_) / 4;
        std::ranges::move(all_out_raids(setup_), std::back_inserter(draft_.raids));
    }
}

DefenceSearch::Turn DefenceSearch::turn_at(int stage) const {
    if (stage == stages_ - 1) {
        return Turn::LastBudget;
    }
    const auto turn = static_cast<Turn>(stage % turns_per_round);
    return stage == stages_ - 2 && turn == Turn::Budget ? Turn::Choice : turn;
}

Stage DefenceSearch::plan() {
    if (++stage_ >= stages_) {
        return {};
    }
    const Turn turn = turn_at(stage_);
    if (turn == Turn::Choice) {
        choose_finalists();
    }
    const auto drafts = turn == Turn::Choice ? std::span(earlier_) : std::span(&draft_, 1);
    Stage stage{.slices = static_cast<int>(drafts.size()),
                .stage_input = {static_cast<double>(stage_), static_cast<double>(turn),
                                static_cast<double>(drafts.size())}};
    for (const DefenceDraft& each : drafts) {
        stage.stage_input.push_back(each.budget);
        stage.stage_input.insert(stage.stage_input.end(), each.mix.begin(), each.mix.end());
    }
    write(draft_.raids, stage.stage_input);
    if (turn == Turn::Mixes) {
        stage.slices = slices_per_turn;
        best_yield_ = no_limit;
    } else if (turn == Turn::Raids) {
        stage.slices = slices_per_turn + 1;
        draft_.raids.clear();
    }
    return stage;
}

Numbers DefenceSearch::work(const Numbers& stage_input, int slice) const {
    NumberReader reader(stage_input);
    const Amount stage = reader.whole();
    Random random(static_cast<std::uint64_t>(seed_),
                  static_cast<std::uint64_t>(stage * (slices_per_turn + 1) + slice));
    const auto turn = static_cast<Turn>(reader.whole());
    std::vector<DefenceDraft> drafts(static_cast<std::size_t>(reader.whole()), {.mix = Mix(space_.types())});
    for (DefenceDraft& each : drafts) {
        each.budget = reader.number();
        std::ranges::generate(each.mix, [&reader] { return reader.number(); });
    }
    DefenceDraft& draft = drafts[turn == Turn::Choice ? static_cast<std::size_t>(slice) : 0];
    draft.raids = reader.raids();

    if (turn == Turn::Mixes) {
        return improve_mix(std::move(draft), random);
    }
    if (turn != Turn::Raids) {
        return {find_budget(std::move(draft), turn, random)};
    }
    // The first slice scores the known raids anew. The last starts from all ships, in case a type that the
    // known raids have dropped is good against this mix.
    const BattleSetup setup = defended(draft);
    Numbers outcome;
    if (slice == 0) {
        for (const auto& [raid, old_result] : draft.raids) {
            write(ScoredRaid{raid, simulate_raid(setup, raid, 2 * screening_microseconds, random)}, outcome);
        }
    } else {
        const Raid start = slice == slices_per_turn
                               ? all_out_raids(setup).back().raid
                               : draft.raids[static_cast<std::size_t>(slice - 1) % draft.raids.size()].raid;
        write(improve_raid(setup, start, changes_per_raid, random), outcome);
    }
    return outcome;
}

void DefenceSearch::merge(int slice, const Numbers& outcome) {
    NumberReader reader(outcome);
    switch (turn_at(stage_)) {
    case Turn::Raids:
        for (ScoredRaid& scored : reader.raids()) {
            keep_dangerous(std::move(scored));
        }
        break;
    case Turn::Mixes:
        if (const double yield = reader.number(); yield < best_yield_) {
            best_yield_ = yield;
            draft_.mix = reader.rest();
        }
        break;
    case Turn::Choice:
        if (const double budget = reader.number(); slice == 0 || budget < draft_.budget) {
            draft_.budget = budget;
            draft_.mix = earlier_[static_cast<std::size_t>(slice)].mix;
        }
        break;
    default:
        draft_.budget = reader.number();
        if (stage_ > 0) {
            earlier_.push_back(draft_);
        }
    }
}

double DefenceSearch::progress() const {
    return std::clamp(stage_, 0, stages_) / static_cast<double>(stages_);
}

BattleSetup DefenceSearch::defended(const DefenceDraft& draft) const {
    return with_defence(setup_, space_.defence_of(draft.mix, draft.budget));
}

double DefenceSearch::worst_yield(const DefenceDraft& draft, double limit, double microseconds,
                                  Random& random) const {
    const BattleSetup setup = defended(draft);
    double worst = 0;
    for (auto known = draft.raids.begin(); known != draft.raids.end() && worst <= limit; ++known) {
        worst = std::max(worst, simulate_raid(setup, known->raid, microseconds, random).yield());
    }
    return worst;
}

/// Brackets the smallest budget that stops every raid with growing steps, and then bisects.
double DefenceSearch::find_budget(DefenceDraft draft, Turn turn, Random& random) const {
    const bool last = turn == Turn::LastBudget;
    const double limit = last ? safe_yield : 1;
    const double precision = last ? 1.005 : 1.03;
    const double microseconds = (last ? 6 : 1) * screening_microseconds;
    constexpr double min_budget = 1000; // It buys nothing

    double too_low = 0;
    double enough = 0;
    for (double step = 1.05; too_low == 0 || enough == 0 || enough > too_low * precision;) {
        draft.budget = std::min(std::max(draft.budget, min_budget), max_budget_);
        const bool stops_all = worst_yield(draft, limit, microseconds, random) <= limit;
        if (stops_all ? draft.budget <= min_budget : draft.budget >= max_budget_) {
            return draft.budget;
        }
        (stops_all ? enough : too_low) = draft.budget;
        if (too_low > 0 && enough > 0) {
            draft.budget = std::sqrt(too_low * enough);
        } else {
            draft.budget = stops_all ? draft.budget / step : draft.budget * step;
            step *= step;
        }
    }
    return enough;
}

/// Returns the worst yield against the best mix that it finds, and then that mix.
Numbers DefenceSearch::improve_mix(DefenceDraft draft, Random& random) const {
    double best = worst_yield(draft, no_limit, screening_microseconds, random);
    for (int change = 0; change < changes_per_mix; ++change) {
        const Mix before = draft.mix;
        space_.mutate(draft.mix, random);
        // It must be better twice, since the first runs may have been lucky.
        const bool promising =
            draft.mix != before && worst_yield(draft, best, screening_microseconds, random) < best;
        const double again = promising ? worst_yield(draft, best, screening_microseconds, random) : no_limit;
        if (again < best) {
            best = again;
        } else {
            draft.mix = before;
        }
    }
    draft.mix.insert(draft.mix.begin(), worst_yield(draft, no_limit, 2 * screening_microseconds, random));
    return draft.mix;
}

void DefenceSearch::choose_finalists() {
    std::ranges::stable_sort(earlier_, {}, &DefenceDraft::budget);
    earlier_.resize(std::min(earlier_.size(), max_finalists - 1));
    for (const DefenceDraft& finalist : earlier_) {
        for (const ScoredRaid& scored :
             std::span(finalist.raids).first(std::min(finalist.raids.size(), raids_per_finalist))) {
            if (std::ranges::count(draft_.raids, scored.raid, &ScoredRaid::raid) == 0) {
                draft_.raids.push_back(scored);
            }
        }
    }
    earlier_.push_back(draft_);
}

void DefenceSearch::keep_dangerous(ScoredRaid scored) {
    std::vector<ScoredRaid>& raids = draft_.raids;
    if (std::ranges::find(raids, scored.raid, &ScoredRaid::raid) == raids.end()) {
        const auto is_milder = [&](const ScoredRaid& other) {
            return other.result.yield() < scored.result.yield();
        };
        raids.insert(std::ranges::find_if(raids, is_milder), std::move(scored));
        raids.resize(std::min(raids.size(), max_raids));
    }
}

} // namespace vzorce::ogame::battle
