// The games and texts that web/core.js has installed so far, in the page or in a worker.
#include "core/locale/built_in.h"
#include "core/locale/catalogue.h"
#include "games/game_ids.h"
#include "platform/browser/bridge.h"
#include "platform/browser/modules/module.h"

#include <emscripten.h>

#include <algorithm>

namespace vzorce::embedded {

std::string_view locales() {
    static const std::string records = platform::call_host("locales").value();
    return records;
}

std::string_view catalogues() {
    return "{}";
}

} // namespace vzorce::embedded

namespace vzorce::platform {
namespace {

Registry& mutable_registry() {
    static Registry registry{{}, game_ids, late_parts};
    return registry;
}

std::deque<Game>& owned_games() {
    static std::deque<Game> games;
    return games;
}

} // namespace

void install_game(Game loaded) {
    const Game& game = owned_games().emplace_back(std::move(loaded));
    const auto place_in_menu = [](const Game* each) { return std::ranges::find(game_ids, each->id); };
    std::vector<const Game*>& games = mutable_registry().games;
    games.insert(std::ranges::upper_bound(games, place_in_menu(&game), {}, place_in_menu), &game);
}

void install_calculators(std::vector<Calculator> calculators) {
    const auto game = std::ranges::find(owned_games(), calculators.front().game(), &Game::id);
    game->add(std::move(calculators));
}

const Registry& installed_games() {
    return mutable_registry();
}

extern "C" EMSCRIPTEN_KEEPALIVE void install_texts(const char* json) {
    add_catalogues(json);
}

} // namespace vzorce::platform
