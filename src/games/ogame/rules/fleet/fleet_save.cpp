#include "games/ogame/rules/fleet/fleet_save.h"

#include "games/ogame/rules/fleet/distance.h"

#include <algorithm>
#include <cstdlib>
#include <tuple>

namespace vzorce::ogame {
namespace {

struct Candidate {
    FleetSaveOption option;
    Amount distance;
    double approximate_fuel;
};

/// Whether the fleet can fly to the moon, planet or debris field at its own coordinates.
bool can_stay_in_place(Mission mission) {
    return mission == Mission::Transport || mission == Mission::Recycling;
}

/// Distance depends only on the first coordinate that differs, so one place in each other system and galaxy
/// is enough.
std::vector<Place> destinations(Place from, Mission mission, const Universe& universe) {
    const bool expedition = mission == Mission::Expedition;
    const int far_position = expedition ? deep_space : std::min(from.position, deep_space - 1);
    std::vector<Place> places;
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
    const auto cutoff = candidates.begin() + static_cast<std::ptrdiff_t>(count);
    std::ranges::nth_element(candidates, cutoff, {}, &Candidate::approximate_fuel);
    constexpr double relative_error = 1e-12;
    const double max_fuel = cutoff->approximate_fuel * (1 + relative_error) + 1;
    std::erase_if(candidates,
                  [max_fuel](const Candidate& candidate) { return candidate.approximate_fuel > max_fuel; });
}

Amount distance_to(Place to, const FleetSaveRequest& request, const Universe& universe) {
    return distance_between(request.from, to, universe,
                            systems_passed(request.from, to, request.skipped, universe));
}

auto rank(const FleetSaveOption& option) {
    return std::tuple(option.trip.fuel, std::chrono::abs(option.late), option.to, option.throttle);
}

} // namespace

FleetSavePlan plan_fleet_save(const Flight& flight, const FleetSaveRequest& request, const Universe& universe,
                              const Account& account) {
    FleetSavePlan plan;
    std::vector<Candidate> candidates;
    const int step = throttle_step(account);
    const std::vector<Place> places = request.mission == Mission::Deployment
                                          ? request.own_places
                                          : destinations(request.from, request.mission, universe);
    for (const Place to : places) {
        const Amount distance = distance_to(to, request, universe);
        for (int throttle = step; throttle <= full_throttle; throttle += step) {
            const Seconds seconds = flight.seconds(distance, throttle);
            const Seconds late = (request.one_way ? seconds : flight.round_trip(seconds)) - request.away;
            plan.nearest_miss = std::min(std::chrono::abs(late), plan.nearest_miss);
            if (std::chrono::abs(late) <= request.tolerance) {
                candidates.push_back(
                    {{to, throttle, late}, distance, flight.approximate_fuel(distance, seconds)});
            }
        }
    }
    plan.matches = std::ssize(candidates);

    keep_cheapest(candidates, request.max_options);
    for (Candidate& candidate : candidates) {
        candidate.option.trip = flight.trip(candidate.distance, candidate.option.throttle);
        plan.options.push_back(candidate.option);
    }
    std::ranges::stable_sort(plan.options, {}, rank);
    plan.options.resize(std::min(plan.options.size(), request.max_options));
    return plan;
}

std::optional<FleetSaveOption> cheapest_to_recall(const Flight& flight, const FleetSaveRequest& request,
                                                  const Universe& universe, const Account& account) {
    std::optional<FleetSaveOption> cheapest;
    for (const Place to : request.own_places) {
        // The lowest throttle is both the slowest and the cheapest.
        const int throttle = throttle_step(account);
        const FleetSaveOption option{to, throttle, 0s,
                                     flight.trip(distance_to(to, request, universe), throttle)};
        if (option.trip.seconds > recall_for_home(request.away) &&
            (!cheapest || rank(option) < rank(*cheapest))) {
            cheapest = option;
        }
    }
    return cheapest;
}

} // namespace vzorce::ogame
