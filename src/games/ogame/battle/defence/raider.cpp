#include "games/ogame/battle/defence/raider.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/requirements.h"
#include "games/ogame/data/units.h"

#include <algorithm>

namespace vzorce::ogame::battle {

bool is_researched(ItemId unit, const Counts& research) {
    return std::ranges::all_of(requirements_of(unit), [&research](const Requirement& needed) {
        return category_of(needed.required_item) != Category::Research ||
               research[needed.required_item] >= needed.level;
    });
}

Counts typical_raider(double resources, const Counts& research, Ruleset ruleset) {
    Counts parts{{id::large_cargo, 2}, {id::light_fighter, 5}};
    for (const auto& [ship, part] : Counts{{id::cruiser, 4},
                                           {id::battleship, 4},
                                           {id::battlecruiser, 3},
                                           {id::bomber, 1},
                                           {id::destroyer, 1}}) {
        parts.set(ship, is_researched(ship, research) ? part : 0);
    }
    Amount all_parts = 0;
    for (const auto& entry : parts) {
        all_parts += entry.value;
    }
    Counts ships;
    for (const auto& [ship, part] : parts) {
        ships.set(ship,
                  static_cast<Amount>(resources) * part / all_parts / total(unit_type(ship).price[ruleset]));
    }
    return ships;
}

} // namespace vzorce::ogame::battle
