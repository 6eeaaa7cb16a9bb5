#include "games/grepolis/calculators/support.h"

#include "games/grepolis/calculators/timing_inputs.h"

#include <algorithm>
#include <functional>
#include <utility>

namespace vzorce::grepolis {
namespace {

/// For a town whose units the player has not entered.
Counts usual_support() {
    return {{id::swordsman, 1}, {id::bireme, 1}, {id::transport_boat, 1}, {id::fast_transport_ship, 1}};
}

bool can_support(ItemId unit, const Counts& units, Destination destination) {
    const UnitType& type = unit_type(unit);
    if (type.role == Role::Transport) {
        return type.capacity > 0 && total(units, &UnitType::slots) > 0;
    }
    return can_reach(unit, destination);
}

} // namespace

Result<std::vector<Support>> read_support(const Inputs& in) {
    const auto attacked = from_place.read(in);
    if (!attacked) {
        return fail(attacked.error());
    }
    std::vector<Support> support;
    bool passed_attacked = false;
    for (std::size_t index = 0; index < in[towns].size(); ++index) {
        const Inputs& record = in[towns][index];
        if (!town::place.is_given(record)) {
            continue;
        }
        const auto place = town::place.read(record);
        if (!place) {
            return fail(in_record(towns, index, place.error()));
        }
        // Without slots, only the name tells the towns of one island apart.
        const bool is_alike = *place == *attacked && (place->offset || record[town::name] == in[from_name]);
        if (is_alike && !std::exchange(passed_attacked, true)) {
            continue;
        }
        const Route route = route_between(*place, *attacked);
        const bool is_known = !record[town::units].empty();
        const Counts units = is_known ? record[town::units] : usual_support();
        SpeedModifiers modifiers = read_speed_modifiers(in, record, record);
        modifiers.sirens = units[id::siren];
        for (const auto& [unit, count] : units) {
            if (can_support(unit, units, route.destination)) {
                support.push_back({index, unit, is_known ? std::optional(count) : std::nullopt,
                                   travel_time(unit, route.distance->pixels, modifiers),
                                   route.distance->estimated});
            }
        }
    }
    std::ranges::stable_sort(support, std::greater(), &Support::travel);
    return support;
}

} // namespace vzorce::grepolis
