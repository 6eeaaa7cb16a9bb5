#include "games/hexstats/calculators/shared_figures.h"

#include <algorithm>
#include <cmath>

namespace vzorce::hexstats {

Table colour_legend() {
    const auto row = [](Text name, std::uint32_t rgb, Text meaning, Tone tone = Tone::Plain) {
        return Row{.cells = {Quantity(name).with_colour(rgb).with_tone(tone), meaning}};
    };
    return {
        .title = "hexstats.colour.heading"_t,
        .columns = {"hexstats.colour.number"_t, "hexstats.colour.meaning"_t},
        .rows = {
            row("hexstats.colour.orange"_t, colour::attack_damage, "hexstats.colour.attack_damage"_t),
            row("hexstats.colour.blue"_t, colour::ability_power, "hexstats.colour.ability_power"_t),
            row("hexstats.colour.bold"_t, colour::attack_damage, "hexstats.colour.critical"_t, Tone::Strong),
            row("hexstats.colour.purple"_t, colour::ignores_defence, "hexstats.colour.ignores_defence"_t),
            row("hexstats.colour.grey"_t, colour::blocked, "hexstats.colour.blocked"_t),
            row("hexstats.colour.red"_t, colour::taken, "hexstats.colour.taken"_t)}};
}

void note_how_to_read(Answer& out) {
    out.note("hexstats.note.reading"_t);
    out.note("hexstats.note.no_effects"_t);
}

double defence_axis_end(double defence) {
    constexpr double shortest = 300;
    return std::max(shortest, std::ceil(defence * 1.5 / 100) * 100);
}

} // namespace vzorce::hexstats
