// What the paste box and the raid list share: the text, the raider, and the words for what a report says.
#pragma once

#include "core/calculator/answer.h"
#include "core/calculator/form.h"
#include "games/ogame/data/ids.h"
#include "games/ogame/import/report.h"
#include "games/ogame/rules/raid.h"

#include <optional>
#include <vector>

namespace vzorce::ogame::raiding {

/// The ships that fly and can have a hold.
const ItemSet& hauler_items();

inline constexpr auto text = input::lines("text");
inline constexpr auto cargo_ship = input::item("cargo_ship", hauler_items)
                                       .with(&Input::presence, Presence::Defaulted)
                                       .with_default(id::large_cargo);

/// Each answer reads the whole text again.
inline constexpr int max_answers = 256;

/// The player's sections follow `first`.
Form make_raid_form(std::vector<Field> first, std::vector<Field> of_player);

/// Refuses a ship that the rule set lacks, or that carries nothing.
std::optional<Raider> read_raider(const Inputs& in, Answer& out);

Quantity unknown();
/// "at least 4,100,000" where the amount is a lower bound.
Quantity show_amount(const Quantity& amount, bool at_least);
Quantity show_guard(const Report& report);

/// Opens the flight of an attack.
Action fly_to(Coordinates place, int ship, Amount count);

} // namespace vzorce::ogame::raiding
