#include "games/ogame/planners/expedition_model.h"

#include <cmath>

namespace vzorce::ogame {

ExpeditionModel::ExpeditionModel(const Player& player, const ExpeditionSettings& settings,
                                 const TradeRate& rate)
    : rate_(rate) {
    if (player.universe.classic() || settings.flights_per_day == 0) {
        return;
    }
    const Account& account = player.account;
    flights_per_hour_ = settings.flights_per_day / hours_per_day;
    astrophysics_slots_ = static_cast<double>(floor_sqrt(account.research[id::astrophysics]));
    other_slots_ = static_cast<double>(settings.item_slots + (account.officers.admiral ? 1 : 0));
    discoverer_ = account.player_class == PlayerClass::Discoverer;
    class_factor_ += account.lifeform.player_class / 100;
    resource_factor_ += account.lifeform.expedition_resources / 100;
    ship_factor_ += account.lifeform.expedition_ships / 100;

    const ExpeditionFleets fleets(player.universe, account, settings, rate, Planet().position);
    fleet_ =
        fleets.with_cargoes_for(ExpeditionFleets::enough_percent, {{id::pathfinder, discoverer_ ? 1 : 0}});
    yield_ = fleets.yield(fleet_);
}

double ExpeditionModel::flights(const ResearchBonus& research) const {
    const double by_astrophysics = astrophysics_slots_ + research.expedition_slots;
    if (by_astrophysics == 0) {
        return 0;
    }
    // The margin keeps a sum of bonuses that is exactly 50 % from falling short in doubles.
    const double by_class =
        discoverer_ ? std::floor(discoverer_slots * (class_factor_ + research.discoverer) + 1e-9) : 0;
    return flights_per_hour_ * (by_astrophysics + by_class + other_slots_);
}

double ExpeditionModel::class_factor(const ResearchBonus& research) const {
    return 1 + research.discoverer / class_factor_;
}

PerResource<double> ExpeditionModel::hourly(const ResearchBonus& research) const {
    const double growth = class_factor(research) * (1 + research.expedition_resources / resource_factor_);
    const double count = flights(research);
    return each_resource([&, costs = yield_.costs()](Resource resource) {
        return count * (yield_.resources[resource] * growth - costs[resource]);
    });
}

double ExpeditionModel::hourly_worth(const ResearchBonus& research) const {
    if (!flies()) {
        return 0;
    }
    const double growth = class_factor(research) * (1 + research.expedition_ships / ship_factor_);
    return rate_.worth(hourly(research)) + flights(research) * yield_.ships_worth * growth;
}

} // namespace vzorce::ogame
