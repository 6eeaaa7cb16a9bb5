#include "games/ogame/rules/fleet/raid.h"

#include "games/ogame/rules/fleet/distance.h"
#include "games/ogame/rules/fleet/plunder.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>

namespace vzorce::ogame {

std::optional<Amount> Raider::distance(Place from, Place to) const {
    if (std::max(from.galaxy, to.galaxy) > universe.galaxies ||
        std::max(from.system, to.system) > universe.systems || to.position > deep_space) {
        return std::nullopt;
    }
    return distance_between(from, to, universe);
}

std::optional<Wave> plan_wave(const Raider& raider, Amount distance, const Resources& loot, Steps steps) {
    const auto trip_of = [&](Amount ships) {
        return Flight({{raider.ship, ships}}, raider.universe, raider.account, {.mission = Mission::Attack})
            .trip(distance);
    };
    const Amount needed =
        steps.record("ogame.step.raid_room"_t, capacity_for_all(loot, raider.universe.ruleset));
    const Amount hold = cargo_of(raider.ship, raider.universe, raider.account, steps);
    const Amount without_fuel =
        steps.record("ogame.step.raid_ships"_t, divide_up(needed, hold), needed, hold);

    // Under the classic rules each ship's fuel takes some of its hold, so more may be needed.
    Amount too_few = without_fuel - 1;
    Amount enough = without_fuel;
    Trip trip = trip_of(enough);
    for (; trip.fuel_fits() && trip.free_cargo < needed && enough <= max_amount; trip = trip_of(enough)) {
        too_few = enough;
        enough *= 2;
    }
    if (!trip.fuel_fits() || trip.free_cargo < needed) {
        return std::nullopt;
    }
    while (enough - too_few > 1) {
        const Amount middle = too_few + (enough - too_few) / 2;
        if (const Trip smaller = trip_of(middle); smaller.free_cargo >= needed) {
            enough = middle;
            trip = smaller;
        } else {
            too_few = middle;
        }
    }
    if (enough != without_fuel) {
        steps.record("ogame.step.raid_ships_with_fuel"_t, enough);
    }
    return Wave{loot, enough, trip};
}

std::optional<std::vector<Wave>> plan_waves(const Raider& raider, Amount distance, Resources stock,
                                            double loot_percent, int count) {
    std::vector<Wave> waves;
    for (; count > 0; --count) {
        const Resources loot = lootable(stock, loot_percent);
        if (total(loot) == 0) {
            break;
        }
        const auto wave = plan_wave(raider, distance, loot);
        if (!wave) {
            return std::nullopt;
        }
        waves.push_back(*wave);
        stock = stock - loot;
    }
    return waves;
}

double loot_per_hour(const Wave& wave, Steps steps) {
    const Amount loot = total(wave.loot);
    const Rational rate = Rational(loot) * seconds_per_hour / (2 * wave.trip.seconds.count());
    return steps.record("ogame.step.raid_rate"_t, to_double(rate), loot, wave.trip.seconds.count());
}

double profit_per_hour(const Wave& wave, Steps steps) {
    const Amount loot = total(wave.loot);
    const Rational rate =
        Rational(loot - wave.trip.fuel) * seconds_per_hour / (2 * wave.trip.seconds.count());
    return steps.record("ogame.step.raid_profit"_t, to_double(rate), loot, wave.trip.fuel,
                        wave.trip.seconds.count());
}

} // namespace vzorce::ogame
