// The two themes, tinted with a game's accent. Every colour of text meets WCAG AA on every background.
#pragma once

#include "core/base/quantity.h"

#include <array>
#include <cstdint>

namespace vzorce::ui {

/// 0xRRGGBB.
using Rgb = std::uint32_t;

/// `share` of the way from one to the other.
Rgb mix(Rgb from, Rgb to, float share);

/// WCAG's ratio, from 1 to 21.
double contrast(Rgb a, Rgb b);

struct Palette {
    Palette(bool dark_theme, Rgb game_accent);

    [[nodiscard]] Rgb of(Tone tone) const;
    /// The colour, made darker or lighter until it can be read on any background.
    [[nodiscard]] Rgb legible(Rgb colour) const;
    /// A background with a hint of the colour.
    [[nodiscard]] Rgb tint(Rgb colour) const;

    bool dark;
    Rgb page;
    Rgb surface;
    Rgb field;
    Rgb line;
    Rgb frame; ///< Of a control
    Rgb text;
    Rgb muted;
    Rgb accent = 0;
    Rgb on_accent;
    Rgb good = 0;
    Rgb bad = 0;
    Rgb warning = 0;
    std::array<Rgb, 6> series{};
};

} // namespace vzorce::ui
