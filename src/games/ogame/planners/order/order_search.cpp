#include "games/ogame/planners/order/order_search.h"

#include "core/base/math.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame::order {
namespace {

// All of these were tuned on goals from a first Small Cargo to a Deathstar.

constexpr int slices_per_effort = 128;
constexpr int passes_per_slice = 4;
/// Deleting needless entries takes the square of an order's length.
constexpr int longest_tidied_each_round = 150;

/// A short order has a few narrow optima, which many chains find best. A long one needs many rounds.
int chains_for(int length) {
    return std::clamp(800 / length, 4, 16);
}

/// The entries that a pass simulates. There are fewer ways to change a short order, so it gets less.
int work_for(int length) {
    return std::min(24'000, 7 * (length + 10) * (length + 10));
}

/// `progress` runs from 0 to 1. One entry of a short order is a larger share of its time.
double temperature_for(int length, double progress, Random& random) {
    return 0.8 / length * portable::pow(0.02, progress) * portable::pow(0.15, random.uniform());
}

constexpr double cooling_per_pass = 0.6;

void pack(const TimedOrder& timed, Numbers& numbers) {
    numbers.push_back(timed.seconds);
    numbers.push_back(static_cast<double>(timed.order.size()));
    for (const auto& [item, count] : timed.order) {
        numbers.push_back(item);
        numbers.push_back(count);
    }
}

/// Reads what `pack` wrote, and moves `next` past it.
TimedOrder unpack(Numbers::const_iterator& next) {
    TimedOrder timed{.seconds = *next++};
    timed.order.resize(static_cast<std::size_t>(*next++));
    for (Entry& entry : timed.order) {
        entry.item = static_cast<Index>(*next++);
        entry.count = static_cast<int>(*next++);
    }
    return timed;
}

} // namespace

OrderSearch::OrderSearch(Request request, std::uint64_t seed, int effort)
    : request_(std::move(request)), model_(request_), seed_(seed) {
    const TimedOrder plain = plain_order(model_);
    consider(plain);
    if (best_ && !plain.order.empty()) {
        plain_time_ = best_->finish;
        plain_length_ = static_cast<int>(plain.order.size());
        chains_.assign(static_cast<std::size_t>(chains_for(plain_length_)), plain);
        rounds_ = slices_per_effort * effort / chain_count();
    }
}

Stage OrderSearch::plan() {
    if (finished()) {
        return {};
    }
    const int round = merged_ / chain_count();
    Stage stage{.slices = chain_count(), .stage_input = {static_cast<double>(round)}};
    for (const TimedOrder& chain : chains_) {
        pack(chain, stage.stage_input);
    }
    return stage;
}

Numbers OrderSearch::work(const Numbers& stage_input, int slice) const {
    auto next = stage_input.begin();
    const double round = *next++;
    TimedOrder chain;
    for (int index = 0; index <= slice; ++index) {
        chain = unpack(next);
    }
    Random random(seed_, static_cast<std::uint64_t>(round * chain_count() + slice));
    double temperature = temperature_for(plain_length_, round / (rounds_ - 1), random);
    for (int pass = 0; pass < passes_per_slice; ++pass) {
        chain = anneal(model_, std::move(chain), temperature, work_for(plain_length_), random);
        temperature *= cooling_per_pass;
    }
    if (plain_length_ <= longest_tidied_each_round || round == rounds_ - 1) {
        chain = without_needless_entries(model_, std::move(chain));
    }
    Numbers outcome;
    pack(chain, outcome);
    return outcome;
}

void OrderSearch::merge(int slice, const Numbers& outcome) {
    auto next = outcome.begin();
    chains_[static_cast<std::size_t>(slice)] = unpack(next);
    if (++merged_ % chain_count() != 0) {
        return;
    }
    // An insertion sort, as equally fast chains must keep their order on every platform.
    for (auto chain = chains_.begin(); chain != chains_.end(); ++chain) {
        std::rotate(
            std::ranges::upper_bound(chains_.begin(), chain, chain->seconds, {}, &TimedOrder::seconds), chain,
            chain + 1);
    }
    consider(chains_.front());
    std::copy_n(chains_.begin(), chain_count() * 2 / 5, chains_.rbegin());
}

double OrderSearch::progress() const {
    return finished() ? 1 : static_cast<double>(merged_) / (rounds_ * chain_count());
}

std::optional<Timeline> OrderSearch::resume(std::span<const Purchase> earlier) const {
    Order left;
    Counts asked;
    for (const Purchase& purchase : earlier) {
        const auto item = std::ranges::find(model_.items, purchase.item, &ItemModel::id);
        if (item == model_.items.end()) {
            continue;
        }
        const Amount count = std::min<Amount>(purchase.to - item->owned, item->limit) - asked[item->id];
        if (count > 0) {
            left.push_back({static_cast<Index>(item - model_.items.begin()), static_cast<int>(count)});
            asked.add(item->id, count);
        }
    }
    Order played;
    if (Simulation(model_).finish(left, never, played) == never) {
        return std::nullopt;
    }
    return replay(request_, model_.purchases_of(played));
}

void OrderSearch::consider(const TimedOrder& timed) {
    // An order that is only as fast may still have fewer entries.
    const bool shorter = best_ && timed.seconds == best_on_model_ && timed.order.size() < best_->bars.size();
    if (timed.seconds >= best_on_model_ && !shorter) {
        return;
    }
    std::optional<Timeline> played = replay(request_, model_.purchases_of(timed.order));
    if (played) {
        best_on_model_ = timed.seconds;
        if (!best_ || played->finish <= best_->finish) {
            best_ = std::move(played);
        }
    }
}

} // namespace vzorce::ogame::order
