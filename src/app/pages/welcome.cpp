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

Node choice_tile(Session& session, std::string id, Text title, Text about, Node::Act act) {
    Node tile(Role::Tile, std::move(id), session.translate(title));
    tile.add(text(session.translate(about), Tone::Muted));
    tile.act = std::move(act);
    return tile;
}

Node build_game_choice(Session& session) {
    Node games = columns("welcome.games", min_choice_width, 3);
    for (const std::string_view id : session.workspace().registry().game_ids) {
        const auto choose = [&session, id](std::string_view) {
            session.with_games({id}, [&session, id] {
                session.open(*session.workspace().registry().find_game(id), PageKind::Welcome);
            });
        };
        Node& tile = games.add(choice_tile(session, "welcome." + std::string(id), title_of_game(id),
                                           description_of_game(id), choose));
        tile.look = Look::Quiet;
        tile.on = id == session.workspace().game().id;
    }
    return games;
}

/// The catalogue knows every game's calculators, so that none has to be loaded for this.
Node build_calculator_list(Session& session, std::string_view game) {
    Node buttons(Role::Toolbar);
    for (const Text title : calculator_titles(game)) {
        const std::string id(title.key.substr(0, title.key.rfind('.')));
        buttons.add(button("start." + id, session.translate(title), open_page(session, id)));
    }
    std::ranges::sort(buttons.children, {}, [](const Node& each) { return fold(each.label); });
    Node list(Role::Section, "start." + std::string(game), session.translate(title_of_game(game)));
    list.look = Look::Quiet;
    list.add(std::move(buttons));
    return list;
}

} // namespace

Node build_ways_in(Session& session) {
    const Game& game = session.workspace().game();
    const auto own_page = [&session](CalculatorId page) {
        return [&session, page](std::string_view) {
            session.workspace().use_own_account();
            session.open(page.name);
        };
    };
    const auto look_round = [&session, &game](std::string_view) {
        session.workspace().use_account(std::string(example_id));
        session.open(game.id);
    };
    const std::optional<CalculatorId> importer = game.pages->import_page;
    Node ways = columns("ways", min_choice_width, 3);
    ways.add(choice_tile(session, "way.bring", "app.way.bring"_t,
                         importer ? game.pages->import_about : "app.way.bring.file"_t,
                         importer ? own_page(*importer) : import_button(session, {}).act))
        .icon = Icon::Import;
    ways.add(choice_tile(session, "way.type", "app.way.type"_t, "app.way.type.about"_t,
                         own_page(*game.account_calculator)))
        .icon = Icon::Edit;
    ways.add(choice_tile(session, "way.example", "app.way.example"_t, "app.way.example.about"_t, look_round))
        .icon = Icon::Search;
    return ways;
}

void add_welcome(Session& session, Node& main) {
    const auto add_section = [&](const char* id, const Message& title) -> Node& {
        return main.add(Node(Role::Section, id, session.translate(title)));
    };
    main.add(text(session.translate("app.welcome.lead"_t))).look = Look::Primary;
    main.add(text(session.translate("app.welcome.about"_t)));
    add_section("welcome.game", "app.welcome.game"_t).add(build_game_choice(session));
    add_section("welcome.ways", {"app.welcome.ways"_t, {title_of(session.workspace().game())}})
        .add(build_ways_in(session));
    Node& lists = add_section("welcome.calculators", "app.welcome.calculators"_t);
    for (const std::string_view game : session.workspace().registry().game_ids) {
        lists.add(build_calculator_list(session, game));
    }
}

} // namespace vzorce::app
