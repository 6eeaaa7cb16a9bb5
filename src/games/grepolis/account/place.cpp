#include "games/grepolis/account/place.h"

namespace vzorce::grepolis {

Result<Place> PlaceInputs::read(const Inputs& in) const {
    if (!in.has(x) || !in.has(y)) {
        return fail("grepolis.error.coordinate"_t, std::string((in.has(x) ? y : x).name));
    }
    const Island island{in[x], in[y]};
    if (in.has(island_type) != in.has(slot)) {
        return fail("grepolis.error.type_and_slot"_t, std::string((in.has(slot) ? island_type : slot).name));
    }
    if (!in.has(slot)) {
        return Place{island};
    }
    const std::span<const Offset> slots = slots_of(in[island_type]);
    if (slots.empty()) {
        return fail({"grepolis.error.rock"_t, {in[island_type]}}, std::string(island_type.name));
    }
    if (in[slot] >= std::ssize(slots)) {
        return fail({"grepolis.error.slot"_t, {in[island_type], slots.size() - 1}}, std::string(slot.name));
    }
    return Place{island, slots[static_cast<std::size_t>(in[slot])]};
}

} // namespace vzorce::grepolis
