#include "games/grepolis/rules/transport.h"

#include <utility>

namespace vzorce::grepolis {
namespace {

Amount capacity_of(ItemId transport, bool bunks) {
    constexpr Amount bunks_slots = 6;
    return unit_type(transport).capacity + (bunks ? bunks_slots : 0);
}

ItemId preferred_transport(const Counts& army) {
    return army[id::fast_transport_ship] > 0 ? id::fast_transport_ship : id::transport_boat;
}

} // namespace

Amount transports_needed(const Counts& army, ItemId transport, bool bunks, Steps steps) {
    const Amount slots = total(army, &UnitType::slots);
    const Amount capacity = capacity_of(transport, bunks);
    return steps.record("grepolis.step.transports"_t, divide_up(slots, capacity), name_of(transport), slots,
                        capacity);
}

Amount free_slots(const Counts& army, bool bunks) {
    Amount room = 0;
    for (const ItemId transport : {id::transport_boat, id::fast_transport_ship}) {
        room += army[transport] * capacity_of(transport, bunks);
    }
    return room - total(army, &UnitType::slots);
}

Counts with_missing_transports(Counts army, bool bunks) {
    if (const Amount room = free_slots(army, bunks); room < 0) {
        const ItemId transport = preferred_transport(army);
        army.add(transport, divide_up(-room, capacity_of(transport, bunks)));
    }
    return army;
}

Counts with_transports(Counts army, bool bunks) {
    const Shipping shipping{preferred_transport(army), bunks};
    return shipping.equip(std::move(army));
}

Counts Shipping::equip(Counts army) const {
    if (transport) {
        army.set(id::transport_boat, 0);
        army.set(id::fast_transport_ship, 0);
        army.set(*transport, transports_needed(army, *transport, bunks));
    }
    return army;
}

Amount transport_count(const Counts& army) {
    return army[id::transport_boat] + army[id::fast_transport_ship];
}

} // namespace vzorce::grepolis
