#include "games/ogame/rules/fleet/flight.h"

#include "games/ogame/data/ids.h"
#include "games/ogame/data/items.h"
#include "games/ogame/data/units.h"
#include "games/ogame/rules/fleet/roots.h"
#include "games/ogame/rules/fleet/ships.h"

#include <algorithm>
#include <cmath>
#include <type_traits>

namespace vzorce::ogame {
namespace {

constexpr double alliance_speed_percent = 10;
/// A bound on the relative error of the formulas below when they use doubles.
constexpr double double_error = 1e-13;

// Each formula is written once, for a Number that is a double or a Rational.

template <typename Number>
Number as(Amount whole) {
    return static_cast<Number>(whole);
}

template <typename Number>
Number as(double typed) {
    if constexpr (std::is_same_v<Number, double>) {
        return typed;
    } else {
        return exact(typed);
    }
}

template <typename Number>
Number as(const Rational& fraction) {
    if constexpr (std::is_same_v<Number, double>) {
        return to_double(fraction);
    } else {
        return fraction;
    }
}

/// √(10 × distance / speed), which both the time and the fuel formula use.
template <typename Number>
Number root_term(Amount distance, Amount speed) {
    if constexpr (std::is_same_v<Number, double>) {
        return std::sqrt(as<double>(10 * distance) / as<double>(speed));
    } else {
        return square_root(10 * distance * speed) / speed;
    }
}

/// Rounds the estimate. Empty if it is too close to a half to tell which way the true value rounds.
std::optional<Amount> round_if_clear(double estimate) {
    if (estimate > 2 * as<double>(max_amount)) {
        return saturated;
    }
    const double below = std::floor(estimate);
    const double past_half = estimate - below - 0.5;
    if (std::abs(past_half) <= estimate * double_error) {
        return std::nullopt;
    }
    return static_cast<Amount>(below) + (past_half > 0 ? 1 : 0);
}

/// The universe has three fleet speeds, and the mission decides which one applies.
double fleet_speed_for(Mission mission, const Universe& universe) {
    switch (mission) {
    case Mission::Transport:
    case Mission::Deployment:
    case Mission::Colonisation:
    case Mission::Expedition: return universe.peaceful_fleet_speed;
    case Mission::AcsDefence: return universe.holding_fleet_speed;
    default: return universe.war_fleet_speed;
    }
}

Rational mission_bonus(const FlightOptions& options, const Account& account) {
    const bool expedition = options.mission == Mission::Expedition;
    const bool alliance_helps = expedition
                                    ? account.alliance_class == AllianceClass::Researchers
                                    : options.to_ally && account.alliance_class == AllianceClass::Warriors;
    return share(alliance_helps ? alliance_speed_percent : 0) +
           share(expedition ? account.lifeform.expedition_speed : 0);
}

} // namespace

int throttle_step(const Account& account) {
    return account.player_class == PlayerClass::General ? 5 : 10;
}

Flight::Flight(const Counts& ships, const Universe& universe, const Account& account,
               const FlightOptions& options, Steps steps)
    : classic_(universe.classic()),
      fleet_speed_(options.fleet_speed.value_or(fleet_speed_for(options.mission, universe))),
      hold_hours_(options.hold_hours) {
    const Rational bonus = mission_bonus(options, account);
    groups_.reserve(ships.size());
    for (const auto& [ship, count] : ships) {
        if (!can_fly(ship)) {
            continue;
        }
        if (steps) {
            steps.heading(name_of(ship));
        }
        const ShipGroup& group = groups_.emplace_back(ShipGroup{
            ship, count, speed_of(ship, universe, account, bonus, steps),
            fuel_rate_of(ship, universe, account, steps), cargo_of(ship, universe, account, steps)});
        speed_ = speed_ == 0 ? group.speed : std::min(speed_, group.speed);
        cargo_ = saturating_add(cargo_, saturating_multiply(count, group.cargo));
        fuel_capacity_ = saturating_add(fuel_capacity_,
                                        saturating_multiply(count, fuel_capacity_of(ship, universe.ruleset)));
        total_rate_ += group.fuel_rate * count;
    }
    speed_ = options.speed.value_or(speed_);
}

template <typename Number>
Number Flight::unrounded_seconds(Amount distance, int throttle) const {
    return (10 + 350'000 * root_term<Number>(distance, speed_) / throttle) / as<Number>(fleet_speed_);
}

/// The fraction of full throttle that the group needs to arrive with the fleet.
template <typename Number>
Number Flight::throttle_share(const ShipGroup& group, Amount distance, Seconds duration) const {
    const Number under_way =
        std::max(as<Number>(0.5), as<Number>(Amount{duration.count()}) * as<Number>(fleet_speed_) - 10);
    return 3500 * root_term<Number>(distance, group.speed) / under_way;
}

template <typename Number>
Number Flight::group_fuel(const ShipGroup& group, Amount distance, Seconds duration) const {
    const Number speed_term = 1 + throttle_share<Number>(group, distance, duration);
    const Number burnt = as<Number>(group.fuel_rate) * as<Number>(group.count) * as<Number>(distance) /
                         35'000 * speed_term * speed_term;
    return classic_ ? burnt : std::max(burnt, Number(1));
}

template <typename Number>
Number Flight::unrounded_fuel(Amount distance, Seconds duration) const {
    Number sum = 0;
    for (const ShipGroup& group : groups_) {
        sum += group_fuel<Number>(group, distance, duration);
    }
    return sum;
}

Seconds Flight::round_trip(Seconds one_way) const {
    return 2 * one_way + hold_hours_ * Seconds(1h);
}

Seconds Flight::seconds(Amount distance, int throttle, Steps steps) const {
    if (speed_ == 0) {
        return 0s;
    }
    const auto clear = round_if_clear(unrounded_seconds<double>(distance, throttle));
    const Seconds duration{
        std::max<Amount>(1, clear ? *clear : round(unrounded_seconds<Rational>(distance, throttle)))};
    return steps.record("ogame.step.flight_time"_t, duration, throttle, distance, speed_, fleet_speed_);
}

double Flight::approximate_fuel(Amount distance, Seconds duration) const {
    return unrounded_fuel<double>(distance, duration);
}

Amount Flight::fuel(Amount distance, Seconds duration, Steps steps) const {
    if (steps) {
        for (const ShipGroup& group : groups_) {
            const Quantity used = Quantity(throttle_share<double>(group, distance, duration)).to_places(4);
            steps.record("ogame.step.effort"_t, used, name_of(group.ship), distance, group.speed,
                         duration.count(), fleet_speed_);
            steps.record(classic_ ? "ogame.step.burn_classic"_t : "ogame.step.burn"_t,
                         group_fuel<double>(group, distance, duration), name_of(group.ship), group.fuel_rate,
                         group.count, distance, used);
        }
    }
    const double sum = approximate_fuel(distance, duration);
    const auto clear = round_if_clear(sum);
    const Amount rounded = clear ? *clear : round(unrounded_fuel<Rational>(distance, duration));
    return classic_ ? steps.record("ogame.step.fuel_classic"_t, saturating_add(rounded, 1), sum)
                    : steps.record("ogame.step.fuel"_t, rounded, sum);
}

/// The part of the fuel that the probes carry. Under the classic rules they can carry nothing else.
Amount Flight::classic_probe_fuel(Amount distance, Seconds duration) const {
    const auto probes = std::ranges::find(groups_, id::espionage_probe, &ShipGroup::ship);
    if (probes == groups_.end()) {
        return 0;
    }
    const Amount room = probes->count * probe_capacity;
    if (groups_.size() == 1) {
        return room;
    }
    return static_cast<Amount>(std::min(as<double>(room), group_fuel<double>(*probes, distance, duration)));
}

Trip Flight::trip(Amount distance, int throttle, Steps steps) const {
    Trip trip{
        .seconds = seconds(distance, throttle, steps), .fuel_capacity = fuel_capacity_, .free_cargo = cargo_};
    if (groups_.empty()) {
        return trip;
    }
    trip.fuel = fuel(distance, trip.seconds, steps);
    if (hold_hours_ > 0) {
        trip.holding_fuel = steps.record("ogame.step.holding_fuel"_t,
                                         std::max<Amount>(1, floor(hold_hours_ * holding_rate(total_rate_))),
                                         hold_hours_, total_rate_);
    }
    if (classic_) {
        trip.fuel_capacity = saturating_add(cargo_, classic_probe_fuel(distance, trip.seconds));
        trip.free_cargo = std::clamp<Amount>(trip.fuel_capacity - trip.all_fuel(), 0, cargo_);
    }
    return trip;
}

} // namespace vzorce::ogame
