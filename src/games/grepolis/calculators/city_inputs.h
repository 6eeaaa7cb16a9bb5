// What the pages about a town's buildings and recruits share.
#pragma once

#include "core/calculator/answer.h"
#include "games/grepolis/account/account.h"
#include "games/grepolis/rules/transport.h"

namespace vzorce::grepolis {

enum class TransportKind : std::uint8_t { None, Slow, Fast };
inline constexpr std::array<std::string_view, 3> transport_kinds{"none", "slow", "fast"};
inline constexpr auto transport_kind = input::choice<TransportKind>("transports", transport_kinds);

inline constexpr auto built_type = input::item("building", all_buildings);
/// The game also prices the level after the highest.
inline constexpr auto wanted_level = input::whole("level", 1, max_building_level + 1).required();

namespace price {
inline constexpr Output wood{"wood"};
inline constexpr Output stone{"stone"};
inline constexpr Output silver{"silver"};
} // namespace price

void set_price(const Resources& resources, Answer& out);

Shipping read_shipping(const Inputs& in);
Field bunks_field();

/// Reads a building's level in the town, and fails if it is above the highest.
Result<Amount> read_level(const Inputs& in, ItemId building);

} // namespace vzorce::grepolis
