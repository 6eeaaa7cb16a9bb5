#include "games/grepolis/calculators/world/town_changes.h"

#include "games/grepolis/calculators/matchup.h"

#include <algorithm>

namespace vzorce::grepolis {
namespace {

std::vector<Change> place_changes(const PlaceInputs& inputs, const Town& town) {
    const bool is_exact = town.island_type != 0;
    return {{inputs.x, town.x},
            {inputs.y, town.y},
            is_exact ? Change(inputs.island_type, town.island_type) : Change(inputs.island_type),
            is_exact ? Change(inputs.slot, town.slot) : Change(inputs.slot)};
}

} // namespace

std::vector<Change> destination_changes(const World& world, const Town& town) {
    std::vector<Change> changes = place_changes(to_place, town);
    changes.emplace_back(target_town, world.name_of(town));
    return changes;
}

std::vector<Change> defender_changes(const World& world, const Player* player) {
    if (player == nullptr) {
        return {Change(target_owner), Change(defender_points), Change(defender_cities)};
    }
    return {{target_owner, world.name_of(*player)},
            {defender_points, player->points},
            {defender_cities, std::clamp<Amount>(player->towns, 1, max_cities)}};
}

std::vector<Change> record_changes(const World& world, const Town& town) {
    std::vector<Change> changes = place_changes(town::place, town);
    if (town.island_type == 0) { // The player may have typed them
        std::erase_if(changes, [](const Change& change) {
            return std::holds_alternative<std::monostate>(change.value);
        });
    }
    changes.emplace_back(town::name, world.name_of(town));
    changes.emplace_back(town::points, std::min<Amount>(town.points, static_cast<Amount>(town::points.max)));
    return changes;
}

void append(std::vector<Change>& changes, const std::vector<Change>& more) {
    changes.insert(changes.end(), more.begin(), more.end());
}

Quantity describe_owner(const World& world, const Town& town) {
    if (town.owner == nullptr) {
        return town.ghost ? "grepolis.in.ghost_town"_t : "grepolis.map.unknown_owner"_t;
    }
    if (town.owner->alliance_id == 0) {
        return world.name_of(*town.owner);
    }
    return Message("grepolis.map.owner_in"_t,
                   {world.name_of(*town.owner), world.alliance_name(town.owner->alliance_id)});
}

Message describe_place(const Town& town) {
    return {"grepolis.map.place"_t, {town.points, ocean_of(town.island()), town.x, town.y}};
}

} // namespace vzorce::grepolis
