// The page starts with one game and one language, and loads other parts when it needs them.
#pragma once

#include "app/host.h"
#include "core/calculator/calculator.h"

#include <string_view>
#include <vector>

namespace vzorce::app {

/// What a session needs before it can start: the game of the link, or else the one that was open last, and
/// the player's language.
Parts first_parts(const Registry& registry, Host& host, std::string_view link);

/// The address of the player's own page of that name. It holds no data.
std::string own_address(std::string_view name);
/// The page's name, if the link is such an address.
std::optional<std::string_view> read_own_address(std::string_view link);

/// Whether a calculator has this id, even in a game that is not loaded.
bool is_calculator(std::string_view id, const Registry& registry);

/// The same for a calculator's id or a game's.
bool is_page(std::string_view name, const Registry& registry);

/// The titles of a game's calculators, even if it is not loaded. Each key is an id and ".title".
std::vector<Text> calculator_titles(std::string_view game);

/// The page's game and late part. If there is no such page, all games, as the error suggests the nearest one.
std::vector<std::string_view> games_needed_for(std::string_view page, const Registry& registry);

/// What a calculator of a loaded game needs besides.
Parts parts_for(const Calculator& calculator, Language language);

/// What the tiles quote.
Parts parts_for_overview(const Game& game, const Registry& registry, Language language);

/// With their late parts.
std::vector<std::string_view> all_games(const Registry& registry);

/// The language in the saved settings, or else the system's.
Language wanted_language(const Json& settings, Host& host);

} // namespace vzorce::app
