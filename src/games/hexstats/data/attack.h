#pragma once

#include <cstdint>

namespace vzorce::hexstats {

enum class Attack : std::uint8_t { Melee, Arrow, ThrownTrident, Fireball, Potion };

} // namespace vzorce::hexstats
