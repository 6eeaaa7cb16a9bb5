#include "ui/paint/palette.h"

#include "core/base/math.h"

#include <algorithm>
#include <cmath>

namespace vzorce::ui {
namespace {

constexpr Rgb white = 0xffffff;
constexpr Rgb black = 0x000000;

float channel(Rgb colour, unsigned shift) {
    return static_cast<float>(colour >> shift & 0xffU);
}

double luminance(Rgb colour) {
    const auto linear = [colour](unsigned shift) {
        const double value = channel(colour, shift) / 255.0;
        return value <= 0.04045 ? value / 12.92 : portable::pow((value + 0.055) / 1.055, 2.4);
    };
    return 0.2126 * linear(16) + 0.7152 * linear(8) + 0.0722 * linear(0);
}

} // namespace

Rgb mix(Rgb from, Rgb to, float share) {
    Rgb mixed = 0;
    for (const unsigned shift : {0U, 8U, 16U}) {
        mixed |= static_cast<Rgb>(std::lround(std::lerp(channel(from, shift), channel(to, shift), share)))
                 << shift;
    }
    return mixed;
}

double contrast(Rgb a, Rgb b) {
    const auto [darker, lighter] = std::minmax({luminance(a), luminance(b)});
    return (lighter + 0.05) / (darker + 0.05);
}

// web/style.css repeats `page`, `surface`, `line` and `text` for the frame that shows while the core loads.
Palette::Palette(bool dark_theme, Rgb game_accent)
    : dark(dark_theme),
      page(dark ? 0x101318 : 0xf3f4f7),
      surface(dark ? 0x191d25 : white),
      field(dark ? 0x101318 : white),
      line(dark ? 0x2a303b : 0xe1e4ea),
      frame(dark ? 0x667083 : 0x868fa0),
      text(dark ? 0xe8ebf0 : 0x171c26),
      muted(dark ? 0x9ea8b8 : 0x586172),
      on_accent(dark ? 0x0c0f14 : white) {
    // NOLINTBEGIN(*-prefer-member-initializer): these need the colours above
    accent = legible(game_accent);
    good = legible(0x1f9d55);
    bad = legible(0xe5484d);
    warning = legible(0xe08a00);
    series = {accent, legible(0xd6409f), legible(0x12a5b8), legible(0x8e6bf0), legible(0xef6c1a), muted};
    // NOLINTEND(*-prefer-member-initializer)
}

Rgb Palette::of(Tone tone) const {
    switch (tone) {
    case Tone::Good: return good;
    case Tone::Bad: return bad;
    case Tone::Muted: return muted;
    default: return text;
    }
}

Rgb Palette::legible(Rgb colour) const {
    constexpr double enough = 4.6;
    const auto readable = [this](Rgb candidate) {
        return std::min({contrast(candidate, page), contrast(candidate, tint(candidate))}) >= enough;
    };
    while (!readable(colour)) {
        colour = mix(colour, dark ? white : black, 0.04F);
    }
    return colour;
}

Rgb Palette::tint(Rgb colour) const {
    return mix(surface, colour, dark ? 0.15F : 0.09F);
}

} // namespace vzorce::ui
