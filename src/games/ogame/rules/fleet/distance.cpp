#include "games/ogame/rules/fleet/distance.h"

#include <algorithm>
#include <cstdlib>

namespace vzorce::ogame {
namespace {

int gap(int from, int to, int places, bool circular) {
    const int direct = std::abs(from - to);
    return circular ? std::min(direct, places - direct) : direct;
}

} // namespace

int systems_between(int from, int to, const Universe& universe) {
    return gap(from, to, universe.systems, universe.circular_systems);
}

std::optional<int> systems_between(Place from, Place to, const Universe& universe) {
    return from.galaxy == to.galaxy ? std::optional(systems_between(from.system, to.system, universe))
                                    : std::nullopt;
}

Amount systems_passed(Place from, Place to, std::span<const int> systems, const Universe& universe) {
    const int low = std::min(from.system, to.system);
    const int high = std::max(from.system, to.system);
    const bool around = systems_between(low, high, universe) < high - low;
    const auto is_on_the_way = [&](int system) {
        return around ? system < low || (system > high && system <= universe.systems)
                      : system > low && system < high;
    };
    return from.galaxy == to.galaxy ? std::ranges::count_if(systems, is_on_the_way) : 0;
}

Amount distance_between(Place from, Place to, const Universe& universe, Amount skipped_systems, Steps steps) {
    if (from.galaxy != to.galaxy) {
        const Amount galaxies = gap(from.galaxy, to.galaxy, universe.galaxies, universe.circular_galaxies);
        if (galaxies != std::abs(from.galaxy - to.galaxy)) {
            steps.record("ogame.step.galaxies_around"_t, galaxies, universe.galaxies,
                         std::abs(from.galaxy - to.galaxy));
        }
        return steps.record("ogame.step.distance_galaxies"_t, 20'000 * galaxies, galaxies);
    }
    if (from.system != to.system) {
        Amount systems = systems_between(from.system, to.system, universe);
        if (systems != std::abs(from.system - to.system)) {
            steps.record("ogame.step.systems_around"_t, systems, universe.systems,
                         std::abs(from.system - to.system));
        }
        if (skipped_systems > 0) {
            systems = steps.record("ogame.step.systems_counted"_t,
                                   std::max<Amount>(1, systems - skipped_systems), systems, skipped_systems);
        }
        return steps.record("ogame.step.distance_systems"_t, 2700 + 95 * systems, systems);
    }
    if (from.position != to.position) {
        const Amount positions = std::abs(from.position - to.position);
        return steps.record("ogame.step.distance_positions"_t, 1000 + 5 * positions, positions);
    }
    return steps.record("ogame.step.distance_none"_t, Amount{5});
}

} // namespace vzorce::ogame
