#include "games/registry.h"
#include "ui/paint/palette.h"

#include <doctest/doctest.h>

using namespace vzorce;
using namespace vzorce::ui;

TEST_CASE("contrast is WCAG's") {
    CHECK(contrast(0x000000, 0xffffff) == doctest::Approx(21));
    CHECK(contrast(0xffffff, 0x767676) == doctest::Approx(4.54).epsilon(0.001));
}

TEST_CASE("both themes meet WCAG AA with each game's accent") {
    for (const bool dark : {false, true}) {
        for (const Game* game : registry().games) {
            const Palette palette(dark, game->accent);
            for (const Rgb ground :
                 {palette.page, palette.surface, palette.field, palette.tint(palette.accent)}) {
                for (const Rgb colour :
                     {palette.text, palette.muted, palette.accent, palette.good, palette.bad}) {
                    CHECK(contrast(colour, ground) >= 4.5);
                }
            }
            CHECK(contrast(palette.on_accent, palette.accent) >= 4.5);
            CHECK(contrast(palette.frame, palette.surface) >= 3);
        }
    }
}
