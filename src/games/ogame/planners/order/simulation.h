// Plays orders on a Model. It makes any list of items a valid order, by putting in what each one lacks.
#pragma once

#include "games/ogame/planners/order/model.h"

#include <limits>

namespace vzorce::ogame::order {

inline constexpr double never = std::numeric_limits<double>::infinity();

/// A copy goes on from the same moment, so orders that begin alike share that part's work.
class Simulation {
public:
    /// The model must outlive it.
    explicit Simulation(const Model& model);

    /// Starts the entry after the requirements, stores and energy that it lacks, and appends them all to
    /// `played`. Returns false if it can never start.
    bool play(Entry entry, Order& played);

    /// Plays the entries until all of the goal has started, and then what the goal still lacks. An entry is
    /// skipped if another has already brought its level forward. Returns when the goal stands, or `never` if
    /// that is after `deadline`.
    double finish(std::span<const Entry> entries, double deadline, Order& played);

    /// The levels or units started so far.
    [[nodiscard]] int started(Index item) const { return started_[item]; }
    /// The energy left over once all that has started is finished.
    [[nodiscard]] double spare_energy() const { return energy_made(started_) - energy_used(started_); }

private:
    using Levels = std::span<const int>;

    struct Running {
        Entry entry{};
        double end = 0;
        double takes_effect = never; ///< Its end, while that is still to change the income or the storage
    };

    [[nodiscard]] const Level& level_of(Index item, Levels levels) const {
        return model_->items[item].levels[static_cast<std::size_t>(levels[item])];
    }
    [[nodiscard]] const Running& running_in(Queue queue) const {
        return running_[static_cast<std::size_t>(queue)];
    }

    [[nodiscard]] double energy_made(Levels levels) const;
    [[nodiscard]] double energy_used(Levels levels) const;
    [[nodiscard]] double duration_of(const ItemModel& item, const Level& level) const;
    [[nodiscard]] double earliest_start(const ItemModel& item) const;
    [[nodiscard]] double time_to_save(const Amounts& price) const;

    bool raise_to(Index item, int level, Order& played);
    bool provide_storage(Index item, const Level& level, Order& played);
    bool provide_energy(double energy, Order& played);
    bool start(Entry entry, const Level& level);
    bool wait_for(const Level& level, double earliest);
    void advance_to(double time);
    void update_income();

    const Model* model_;
    double now_ = 0;
    double goal_end_ = 0;
    int goal_left_ = 0; ///< The levels and units of the goal that have yet to start
    int free_fields_;
    Amounts stock_;
    Amounts hourly_{};
    Amounts capacity_{};
    double energy_ = 0;
    std::array<Running, queue_count> running_{};
    std::array<int, Satellite + 1> finished_{};
    std::array<int, max_items> started_{};
};

} // namespace vzorce::ogame::order
