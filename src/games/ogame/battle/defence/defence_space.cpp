#include "games/ogame/battle/defence/defence_space.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/units.h"

#include <algorithm>
#include <cmath>

namespace vzorce::ogame::battle {

DefenceSpace::DefenceSpace(const BattleSetup& setup, const Counts& room) {
    for (const auto& [unit, count] : room) {
        types_.push_back({.unit = unit,
                          .room = count,
                          .price = setup.worth_of(unit_type(unit).price[setup.universe.ruleset]),
                          .gun = !is_shield_dome(unit) && !is_missile(unit)});
    }
}

Mix DefenceSpace::even_mix() const {
    const auto guns = static_cast<double>(std::ranges::count_if(types_, &DefenceType::gun));
    Mix mix;
    for (const DefenceType& type : types_) {
        mix.push_back(type.gun ? 1 / guns : static_cast<double>(type.room));
    }
    return mix;
}

Counts DefenceSpace::defence_of(const Mix& mix, double budget) const {
    double rest_price = 0;
    for (std::size_t type = 0; type < types(); ++type) {
        rest_price += types_[type].gun ? 0 : mix[type] * types_[type].price;
    }
    const bool with_rest = rest_price <= budget;
    const double for_guns = with_rest ? budget - rest_price : budget;

    // Costly guns come last in id order and are bought first, so that cheap ones take up the remainder.
    Counts defence;
    double remainder = 0;
    for (std::size_t type = types(); type-- > 0;) {
        const auto& [unit, room, price, gun] = types_[type];
        double count = with_rest ? mix[type] : 0;
        if (gun) {
            remainder += mix[type] * for_guns;
            count = mix[type] > 0 ? std::floor(std::max(0.0, remainder) / price) : 0;
            remainder -= count * price;
        }
        defence.set(unit, static_cast<Amount>(std::min(count, static_cast<double>(room))));
    }
    return defence;
}

void DefenceSpace::mutate(Mix& mix, Random& random) const {
    const auto draw = [&] { return random.below(static_cast<std::uint32_t>(types())); };
    const std::size_t to = draw();
    if (!types_[to].gun) {
        const auto room = static_cast<double>(types_[to].room);
        const double opposite = mix[to] > 0 ? 0 : room;
        mix[to] = room == 1 || random.below(2) == 0 ? opposite : std::ceil(random.uniform() * room);
        return;
    }
    std::size_t from = draw();
    while (!types_[from].gun || mix[from] == 0) {
        from = draw();
    }
    constexpr std::uint32_t halvings = 4;
    const double moved = std::min(mix[from], std::ldexp(0.5, -static_cast<int>(random.below(halvings))));
    mix[from] -= moved;
    mix[to] += moved;
}

} // namespace vzorce::ogame::battle
