#include "games/grepolis/calculators/city_inputs.h"

namespace vzorce::grepolis {

void set_price(const Resources& resources, Answer& out) {
    out.set(price::wood, resources.wood);
    out.set(price::stone, resources.stone);
    out.set(price::silver, resources.silver);
}

Shipping read_shipping(const Inputs& in) {
    if (in[transport_kind] == TransportKind::None) {
        return {};
    }
    return {in[transport_kind] == TransportKind::Fast ? id::fast_transport_ship : id::transport_boat,
            in[bunks]};
}

Field bunks_field() {
    return Field(bunks).when([](const Inputs& in) { return in[transport_kind] != TransportKind::None; });
}

Result<Amount> read_level(const Inputs& in, ItemId building) {
    const BuildingType& type = building_type(building);
    const Amount level = in[town::buildings][building];
    if (level > type.max_level) {
        return fail({"grepolis.building.highest"_t, {building_name(building), type.max_level}},
                    std::string(town::buildings.name) + '.' + std::string(type.key));
    }
    return level;
}

} // namespace vzorce::grepolis
