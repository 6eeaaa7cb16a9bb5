#include "games/grepolis/rules/map.h"

#include <cmath>

namespace vzorce::grepolis {

Distance distance_between(const Place& from, const Place& to, Steps steps) {
    // One offset alone would shift the estimate by half an island.
    const bool estimated = !from.offset || !to.offset;
    const Pixel start = pixel_of(from.island, estimated ? Offset() : *from.offset);
    const Pixel end = pixel_of(to.island, estimated ? Offset() : *to.offset);
    const Amount across = std::abs(end.x - start.x);
    const Amount down = std::abs(end.y - start.y);
    const Amount square = across * across + down * down;
    if (estimated) {
        return {exact(steps.record("grepolis.step.distance"_t, std::sqrt(static_cast<double>(square)), across,
                                   down)),
                true};
    }
    return {steps.record("grepolis.step.exact_distance"_t, floor_sqrt(square), across, down)};
}

Amount ocean_of(Island island) {
    return oceans_across * (island.x / fields_per_ocean) + island.y / fields_per_ocean;
}

} // namespace vzorce::grepolis
