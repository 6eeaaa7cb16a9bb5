#include "games/ogame/calculators/fleet/own_places.h"

#include "games/ogame/account/schema.h"
#include "games/ogame/calculators/fleet/route_inputs.h"

#include <algorithm>
#include <utility>

namespace vzorce::ogame {
namespace {

void derive_for_deployment(const AccountView& view, Inputs& derived) {
    if (view.page[route::mission] == Mission::Deployment) {
        derive_own_places(view, derived);
    }
}

} // namespace

void derive_own_places(const AccountView& view, Inputs& derived, std::optional<ItemId> ship) {
    const auto has_ships = [](const Inputs& body) { return !body[common::ships].empty(); };
    const bool counts_ships = ship && std::ranges::any_of(view.account[account_input::bodies], has_ships);
    std::vector<Inputs> places;
    for (const Inputs& body : view.account[account_input::bodies]) {
        if (const auto place = body.find(planet_input::coordinates)) {
            places.emplace_back(route::place_form()).set(planet_input::coordinates, *place);
            if (counts_ships) {
                places.back().set(route::ships_there, body[common::ships][*ship]);
            }
        }
    }
    if (!places.empty()) {
        derived.set(route::own_places, std::move(places));
    }
}

const Form& route::place_form() {
    static const Form form({{.fields = {planet_input::coordinates, ships_there}}});
    return form;
}

const AccountPart* own_places_part() {
    static const AccountPart part{.derive = derive_for_deployment};
    return &part;
}

std::vector<Place> read_places(std::span<const Inputs> records) {
    std::vector<Place> places;
    for (const Inputs& record : records) {
        if (const auto place = record.find(planet_input::coordinates)) {
            places.push_back(*place);
        }
    }
    return places;
}

std::optional<Amount> ships_at(Place place, const Inputs& in) {
    std::optional<Amount> most;
    for (const Inputs& record : in[route::own_places]) {
        if (record.find(planet_input::coordinates) == place) {
            most = std::max(most, record.find(route::ships_there));
        }
    }
    return most;
}

std::vector<Place> read_deployment_targets(const Inputs& in) {
    std::vector<Place> places = read_places(in[route::own_places]);
    // A planet and its moon share their coordinates, so only one entry is the origin.
    if (const auto origin = std::ranges::find(places, in[route::from]); origin != places.end()) {
        places.erase(origin);
    }
    if (const auto to = in.find(route::to_if_given)) {
        places.push_back(*to);
    }
    std::erase_if(places, [&in](Place place) {
        return place.position == deep_space ||
               !check_place(place, in[common::galaxies], in[common::systems], {});
    });
    std::ranges::sort(places);
    places.erase(std::ranges::unique(places).begin(), places.end());
    return places;
}

} // namespace vzorce::ogame
