// The search for the fastest build order, as a job. Several chains anneal side by side, each at a temperature
// of its own. After each round the temperatures fall, and the slowest chains start again from the fastest.
#pragma once

#include "core/calculator/job.h"
#include "games/ogame/planners/order/annealing.h"
#include "games/ogame/planners/order/replay.h"

namespace vzorce::ogame::order {

class OrderSearch : public AnswerJob {
public:
    /// `effort` multiplies the number of rounds.
    OrderSearch(Request request, std::uint64_t seed, int effort);

    Stage plan() override;
    [[nodiscard]] Numbers work(const Numbers& stage_input, int slice) const override;
    void merge(int slice, const Numbers& outcome) override;
    [[nodiscard]] double progress() const override;

    [[nodiscard]] const Request& request() const { return request_; }
    [[nodiscard]] bool finished() const { return merged_ == rounds_ * chain_count(); }
    /// The fastest order so far, on the exact rules. Empty if none reaches the goal.
    [[nodiscard]] const std::optional<Timeline>& best() const { return best_; }
    /// The time of plain_order.
    [[nodiscard]] Seconds plain_time() const { return plain_time_; }

    /// Plays an order that was found from an earlier start, without what has been built since. Only each
    /// purchase's `to` counts. Empty if it no longer reaches the goal.
    [[nodiscard]] std::optional<Timeline> resume(std::span<const Purchase> earlier) const;

private:
    [[nodiscard]] int chain_count() const { return static_cast<int>(chains_.size()); }

    /// Keeps the order if the exact rules confirm that it is the fastest.
    void consider(const TimedOrder& timed);

    Request request_;
    Model model_;
    std::uint64_t seed_;
    int plain_length_ = 0;
    int rounds_ = 0;
    int merged_ = 0;
    std::vector<TimedOrder> chains_;
    double best_on_model_ = never;
    std::optional<Timeline> best_;
    Seconds plain_time_{};
};

} // namespace vzorce::ogame::order
