// Figures and notes that several pages share.
#pragma once

#include "core/calculator/answer.h"

#include <cstdint>
#include <utility>

namespace vzorce::hexstats {

/// These approximate the colours of the damage numbers above a target. The guide gives only their names.
namespace colour {
inline constexpr std::uint32_t attack_damage = 0xFFAA00;
inline constexpr std::uint32_t ability_power = 0x55CCFF;
inline constexpr std::uint32_t ignores_defence = 0xB060F0;
inline constexpr std::uint32_t blocked = 0xAAAAAA;
inline constexpr std::uint32_t taken = 0xFF5555;
} // namespace colour

Table colour_legend();

/// Adds notes on how to read the stats in the game.
void note_how_to_read(Answer& out);

/// Returns a round end for a defence axis, with some room beyond this value.
double defence_axis_end(double defence);

/// Samples `y` from 0 to `end`.
template <typename Function>
Series plot(Message name, double end, Function y) {
    constexpr int intervals = 60;
    Series series{.name = std::move(name)};
    for (int i = 0; i <= intervals; ++i) {
        const double x = end * i / intervals;
        series.points.push_back({x, y(x)});
    }
    return series;
}

} // namespace vzorce::hexstats
