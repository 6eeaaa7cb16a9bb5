#include "games/ogame/rules/fleet_save.h"

#include "core/base/sort.h"
#include "games/ogame/rules/distance.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace vzorce::ogame {
namespace {

struct Candidate {
    SaveOption option;
    Amount distance;
    double rough_fuel;
};

/// Whether the fleet can fly to the moon, planet or debris field at its own coordinates.
bool can_stay_in_place(Mission mission) {
    return mission == Mission::Transport || mission == Mission::Deployment || mission == Mission::Recycling;
}

/// Distance depends only on the first coordinate that differs, so one place in each other system and galaxy
/// is enough.
std::vector<Coordinates> destinations(Coordinates from, Mission mission, const Universe& universe) {
    const bool expedition = mission == Mission::Expedition;
    const int far_position = expedition ? deep_space : std::min(from.position, deep_space - 1);
    std::vector<Coordinates> places;
    for (int position = 1; position <= deep_space; ++position) {
        if ((position == deep_space) == expedition &&
            (position != from.position || can_stay_in_place(mission))) {
            places.push_back({from.galaxy, from.system, position});
        }
    }
    for (int system = 1; system <= universe.systems; ++system) {
        if (system != from.system) {
            places.push_back({from.galaxy, system, far_position});
        }
    }
    for (int galaxy = 1; galaxy <= universe.galaxies; ++galaxy) {
        if (galaxy != from.galaxy) {
            places.push_back({galaxy, from.system, far_position});
        }
    }
    return places;
}

/// Removes the candidates that cannot be among the cheapest however their fuel rounds, because exact fuel can
/// be slow to calculate.
void keep_cheapest(std::vector<Candidate>& candidates, std::size_t count) {
    if (candidates.size() <= count) {
        return;
    }
    const auto edge = candidates.begin() + static_cast<std::ptrdiff_t>(count);
    std::ranges::nth_element(candidates, edge, {}, &Candidate::rough_fuel);
    constexpr double rough_error = 1e-12;
    const double dearest = edge->rough_fuel * (1 + rough_error) + 1;
    std::erase_if(candidates,
                  [dearest](const Candidate& candidate) { return candidate.rough_fuel > dearest; });
}

auto rank(const SaveOption& option) {
    return std::tuple(option.trip.fuel, std::abs(option.late), option.to, option.throttle);
}

} // namespace

SavePlan plan_fleet_save(const Flight& flight, const SaveRequest& request, const Universe& universe,
                         const Account& account) {
    SavePlan plan;
    std::vector<Candidate> candidates;
    const int step = throttle_step(account);
    for (const Coordinates to : destinations(request.from, request.mission, universe)) {
        const Amount distance = distance_between(request.from, to, universe);
        for (int throttle = step; throttle <= full_throttle; throttle += step) {
            const Seconds seconds = flight.seconds(distance, throttle);
            const Seconds late = (request.one_way ? seconds : flight.round_trip(seconds)) - request.away;
            plan.nearest_miss = std::min(std::abs(late), plan.nearest_miss);
            if (std::abs(late) <= request.tolerance) {
                candidates.push_back({{to, throttle, late}, distance, flight.rough_fuel(distance, seconds)});
            }
        }
    }
    plan.matches = std::ssize(candidates);

    keep_cheapest(candidates, request.max_options);
    for (Candidate& candidate : candidates) {
        candidate.option.trip = flight.trip(candidate.distance, candidate.option.throttle);
        plan.options.push_back(candidate.option);
    }
    sort_by(plan.options, rank);
    plan.options.resize(std::min(plan.options.size(), request.max_options));
    return plan;
}

} // namespace vzorce::ogame
