#include "games/grepolis/world/dots.h"

#include "core/base/limits.h"

namespace vzorce::grepolis {
namespace {

std::size_t kind_of(const Town& town, const TargetFilter& filter, const Colouring& colouring) {
    if (filter.is_own(town)) {
        return OwnTown;
    }
    if (town.ghost || filter.is_allied(town)) {
        return town.ghost ? GhostTown : AlliedTown;
    }
    std::size_t kind = CommonKinds;
    for (const MoraleTest& test : colouring.tests) {
        if (test.passes(town)) {
            return kind;
        }
        ++kind;
    }
    for (const std::int32_t alliance : colouring.alliances) {
        if (town.owner != nullptr && town.owner->alliance_id == alliance) {
            return kind;
        }
        ++kind;
    }
    return kind;
}

} // namespace

Point point_of(Island island, Offset offset) {
    const Pixel pixel = pixel_of(island, offset);
    return {static_cast<double>(pixel.x) / pixels_per_field, static_cast<double>(pixel.y) / pixels_per_field};
}

Point point_of(const Town& town) {
    static const std::span<const Offset> any_slots = slots_of(1);
    return point_of(town.island(),
                    town.island_type != 0 ? town.offset : any_slots[town.slot % any_slots.size()]);
}

Dots place_dots(const World& world, const TargetFilter& filter, const Findings& findings,
                const Colouring& colouring) {
    const std::span<const Town> towns = world.towns();
    const std::size_t others = CommonKinds + colouring.tests.size() + colouring.alliances.size();
    Dots placed;
    placed.dots.reserve(towns.size() + limits::entries); // The player's own come again at the end, on top
    placed.dots.resize(towns.size());
    for (std::size_t index = 0; index < towns.size(); ++index) {
        const Point point = point_of(towns[index]);
        const std::size_t kind = kind_of(towns[index], filter, colouring);
        placed.dots[index] = {static_cast<float>(point.x), static_cast<float>(point.y),
                              static_cast<std::uint8_t>(kind),
                              kind != OwnTown && kind != AlliedTown && !findings.matches[index]};
        placed.has_others = placed.has_others || kind == others;
        if (kind == OwnTown) {
            placed.own.push_back(&towns[index]);
        }
    }
    for (const Town* town : placed.own) {
        placed.dots.push_back(placed.dots[town - towns.data()]);
    }
    return placed;
}

} // namespace vzorce::grepolis
