#include "platform/browser/modules/module.h"

namespace vzorce::platform {
namespace { Registry games; }
void install_game(const Game& game) {
    games.games.push_back(&game);
}
const Registry& installed_games() {
    return games;
}
} // namespace vzorce::platform
