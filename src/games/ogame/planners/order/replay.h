// Plays a build order on the exact rules, and records what happens when.
#pragma once

#include "games/ogame/planners/order/request.h"

#include <span>
#include <variant>
#include <vector>

namespace vzorce::ogame::order {

struct Asleep {};

/// What a start had to wait for last: nothing, a resource, an earlier purchase to finish, or the morning.
using WaitCause = std::variant<std::monostate, Resource, Purchase, Asleep>;

/// One purchase in its queue's lane. Units start one by one, each as soon as it is paid for.
struct Bar {
    Purchase purchase;
    Queue queue;
    Resources price;
    Seconds start{};
    Seconds end{};
    Seconds waited{}; ///< Since the start before it, in any queue
    WaitCause cause{};
    PerResource<double> stock_left{}; ///< Once it and all before it stand, if nothing later has started
};

struct StockSample {
    Seconds time;
    PerResource<double> stock;
};

struct Timeline {
    std::vector<Bar> bars{};          ///< In the order of starting
    std::vector<StockSample> stock{}; ///< Before and after each payment, and when the income changes
    Seconds finish{};                 ///< When the last part of the goal stands
    Resources hourly{};               ///< The income after the last start
};

/// Starts each purchase, a level or some units, as early as it can after the one before. The income counts in
/// the whole units an hour that the game shows. Empty if a purchase can never start.
std::optional<Timeline> replay(const Request& request, std::span<const Purchase> purchases);

} // namespace vzorce::ogame::order
