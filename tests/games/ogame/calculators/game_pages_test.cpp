// Figures that were read off the game's own pages.
#include "games/ogame/game.h"
#include "support/ask.h"

#include <doctest/doctest.h>

namespace vzorce::ogame::game_pages_test {
namespace {

TEST_CASE("the answers are those of the game's pages") {
    int checked = 0;
    for (const Calculator& calculator : game().calculators) {
        checked += test::check_cases(game(), "cases/ogame_pages.jsonl", calculator.id.name);
    }
    CHECK(checked == 67);
}

} // namespace
} // namespace vzorce::ogame::game_pages_test
