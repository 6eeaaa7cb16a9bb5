#include "games/ogame/rules/fleet/expedition_yield.h"

#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/distance.h"
#include "games/ogame/rules/fleet/flight.h"

#include <algorithm>

namespace vzorce::ogame {
namespace {

constexpr PerResource<double> share_of_finds{1.0 / 2, 1.0 / 3, 1.0 / 6};

/// A draw is even, and all draws of one size are equally likely.
double mean_over_draws(const Expedition::FindScale& scale, const ExpeditionOdds& odds) {
    const std::array size_percent{100 - odds.large_find - odds.huge_find, odds.large_find, odds.huge_find};
    double mean = 0;
    for (std::size_t size = 0; size < find_sizes.size(); ++size) {
        double sum = 0;
        int draws = 0;
        for (Amount draw = find_sizes[size].min; draw <= find_sizes[size].max; draw += 2, ++draws) {
            sum += std::min(scale.limit, static_cast<double>(draw) * scale.per_draw);
        }
        mean += size_percent[size] / 100 * sum / draws;
    }
    return mean;
}

} // namespace

ExpeditionFleets::ExpeditionFleets(const Universe& universe, const Account& account,
                                   const ExpeditionSettings& settings, const TradeRate& rate, int position)
    : universe_(&universe), account_(&account), settings_(settings), rate_(rate), position_(position) {}

ExpeditionYield ExpeditionFleets::finds(const Counts& ships) const {
    const Expedition expedition(ships, *universe_, *account_, settings_.booster_percent);
    const ExpeditionOdds& odds = settings_.odds;
    ExpeditionYield found{.resources = each_resource([&](Resource resource) {
                              return odds.resources / 100 * share_of_finds[resource] *
                                     mean_over_draws(expedition.scale_of(resource), odds);
                          })};
    if (expedition.best_ship_found()) {
        found.structure = odds.ships / 100 * mean_over_draws(expedition.scale_of_ships(), odds);
        found.ships_worth = found.structure * settings_.found_ships_percent / 100;
    }
    found.dark_matter = odds.dark_matter / 100 * settings_.dark_matter_find *
                        (1 + account_->lifeform.expedition_dark_matter / 100);
    return found;
}

ExpeditionYield ExpeditionFleets::yield(const Counts& ships) const {
    if (ships.empty()) {
        return {};
    }
    ExpeditionYield mean = finds(ships);
    const ExpeditionOdds& odds = settings_.odds;
    const double lost = (odds.fleet_lost + odds.fight * settings_.fight_loss_percent / 100) / 100;
    for (const auto& [ship, count] : ships) {
        for (const Resource resource : all_resources) {
            mean.losses[resource] +=
                lost * static_cast<double>(count * unit_type(ship).price.current[resource]);
        }
    }
    const Flight flight(ships, *universe_, *account_, {.mission = Mission::Expedition, .hold_hours = 1});
    const Amount distance = distance_between({.position = position_}, {.position = deep_space}, *universe_);
    mean.fuel = static_cast<double>(flight.trip(distance).all_fuel());
    return mean;
}

Counts ExpeditionFleets::with_cargoes_for(double share_percent, Counts ships) const {
    const auto found_with = [&](Amount cargoes) {
        ships.set(id::large_cargo, cargoes);
        return ships.empty() ? 0 : finds(ships).found(rate_);
    };
    Amount enough = Expedition(ships, *universe_, *account_, settings_.booster_percent)
                        .ships_for_largest_find(id::large_cargo);
    const double wanted = share_percent / 100 * found_with(enough);
    for (Amount too_few = -1; enough - too_few > 1;) {
        const Amount middle = too_few + (enough - too_few) / 2;
        (found_with(middle) >= wanted ? enough : too_few) = middle;
    }
    ships.set(id::large_cargo, enough);
    return ships;
}

} // namespace vzorce::ogame
