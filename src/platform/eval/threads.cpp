#include "platform/eval/threads.h"

#include <algorithm>
#include <condition_variable>
#include <mutex>
#include <thread>
#include <vector>

namespace vzorce {

int processor_count() {
#ifdef __EMSCRIPTEN__
    return 1;
#else
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
#endif
}

void run_on_threads(Job& job, int threads) {
    SliceQueue slices(job);
    std::mutex mutex;
    std::condition_variable delivered;

    const auto take_slices = [&] {
        std::unique_lock lock(mutex);
        while (!slices.done()) {
            const auto slice = slices.take();
            if (!slice) {
                delivered.wait(lock);
                continue;
            }
            lock.unlock();
            Numbers outcome = job.work(*slice->stage_input, slice->number);
            lock.lock();
            slices.deliver(slice->number, std::move(outcome));
            delivered.notify_all();
        }
    };

    std::vector<std::thread> others(slices.done() ? 0 : threads - 1);
    for (std::thread& other : others) {
        other = std::thread(take_slices);
    }
    take_slices();
    for (std::thread& other : others) {
        other.join();
    }
}

} // namespace vzorce
