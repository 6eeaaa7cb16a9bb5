// What was read from a paste as JSON: for programs, and as the facts that a box keeps.
#pragma once

#include "games/ogame/import/paste.h"

#include <optional>
#include <string>
#include <vector>

namespace vzorce::ogame {

inline constexpr PerResource<std::string_view> resource_keys{"metal", "crystal", "deuterium"};

/// Returns a list with an object for each entry, with items keyed by the game's ids. Null means unknown, and
/// {} means known to be empty.
Json write_entries(const std::vector<PasteEntry>& entries);

/// Writes a line for each entry, which read_converted reads back. It has none of the text that was not
/// understood, and no report key.
std::string write_facts(const std::vector<PasteEntry>& entries);

/// Empty if the facts have no place. A value that the game would not write counts as not understood.
std::optional<Report> read_report(const Json& facts);

/// Reads [galaxy, system, position].
std::optional<Place> read_place(const Json& json);
Json write_place(Place place);
/// Reads a whole number from 0 to `max`.
std::optional<Amount> read_amount(const Json& json, Amount max = max_amount);
/// Reads seconds since 1970.
std::optional<Instant> read_instant(const Json& json);
/// Adds the key of each entry that the input does not allow to `rejected`.
Counts read_counts(const Json& json, const Input& input, std::vector<std::string>& rejected);

} // namespace vzorce::ogame
