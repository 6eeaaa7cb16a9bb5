#include "games/ogame/rules/fleet/plunder.h"

#include "games/ogame/data/items.h"
#include "games/ogame/rules/universe.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

/// In one step, a resource fills at most 1/`part` of the free capacity.
struct LoadStep {
    Resource resource;
    Amount part;
};

constexpr std::array load_steps{
    LoadStep{Resource::Metal, 3}, LoadStep{Resource::Crystal, 2}, LoadStep{Resource::Deuterium, 1},
    LoadStep{Resource::Metal, 2}, LoadStep{Resource::Crystal, 1}, LoadStep{Resource::Metal, 1},
};
constexpr ByRuleset<std::size_t> load_step_count{6, 5};

} // namespace

Resources lootable(const Resources& stock, double loot_percent, Steps steps) {
    const Rational part = share(loot_percent);
    Resources available;
    for (const Resource resource : all_resources) {
        available[resource] = floor(stock[resource] * part);
        if (steps) {
            steps.record(resource == Resource::Metal ? "ogame.step.lootable_first"_t
                                                     : "ogame.step.lootable"_t,
                         available[resource], name_of(resource), stock[resource], as_percent(loot_percent));
        }
    }
    return available;
}

Resources plunder(const Resources& available, Amount capacity, Ruleset ruleset, Steps steps) {
    Resources loot;
    Amount room = capacity;
    for (std::size_t turn = 0; turn < load_step_count[ruleset]; ++turn) {
        const auto [resource, part] = load_steps[turn];
        const Amount left = available[resource] - loot[resource];
        const Amount taken = std::min(left, room / part);
        if (steps) {
            const Text whole_room =
                turn < load_step_count.classic ? "ogame.step.load_rest"_t : "ogame.step.load_sixth"_t;
            steps.record(part > 1 ? "ogame.step.load_part"_t : whole_room, taken, turn + 1, name_of(resource),
                         left, room, part);
        }
        loot[resource] += taken;
        room -= taken;
    }
    return loot;
}

Amount capacity_for_all(const Resources& available, Ruleset ruleset) {
    // More capacity never reduces the loot of any resource, so a binary search is valid.
    Amount too_little = total(available) - 1;
    Amount enough = saturating_add(total(available), available.metal);
    while (enough - too_little > 1) {
        const Amount middle = too_little + (enough - too_little) / 2;
        (plunder(available, middle, ruleset) == available ? enough : too_little) = middle;
    }
    return enough;
}

} // namespace vzorce::ogame
