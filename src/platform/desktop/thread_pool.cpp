#include "platform/desktop/thread_pool.h"

#include <SDL.h>

namespace vzorce::platform {

ThreadPool::ThreadPool() {
    for (unsigned i = 0; i < std::max(1U, std::thread::hardware_concurrency()); ++i) {
        threads_.emplace_back([this](const std::stop_token& stop) { run_worker(stop); });
    }
}

void ThreadPool::assign(int worker, const app::Assignment& assignment) {
    const std::scoped_lock lock(mutex_);
    queue_.push_back({worker, assignment.job, assignment.slice});
    work_available_.notify_one();
}

std::vector<std::pair<int, Numbers>> ThreadPool::take_outcomes() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(outcomes_, {});
}

void ThreadPool::run_worker(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (work_available_.wait(lock, stop, [this] { return !queue_.empty(); })) {
        const WorkItem item = std::move(queue_.front());
        queue_.pop_front();
        lock.unlock();
        Numbers outcome = item.job->work(*item.slice.stage_input, item.slice.number);
        lock.lock();
        outcomes_.emplace_back(item.worker, std::move(outcome));
        SDL_Event wake{.type = SDL_USEREVENT};
        SDL_PushEvent(&wake);
    }
}

} // namespace vzorce::platform
