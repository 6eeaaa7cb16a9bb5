// What the paste box shows of each piece, and what it offers to do with it.
#pragma once

#include "core/calculator/figures.h"
#include "games/ogame/import/fleet_export.h"
#include "games/ogame/import/report.h"
#include "games/ogame/rules/raid.h"

#include <optional>
#include <string>
#include <vector>

namespace vzorce::ogame {

/// What to do about a target, the likeliest first. Without `home`, the ships for the first wave cannot allow
/// for the room that classic fuel takes.
std::vector<Action> actions_for(const Report& report, const Raider& raider, std::optional<Coordinates> home);

Table preview(const Report& report);
Table preview(const FleetExport& fleet);

// Their parts.

Table start_preview(Message title);
/// A heading, which says so if the section is unknown or empty, and a row for each item.
void add_section(Text title, const std::optional<Counts>& items, Table& table);
void add_counts(const Counts& items, Table& table);
void add_not_used(const std::vector<std::string>& texts, Table& table);
Text option_label(const Input& choice, std::size_t option);

} // namespace vzorce::ogame
