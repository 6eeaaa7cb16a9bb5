#pragma once

#include "app/host.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>
#include <utility>
#include <vector>

namespace vzorce::platform {

/// A thread for each processor. A finished slice wakes SDL's event loop.
class Threads final : public app::WorkerPool {
public:
    Threads();

    [[nodiscard]] int size() const override { return static_cast<int>(threads_.size()); }
    void assign(int worker, const app::Assignment& assignment) override;
    /// The job itself knows that it is abandoned.
    void recall(int /*worker*/) override {}

    /// Each with its worker.
    std::vector<std::pair<int, Numbers>> take_outcomes();

private:
    struct Order {
        int worker;
        std::shared_ptr<const Job> job;
        Slice slice;
    };

    void serve(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any ordered_;
    std::deque<Order> orders_;
    std::vector<std::pair<int, Numbers>> outcomes_;
    std::vector<std::jthread> threads_; ///< Last, so that they end first
};

} // namespace vzorce::platform
