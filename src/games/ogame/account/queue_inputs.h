// What the game's queues are busy with.
#pragma once

#include "core/calculator/inputs.h"
#include "games/ogame/data/items.h"
#include "games/ogame/rules/planet.h"

#include <array>

namespace vzorce::ogame::queue_input {

struct Queue {
    Category category;
    const InputOf<Counts>* levels; ///< The levels being built. Null for the shipyard
    InputOf<Seconds> left;         ///< Until the queue is free
    InputOf<Amount> seen;          ///< When `left` was true, in seconds since 1970
};

constexpr auto time_left(std::string_view name) {
    return input::duration(name, 0s, std::chrono::days(3650)).typed_in_minutes().optional();
}

inline constexpr auto research_levels = input::counts("research_queue", ordinary_research_items, max_level);
inline constexpr auto building_levels = input::counts("building_queue", ordinary_building_items, max_level);
inline constexpr auto lifeform_building_levels =
    input::counts("lifeform_building_queue", lifeform_building_items, max_level);
inline constexpr auto lifeform_research_levels =
    input::counts("lifeform_research_queue", lifeform_research_items, max_level);

/// The account has this one.
inline constexpr Queue research{Category::Research, &research_levels, time_left("research_queue_seconds"),
                                input::whole("research_queue_seen")};

/// Each planet has these.
inline constexpr std::array of_planet{
    Queue{Category::Building, &building_levels, time_left("building_queue_seconds"),
          input::whole("building_queue_seen")},
    Queue{Category::Ship, nullptr, time_left("shipyard_queue_seconds"), input::whole("shipyard_queue_seen")},
    Queue{Category::LifeformBuilding, &lifeform_building_levels, time_left("lifeform_building_queue_seconds"),
          input::whole("lifeform_building_queue_seen")},
    Queue{Category::LifeformResearch, &lifeform_research_levels, time_left("lifeform_research_queue_seconds"),
          input::whole("lifeform_research_queue_seen")},
};

/// The inputs of all that are in `of_planet`.
std::vector<const Input*> planet_inputs();

/// The time left at `now`. It is as it was entered if either moment is unknown.
Seconds time_left_at(std::optional<Instant> now, const Queue& queue, const Inputs& values);

} // namespace vzorce::ogame::queue_input
