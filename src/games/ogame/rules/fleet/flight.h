// Flight time and fuel consumption.
#pragma once

#include "core/base/duration.h"
#include "core/calculator/items.h"
#include "core/calculator/steps.h"
#include "games/ogame/rules/account.h"
#include "games/ogame/rules/fleet/mission.h"
#include "games/ogame/rules/universe.h"

#include <optional>
#include <vector>

namespace vzorce::ogame {

inline constexpr int full_throttle = 100;

/// The speed setting must be a multiple of this: 10, or 5 for a General.
int throttle_step(const Account& account);

/// The deuterium that ships with this fuel rate consume in an hour of holding.
inline Rational holding_rate(const Rational& fuel_rate) {
    return fuel_rate / 10;
}

struct FlightOptions {
    Mission mission = Mission::Transport;
    Amount hold_hours = 0;
    bool to_ally = false;                ///< The Warriors fly faster between members
    std::optional<Amount> speed{};       ///< Overrides the slowest ship's speed
    std::optional<double> fleet_speed{}; ///< Overrides the universe's fleet speed
};

struct Trip {
    Seconds seconds = 0s; ///< One way
    Amount fuel = 0;      ///< There and back, without holding
    Amount holding_fuel = 0;
    Amount fuel_capacity = 0; ///< The most fuel that the fleet can take
    Amount free_cargo = 0;    ///< Under the classic rules, fuel takes up room

    [[nodiscard]] Amount all_fuel() const { return saturating_add(fuel, holding_fuel); }
    [[nodiscard]] bool fuel_fits() const { return all_fuel() <= fuel_capacity; }
};

/// A fleet and its options, prepared for calculating trips at many distances and throttles.
class Flight {
public:
    /// The ships of one type.
    struct ShipGroup {
        ItemId ship;
        Amount count;
        Amount speed;
        Rational fuel_rate;
        Amount cargo; ///< For one ship
    };

    /// Ships that cannot fly are ignored. With no ships and no speed in the options, every trip is empty.
    Flight(const Counts& ships, const Universe& universe, const Account& account,
           const FlightOptions& options = {}, Steps steps = {});

    [[nodiscard]] const std::vector<ShipGroup>& groups() const { return groups_; }
    [[nodiscard]] Amount speed() const { return speed_; }
    [[nodiscard]] Amount cargo() const { return cargo_; }
    /// The time of the outward flight, the holding and the return.
    [[nodiscard]] Seconds round_trip(Seconds one_way) const;

    /// `throttle` is in percent.
    [[nodiscard]] Trip trip(Amount distance, int throttle = full_throttle, Steps steps = {}) const;

    // The next two are fast enough for a search to call for every candidate.

    [[nodiscard]] Seconds seconds(Amount distance, int throttle, Steps steps = {}) const;
    /// The fuel before rounding, accurate to 13 digits.
    [[nodiscard]] double approximate_fuel(Amount distance, Seconds duration) const;

private:
    template <typename Number>
    Number unrounded_seconds(Amount distance, int throttle) const;
    template <typename Number>
    Number throttle_share(const ShipGroup& group, Amount distance, Seconds duration) const;
    template <typename Number>
    Number group_fuel(const ShipGroup& group, Amount distance, Seconds duration) const;
    template <typename Number>
    Number unrounded_fuel(Amount distance, Seconds duration) const;

    [[nodiscard]] Amount fuel(Amount distance, Seconds duration, Steps steps) const;
    [[nodiscard]] Amount classic_probe_fuel(Amount distance, Seconds duration) const;

    std::vector<ShipGroup> groups_;
    bool classic_;
    double fleet_speed_;
    Amount hold_hours_;
    Amount speed_ = 0;
    Amount cargo_ = 0;
    Amount fuel_capacity_ = 0;
    Rational total_rate_;
};

/// A recalled fleet flies back for as long as it has flown. Both times count from the departure.
constexpr Seconds home_after_recall(Seconds recalled) {
    return 2 * recalled;
}
constexpr Seconds recall_for_home(Seconds home) {
    return home / 2;
}

} // namespace vzorce::ogame
