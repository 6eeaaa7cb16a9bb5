// Each of these returns the facts that it finds, or null.
#pragma once

#include "core/base/json.h"
#include "games/ogame/reader/html.h"

#include <string_view>
#include <vector>

namespace vzorce::ogame::reader {

/// What every page of the game has around its contents: the universe, the player, the planet list and the
/// stock.
Json read_frame(const Element& page);
/// Adds the levels, units, settings and bonuses that the page shows for its planet.
void read_contents(const Element& page, Json& facts);
/// Adds the planets or moons of the empire view, from its script or as it is drawn.
void read_empire_view(const Element& page, Json& facts);

/// An opened espionage report, or an entry of the list of messages.
Json read_espionage_report(const Element& message);
Json read_combat_report(const Element& page);
/// The overlay that a phalanx opens in the galaxy view.
Json read_phalanx_scan(const Element& page);

/// A list with the facts of each account in an export of Origin Exporter or OGame Tracker.
Json read_account_export(const Json& exported);
/// The universe's serverData.xml.
Json read_server_data(std::string_view xml);
/// `settings` has the names of serverData.xml.
Json read_universe_settings(const Json& settings);

/// The first JSON value after the marker in any of the page's scripts.
Json find_in_scripts(const Element& page, std::string_view marker);

} // namespace vzorce::ogame::reader
