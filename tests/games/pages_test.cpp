// Each game's menu, overview, verdicts, symbols and late parts against its calculators.
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"
#include "games/each_calculator.h"
#include "games/game_ids.h"
#include "games/grepolis/game.h"
#include "games/ogame/game.h"

#include <regex>
#include <set>

namespace vzorce::test::pages_test {
namespace {

TEST_CASE("every calculator is a tab of exactly one job, and no other title looks like a calculator's") {
    for_each_calculator([](const Tested& tested) {
        std::ptrdiff_t places = 0;
        for (const MenuEntry& entry : tested.game.pages->menu) {
            places += std::ranges::count(entry.tabs, tested.calculator.id);
            CHECK(tested.game.pages->symbol_named(entry.symbol) != nullptr);
        }
        CHECK(places == 1);
    });
    for (const auto [key] : all_texts()) {
        const auto words = split(key, '.');
        if (words.size() == 3 && words.back() == "title" && registry().find_game(words.front()) != nullptr) {
            CHECK_MESSAGE(registry().find(key.substr(0, key.rfind('.'))) != nullptr, std::string(key));
        }
    }
}

TEST_CASE("verdicts and tiles name only what their calculators declare") {
    for (const Game* game : registry().games) {
        for (const Verdict& verdict : game->pages->verdicts) {
            const Calculator& calculator = *registry().find(verdict.calculator.name);
            for (const std::string_view name : verdict.arguments) {
                CHECK_MESSAGE(calculator.find_result(name) != nullptr, std::string(name));
            }
        }
        for (const Tile& tile : game->pages->overview) {
            const Calculator& calculator = *registry().find(tile.calculator.name);
            CHECK((calculator.start == nullptr || !tile.ranks_records_by.empty()));
            CHECK(game->pages->symbol_named(tile.symbol) != nullptr);
            for (const std::string_view name : tile.results) {
                CHECK_MESSAGE(calculator.find_result(name) != nullptr, std::string(name));
            }
        }
    }
}

TEST_CASE("every ship, defence and unit has a symbol of its own, in the notation") {
    const auto check_all = [](std::string_view id, std::string_view map) {
        const Calculator& calculator = *registry().find(id);
        std::set<std::string_view> drawings;
        for (const Item& item : calculator.form.find_field(map)->input->items().items()) {
            const Symbol* symbol = registry().find_game(calculator.game())->pages->symbol_for(item.name);
            REQUIRE_MESSAGE(symbol != nullptr, item.key);
            CHECK(drawings.insert(symbol->shapes).second);
        }
    };
    check_all("ogame.planet", "ships");
    check_all("ogame.planet", "defence");
    check_all("grepolis.attack", "defenders");

    const std::regex shape(R"([FSPL]\d+,\d+( \d+,\d+)+|[DR]\d+,\d+ \d+,0)");
    for (const Game* game : registry().games) {
        for (const Symbol& symbol : game->pages->symbols) {
            for (const std::string_view part : split(symbol.shapes, ';')) {
                CHECK_MESSAGE(std::regex_match(std::string(part), shape), std::string(symbol.name));
            }
        }
    }
}

TEST_CASE("a calculator is either in its game's first module or in one late part") {
    for (const Game& first : {ogame::game_without_late_parts(), grepolis::game_without_late_parts()}) {
        for (const Calculator& calculator : registry().find_game(first.id)->calculators) {
            std::ptrdiff_t places = std::ranges::count(first.calculators, calculator.id, &Calculator::id);
            for (const LatePart& part : late_parts) {
                places += std::ranges::count(split(part.calculators, ' '), calculator.id.name);
            }
            CHECK_MESSAGE(places == 1, std::string(calculator.id.name));
        }
    }
}

} // namespace
} // namespace vzorce::test::pages_test
