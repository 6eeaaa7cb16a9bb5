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
    static Registry registry{{}, game_ids};
    return registry;
}

} // namespace

void install_game(const Game& game) {
    const auto place_in_menu = [](const Game* each) { return std::ranges::find(game_ids, each->id); };
    std::vector<const Game*>& games = mutable_registry().games;
    games.insert(std::ranges::upper_bound(games, place_in_menu(&game), {}, place_in_menu), &game);
}

const Registry& installed_games() {
    return mutable_registry();
}

extern "C" EMSCRIPTEN_KEEPALIVE void install_texts(const char* json) {
    add_catalogues(json);
}

} // namespace vzorce::platform
