#include "games/ogame/calculators/fleet/range_map.h"

#include "games/ogame/calculators/fleet/route_inputs.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

/// The systems in range, which on a circular map can run past its end.
Message span_of(int origin, Amount range, const Universe& universe) {
    const Amount count = universe.systems;
    Amount first = origin - range;
    Amount last = origin + range;
    if (universe.circular_systems && 2 * range + 1 < count) {
        first = (first + count - 1) % count + 1;
        last = (last - 1) % count + 1;
    } else {
        first = universe.circular_systems ? 1 : std::max<Amount>(first, 1);
        last = universe.circular_systems ? count : std::min(last, count);
    }
    return {first <= last ? "ogame.map.span"_t : "ogame.map.span_around"_t, {first, last, count}};
}

} // namespace

std::optional<int> set_reach_results(const Inputs& in, const Universe& universe, Amount range, Answer& out) {
    if (!in.has(route::from) || !in.has(route::to)) {
        return std::nullopt;
    }
    const std::optional<int> apart = systems_between(in[route::from], in[route::to], universe);
    out.set(reach_output::reachable, apart && *apart <= range);
    if (apart) {
        out.set(reach_output::systems_apart, *apart);
    } else {
        out.add_remark(reach_output::reachable, "ogame.map.other_galaxy"_t);
    }
    return apart;
}

void add_range_map(const Inputs& in, const Universe& universe, Amount range, Answer& out) {
    const auto from = in.find(route::from);
    if (!from) {
        return;
    }
    RangeMap map{.title = {"ogame.map.heading"_t, {from->galaxy, span_of(from->system, range, universe)}},
                 .place = "ogame.map.system"_t,
                 .origin = from->system};
    for (int system = 1; system <= universe.systems; ++system) {
        const int apart = systems_between(from->system, system, universe);
        map.reach.push_back(
            apart > range ? -1 : static_cast<float>(apart) / static_cast<float>(std::max<Amount>(range, 1)));
    }
    if (const auto to = in.find(route::to); to && to->galaxy == from->galaxy) {
        map.target = to->system;
    }
    out.add(std::move(map));
}

} // namespace vzorce::ogame
