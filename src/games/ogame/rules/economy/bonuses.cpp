#include "games/ogame/rules/economy/bonuses.h"

#include "games/ogame/rules/economy/crawlers.h"
#include "games/ogame/rules/economy/lifeform_bonuses.h"

namespace vzorce::ogame {
namespace {

constexpr Amount geologist_percent = 10;
constexpr Amount engineer_percent = 10;
constexpr Amount all_officers_percent = 2;
constexpr Amount traders_percent = 5;

PerResource<Rational> for_all_resources(const Rational& bonus_share) {
    return {bonus_share, bonus_share, bonus_share};
}

void add(std::vector<Bonus>& bonuses, Bonus bonus) {
    if (bonus.mines != PerResource<Rational>() || bonus.energy != 0) {
        bonuses.push_back(std::move(bonus));
    }
}

} // namespace

PerResource<Rational> plasma_share() {
    return {{100, 10'000}, {66, 10'000}, {33, 10'000}};
}

std::vector<Bonus> account_bonuses(const Player& player) {
    const Account& account = player.account;
    std::vector<Bonus> bonuses;
    if (account.officers.geologist) {
        add(bonuses, {"ogame.in.geologist"_t, for_all_resources(percent(geologist_percent))});
    }
    if (account.officers.engineer) {
        add(bonuses, {"ogame.in.engineer"_t, {}, percent(engineer_percent)});
    }
    if (player.universe.classic()) {
        return bonuses;
    }
    if (account.officers.all()) {
        add(bonuses, {"ogame.production.row.officers"_t, for_all_resources(percent(all_officers_percent)),
                      percent(all_officers_percent)});
    }
    const Amount plasma = account.research[id::plasma_technology];
    add(bonuses, {"ogame.item.122"_t, each_resource([&, each = plasma_share()](Resource resource) {
                      return each[resource] * plasma;
                  })});
    const ClassSettings& classes = player.universe.classes;
    add(bonuses,
        {"ogame.in.class.collector"_t,
         for_all_resources(account.class_share(PlayerClass::Collector, classes.collector_production_percent)),
         account.class_share(PlayerClass::Collector, classes.collector_energy_percent)});
    if (account.alliance_class == AllianceClass::Traders) {
        add(bonuses, {"ogame.in.alliance_class.traders"_t, for_all_resources(percent(traders_percent)),
                      percent(traders_percent)});
    }
    add(bonuses, {"ogame.production.row.lifeform_research"_t, each_resource([&](Resource resource) {
                      return share(account.lifeform.production[resource]);
                  }),
                  share(account.lifeform.energy)});
    return bonuses;
}

std::vector<Bonus> planet_bonuses(const Planet& planet, const Player& player, Steps steps) {
    std::vector<Bonus> bonuses;
    const BuildingBonuses buildings(planet.buildings);
    add(bonuses, {"ogame.production.row.lifeform_buildings"_t,
                  each_resource([&](Resource resource) { return buildings[production_effect[resource]]; }),
                  buildings[Effect::Energy]});
    add(bonuses, {.name = "ogame.item.217"_t,
                  .mines = for_all_resources(crawler_share(planet, player, steps)),
                  .from_crawlers = true});
    add(bonuses, {"ogame.production.row.boosters"_t, each_resource([&](Resource resource) {
                      return setting_share(planet.booster_percent[resource]);
                  }),
                  setting_share(planet.energy_booster_percent)});
    return bonuses;
}

std::vector<Bonus> all_bonuses(const Planet& planet, const Player& player, Steps steps) {
    std::vector<Bonus> bonuses = account_bonuses(player);
    for (Bonus& bonus : planet_bonuses(planet, player, steps)) {
        bonuses.push_back(std::move(bonus));
    }
    return bonuses;
}

} // namespace vzorce::ogame
