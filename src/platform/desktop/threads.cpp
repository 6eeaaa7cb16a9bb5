#include "platform/desktop/threads.h"

#include <SDL.h>

namespace vzorce::platform {

Threads::Threads() {
    for (unsigned i = 0; i < std::max(1U, std::thread::hardware_concurrency()); ++i) {
        threads_.emplace_back([this](const std::stop_token& stop) { serve(stop); });
    }
}

void Threads::assign(int worker, const app::Assignment& assignment) {
    const std::scoped_lock lock(mutex_);
    orders_.push_back({worker, assignment.job, assignment.slice});
    ordered_.notify_one();
}

std::vector<std::pair<int, Numbers>> Threads::take_outcomes() {
    const std::scoped_lock lock(mutex_);
    return std::exchange(outcomes_, {});
}

void Threads::serve(const std::stop_token& stop) {
    std::unique_lock lock(mutex_);
    while (ordered_.wait(lock, stop, [this] { return !orders_.empty(); })) {
        const Order order = std::move(orders_.front());
        orders_.pop_front();
        lock.unlock();
        Numbers outcome = order.job->work(*order.slice.stage_input, order.slice.number);
        lock.lock();
        outcomes_.emplace_back(order.worker, std::move(outcome));
        SDL_Event wake{.type = SDL_USEREVENT};
        SDL_PushEvent(&wake);
    }
}

} // namespace vzorce::platform
