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
class ThreadPool final : public app::WorkerPool {
public:
    ThreadPool();

    [[nodiscard]] int size() const override { return static_cast<int>(threads_.size()); }
    void assign(int worker, const app::Assignment& assignment) override;
    /// There is nothing to do, as the job checks by itself whether it has been cancelled.
    void recall(int /*worker*/) override {}

    /// Returns the finished slices' outcomes, each with the number of its worker.
    std::vector<std::pair<int, Numbers>> take_outcomes();

private:
    struct WorkItem {
        int worker;
        std::shared_ptr<const Job> job;
        Slice slice;
    };

    void run_worker(const std::stop_token& stop);

    std::mutex mutex_;
    std::condition_variable_any work_available_;
    std::deque<WorkItem> queue_;
    std::vector<std::pair<int, Numbers>> outcomes_;
    std::vector<std::jthread>
        threads_; ///< Declared last, so that they are joined before the rest is destroyed
};

} // namespace vzorce::platform
