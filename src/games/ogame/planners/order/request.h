// What a build order starts from and must reach, and the rules of the three queues.
#pragma once

#include "core/base/duration.h"
#include "games/ogame/planners/energy_plan.h"

#include <cmath>
#include <cstdint>
#include <optional>

namespace vzorce::ogame::order {

enum class Queue : std::uint8_t { Buildings, Research, Shipyard };

inline constexpr std::size_t queue_count = 3;

constexpr Queue queue_of(ItemId item) {
    if (is_unit(item)) {
        return Queue::Shipyard;
    }
    return is_building(item) ? Queue::Buildings : Queue::Research;
}

/// The queue that must be idle for the building to start, and that stays idle until it is finished.
constexpr std::optional<Queue> queue_locked_by(ItemId building) {
    if (building == id::research_lab) {
        return Queue::Research;
    }
    if (building == id::shipyard || building == id::nanite_factory) {
        return Queue::Shipyard;
    }
    return std::nullopt;
}

/// The hours of each day in which the player starts nothing. Times are seconds from the order's start.
struct Sleep {
    double bedtime = 0; ///< On any day
    double length = 0;

    /// The first moment from `time` on at which the player is awake.
    [[nodiscard]] double next_awake(double time) const {
        if (length == 0) {
            return time;
        }
        constexpr double day = seconds_per_day;
        const double last_bedtime = bedtime + std::floor((time - bedtime) / day) * day;
        return std::max(time, last_bedtime + length);
    }
};

/// An order names every unit, so their number has a limit.
inline constexpr Amount max_units_built = 100'000;
/// An order that takes longer counts as never finishing.
inline constexpr Seconds horizon = std::chrono::days(100 * 365);

struct Request {
    Planet planet{};
    Player player{};
    Resources stock{};
    Counts units{}; ///< The ships and defence on the planet, with its satellites and crawlers
    Counts goal{};  ///< The levels and numbers to reach. None is a lifeform's or a moon's
    Sleep sleep{};
    EnergyPolicy energy{};
    Amount max_satellites = max_amount; ///< With those that the planet has. The goal may ask for more
    std::optional<Amount> diameter{};   ///< Without it the fields have no limit

    [[nodiscard]] Amount owned(ItemId item) const {
        if (is_unit(item)) {
            return units[item];
        }
        return is_building(item) ? planet.buildings[item] : player.account.research[item];
    }
};

} // namespace vzorce::ogame::order
