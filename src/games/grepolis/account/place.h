// The inputs that say where a town is. They are the columns of a world's towns.txt and islands.txt.
#pragma once

#include "core/calculator/inputs.h"
#include "games/grepolis/rules/map.h"

namespace vzorce::grepolis {

inline constexpr Amount max_coordinate = 999;

struct PlaceInputs {
    constexpr PlaceInputs(std::string_view x_name, std::string_view y_name, std::string_view type_name,
                          std::string_view slot_name)
        : x(input::whole(x_name, 0, max_coordinate).optional()),
          y(input::whole(y_name, 0, max_coordinate).optional()),
          island_type(input::whole(type_name, 1, max_island_type).optional()),
          slot(input::whole(slot_name, 0, max_slots - 1).optional()) {}

    [[nodiscard]] bool is_given(const Inputs& in) const { return in.has(x) || in.has(y); }
    /// The island is required. Its type and the slot may both be left out.
    [[nodiscard]] Result<Place> read(const Inputs& in) const;

    InputOf<Amount> x;
    InputOf<Amount> y;
    InputOf<Amount> island_type;
    InputOf<Amount> slot;
};

inline constexpr PlaceInputs from_place{"from_x", "from_y", "from_island_type", "from_slot"};
inline constexpr PlaceInputs to_place{"to_x", "to_y", "to_island_type", "to_slot"};

// The world completes these names. No answer follows from them, except for a forum post's links.
inline constexpr auto target_town = input::line("to_town");
inline constexpr auto target_owner = input::line("to_player");
inline constexpr auto target_id = input::whole("to_town_id", 1).optional();

} // namespace vzorce::grepolis
