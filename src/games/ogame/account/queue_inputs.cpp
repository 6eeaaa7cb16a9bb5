#include "games/ogame/account/queue_inputs.h"

#include <algorithm>

namespace vzorce::ogame::queue_input {

std::vector<const Input*> planet_inputs() {
    std::vector<const Input*> all;
    for (const Queue& queue : of_planet) {
        all.insert(all.end(), {queue.levels, &queue.left, &queue.seen});
    }
    std::erase(all, nullptr);
    return all;
}

Seconds time_left_at(std::optional<Instant> now, const Queue& queue, const Inputs& values) {
    const Seconds entered = values[queue.left];
    if (!now || !values.has(queue.seen)) {
        return entered;
    }
    return entered - std::clamp<Seconds>(*now - Instant(Seconds(values[queue.seen])), 0s, entered);
}

} // namespace vzorce::ogame::queue_input
