#include "games/ogame/rules/economy/fields.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/structures.h"

#include <algorithm>
#include <array>

namespace vzorce::ogame {
namespace {

constexpr Amount bare_moon_fields = 1;
constexpr Amount fields_per_lunar_base = 3;
constexpr Amount general_moon_fields = 5;

} // namespace

bool takes_fields(ItemId item) {
    return category_of(item) == Category::Building && item != id::space_dock;
}

Amount fields_used(const Counts& buildings) {
    Amount used = 0;
    for (const auto& [item, level] : buildings) {
        used += takes_fields(item) ? level : 0;
    }
    return used;
}

Amount planet_fields(Amount diameter, const Counts& buildings, const Universe& universe, Steps steps) {
    const Rational per_level = universe.classic() ? 5 : Rational(11, 2);
    const Amount terraformer = buildings[id::terraformer];
    const Amount fields =
        floor(power({diameter, 1000}, 2)) + universe.bonus_fields + floor(per_level * terraformer);
    return steps.record("ogame.production.step.fields"_t, fields, diameter, universe.bonus_fields, per_level,
                        terraformer);
}

Amount moon_fields(const Counts& buildings, const Player& player) {
    const Amount general = player.account.player_class == PlayerClass::General ? general_moon_fields : 0;
    return bare_moon_fields + fields_per_lunar_base * buildings[id::lunar_base] + general;
}

bool is_moon(const Counts& buildings) {
    return buildings[id::lunar_base] > 0 && std::ranges::none_of(buildings, needs_planet, &Counts::Entry::id);
}

Amount astrophysics_for(Amount planets) {
    return std::max<Amount>(0, 2 * planets - 3); // The inverse of 1 + ceil(level / 2)
}

Amount astrophysics_for_position(int position) {
    // Positions 4 to 12 are open from the start, and each of these levels opens one more on both sides.
    constexpr std::array levels{1, 4, 6, 8};
    return levels[static_cast<std::size_t>(std::max({0, 4 - position, position - 12}))];
}

} // namespace vzorce::ogame
