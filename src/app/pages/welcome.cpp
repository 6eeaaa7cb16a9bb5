// The first visit: what this is, the games, and the ways in.
#include "app/pages/backup.h"
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "app/parts.h"
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

constexpr float min_choice_width = 220;

Node choice_tile(const Session& state, std::string id, Text title, Text about, Node::Act act) {
    Node tile(Role::Tile, std::move(id), state.translate(title));
    tile.add(text(state.translate(about), Tone::Muted));
    tile.act = std::move(act);
    return tile;
}

Node build_game_choice(const Session& state) {
    Node games = columns("welcome.games", min_choice_width, 3);
    for (const std::string_view id : state.workspace().registry().game_ids) {
        const auto choose = [id](Session& session, std::string_view) {
            session.with_games({id}, [&session, id] {
                session.open(*session.workspace().registry().find_game(id), PageKind::Welcome);
            });
        };
        Node& tile = games.add(choice_tile(state, "welcome." + std::string(id), title_of_game(id),
                                           description_of_game(id), choose));
        tile.look = Look::Quiet;
        tile.on = id == state.workspace().game().id;
    }
    return games;
}

/// The catalogue knows every game's calculators, so that none has to be loaded for this.
Node build_calculator_list(const Session& state, std::string_view game) {
    Node buttons(Role::Toolbar);
    for (const Text title : calculator_titles(game)) {
        const std::string id(title.key.substr(0, title.key.rfind('.')));
        buttons.add(button("start." + id, state.translate(title), open_page(id)));
    }
    std::ranges::sort(buttons.children, {}, [](const Node& each) { return fold(each.label); });
    Node list(Role::Section, "start." + std::string(game), state.translate(title_of_game(game)));
    list.look = Look::Quiet;
    list.add(std::move(buttons));
    return list;
}

} // namespace

Node build_ways_in(const Session& state) {
    const Game& game = state.workspace().game();
    const auto own_page = [](CalculatorId page) {
        return [page](Session& session, std::string_view) {
            session.workspace().use_own_account();
            session.open(page.name);
        };
    };
    const auto look_round = [&game](Session& session, std::string_view) {
        session.workspace().use_account(std::string(example_id));
        session.open(game.id);
    };
    const std::optional<CalculatorId> importer = game.pages->import_page;
    Node ways = columns("ways", min_choice_width, 3);
    ways.add(choice_tile(state, "way.bring", "app.way.bring"_t,
                         importer ? game.pages->import_about : "app.way.bring.file"_t,
                         importer ? own_page(*importer) : import_button(state, {}).act))
        .icon = Icon::Import;
    ways.add(choice_tile(state, "way.type", "app.way.type"_t, "app.way.type.about"_t,
                         own_page(*game.account_calculator)))
        .icon = Icon::Edit;
    ways.add(choice_tile(state, "way.example", "app.way.example"_t, "app.way.example.about"_t, look_round))
        .icon = Icon::Search;
    return ways;
}

void add_welcome(const Session& state, Node& main) {
    const auto add_section = [&](const char* id, const Message& title) -> Node& {
        return main.add(Node(Role::Section, id, state.translate(title)));
    };
    main.add(text(state.translate("app.welcome.lead"_t))).look = Look::Primary;
    main.add(text(state.translate("app.welcome.about"_t)));
    add_section("welcome.game", "app.welcome.game"_t).add(build_game_choice(state));
    add_section("welcome.ways", {"app.welcome.ways"_t, {title_of(state.workspace().game())}})
        .add(build_ways_in(state));
    Node& lists = add_section("welcome.calculators", "app.welcome.calculators"_t);
    for (const std::string_view game : state.workspace().registry().game_ids) {
        lists.add(build_calculator_list(state, game));
    }
}

} // namespace vzorce::app
