// Improves an order by simulated annealing: it moves, inserts and deletes entries at random, and keeps a
// change that loses time with a chance that falls with the loss.
#pragma once

#include "core/base/random.h"
#include "games/ogame/planners/order/simulation.h"

namespace vzorce::ogame::order {

struct TimedOrder {
    Order order{};
    double seconds = never; ///< On the model
};

/// What a player does without a search: raises the mines in step with enough energy, and then builds only
/// what the goal needs. It stops the mines at the level that is best for that.
TimedOrder plain_order(const Model& model);

/// Returns the best order that it meets. `current` must not be empty. `temperature` is the mean loss that is
/// accepted, as a share of the order's time. `work` is the number of entries to simulate, so it takes about
/// as long for any goal.
TimedOrder anneal(const Model& model, TimedOrder current, double temperature, int work, Random& random);

/// Deletes each entry that the goal is no later without.
TimedOrder without_needless_entries(const Model& model, TimedOrder timed);

} // namespace vzorce::ogame::order
