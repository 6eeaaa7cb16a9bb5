// What the account notes about its imports.
#pragma once

#include "core/calculator/input.h"

#include <array>

namespace vzorce::ogame::import_input {

/// Whose pages were imported, so that those of another universe or player are noticed.
inline constexpr auto server = input::line("server");
inline constexpr auto player_name = input::line("player_name");

// When a page of the game was last read, in seconds since 1970. A level of 0 is known only after that.

inline constexpr auto universe_seen = input::whole("universe_seen");
inline constexpr auto research_seen = input::whole("research_seen");

inline constexpr auto supplies_seen = input::whole("supplies_seen");
inline constexpr auto facilities_seen = input::whole("facilities_seen");
inline constexpr auto ships_seen = input::whole("ships_seen");
inline constexpr auto defence_seen = input::whole("defence_seen");
inline constexpr auto lifeform_buildings_seen = input::whole("lifeform_buildings_seen");
inline constexpr auto lifeform_research_seen = input::whole("lifeform_research_seen");

inline constexpr auto of_player =
    std::to_array<const Input*>({&server, &player_name, &universe_seen, &research_seen});
inline constexpr std::array of_body{&supplies_seen, &facilities_seen,         &ships_seen,
                                    &defence_seen,  &lifeform_buildings_seen, &lifeform_research_seen};

} // namespace vzorce::ogame::import_input
