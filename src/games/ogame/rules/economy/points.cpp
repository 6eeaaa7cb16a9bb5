#include "games/ogame/rules/economy/points.h"

#include "games/ogame/data/units.h"
#include "games/ogame/rules/economy/costs.h"

namespace vzorce::ogame {

Rational points_for(const Rational& resources) {
    return resources / 1000;
}

Amount InvestedResources::add(ItemId item, Amount amount, Ruleset ruleset) {
    const Amount spent = total(list_price(Purchase{item, 0, amount}, ruleset));
    switch (category_of(item)) {
    case Category::Building: buildings += spent; break;
    case Category::Defence: defence += spent; break;
    case Category::Research:
        research += spent;
        research_levels += amount;
        break;
    case Category::Ship:
        (unit_type(item).role == Role::Civil ? civil_ships : warships) += spent;
        ships += amount;
        break;
    default: lifeforms += spent;
    }
    return spent;
}

void InvestedResources::add(const Counts& items, Ruleset ruleset) {
    for (const auto& [item, amount] : items) {
        add(item, amount, ruleset);
    }
}

void InvestedResources::add(const Planet& planet, Ruleset ruleset) {
    add(planet.buildings, ruleset);
    add(planet.lifeform_research, ruleset);
    add(Counts{{id::solar_satellite, planet.satellites}, {id::crawler, planet.crawlers}}, ruleset);
}

} // namespace vzorce::ogame
