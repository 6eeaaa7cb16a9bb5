// The menu of jobs with their tabs, the saved scenarios, and the search.
#include "app/pages/controls.h"
#include "app/pages/page.h"
#include "app/parts.h"
#include "app/view_model/search.h"
#include "core/base/unicode_text.h"
#include "core/calculator/labels.h"

namespace vzorce::app {
namespace {

void open_hit(Session& session, const SearchHit& hit) {
    session.open(*hit.calculator);
    if (hit.item == nullptr) {
        return;
    }
    const Path path = Path{"inputs"} / hit.input->name;
    if (hit.input->kind == Kind::Item) {
        session.workspace().set(path, hit.item->key);
        return;
    }
    if (at(session.workspace().page().shown, path / hit.item->key).is_null()) {
        session.workspace().set(path / hit.item->key, "");
    }
    session.focus(id_of(path / hit.item->key));
}

Node hit_link(const Session& state, const SearchHit& hit) {
    const Calculator& calculator = *hit.calculator;
    const std::string id =
        "open." + std::string(calculator.id.name) + (hit.item != nullptr ? '.' + hit.item->key : "");
    Node node = link(id, state.translate(hit.item != nullptr ? hit.item->name : title_of(calculator)),
                     [hit](Session& session, std::string_view) { open_hit(session, hit); });
    const Game& game = *state.workspace().registry().find_game(calculator.game());
    node.hint = state.translate(hit.item != nullptr ? title_of(calculator) : title_of(game));
    return node;
}

const Game& listed_game(const Session& state) {
    const Game* chosen = state.ui_state().listed_game;
    return chosen != nullptr && state.narrow() ? *chosen : state.workspace().game();
}

/// In the sidebar, a tab opens its game. In the dialog it only lists the game's calculators, as opening one
/// would close the dialog.
void choose_game(Session& session, std::string_view id) {
    const Game* game = session.workspace().registry().find_game(id);
    session.ui_state().search.clear();
    if (session.narrow()) {
        session.ui_state().listed_game = game;
    } else if (session.workspace().kind() == PageKind::Welcome) {
        session.open(*game, PageKind::Welcome);
    } else if (game != &session.workspace().game()) {
        session.open(*game, PageKind::Overview);
    }
}

void open_first_hit(Session& session, std::string_view query) {
    const std::vector<SearchHit> hits = search(session.workspace().registry(), query, session.language());
    if (!hits.empty()) {
        open_hit(session, hits.front());
    }
}

/// A tab that the player has never used starts with the question of the open page, if that has a button for
/// it.
void open_tab(Session& session, std::string_view name) {
    const Workspace& workspace = session.workspace();
    const CachedAnswer& current = session.answers().current();
    const bool is_unused = !workspace.in_example() && !workspace.visiting() &&
                           workspace.store().get(page_key(name, workspace.account_id())).empty();
    if (is_unused && current.answer && !current.stale) {
        for (const Action& action : current.answer->actions()) {
            if (action.calculator && action.calculator->name == name) {
                session.perform(Action(action)); // The answer does not outlive it
                return;
            }
        }
    }
    session.open(name);
}

Node game_tabs(const Session& state) {
    Node tabs(Role::Segments, "games", state.translate("app.game"_t));
    tabs.look = Look::IconOnly;
    tabs.pinned = true;
    for (const std::string_view id : state.workspace().registry().game_ids) {
        const auto choose = [id](Session& session, std::string_view) {
            session.with_games({id}, [&session, id] { choose_game(session, id); });
        };
        tabs.add(button("game." + std::string(id), state.translate(title_of_game(id)), choose)).on =
            id == listed_game(state).id;
    }
    return tabs;
}

void list_game(const Session& state, Node& list, const Game& game) {
    const Workspace& workspace = state.workspace();
    const bool is_open = &game == &workspace.game();
    const auto add = [&](std::string_view page, Text title, bool current) -> Node& {
        return list.add(
            link("open." + std::string(page), state.translate(title), open_page(page), is_open && current));
    };
    add(game.id, "app.overview"_t, workspace.kind() == PageKind::Overview).icon = Icon::Home;
    const MenuEntry* job =
        workspace.kind() == PageKind::Calculator ? game.pages->entry_with(state.calculator().id) : nullptr;
    for (const MenuEntry& entry : game.pages->menu) {
        add(entry.tabs.front().name, entry.title, &entry == job).symbol =
            game.pages->symbol_named(entry.symbol);
    }
}

} // namespace

std::optional<Node> build_job_tabs(const Session& state) {
    constexpr std::size_t max_narrow_tabs = 2;
    const MenuEntry& job = *state.pages().entry_with(state.calculator().id);
    if (job.tabs.size() == 1) {
        return std::nullopt;
    }
    Choices pages{state.translate(job.title), {}, std::string(state.calculator().id.name), open_tab};
    for (const CalculatorId tab : job.tabs) {
        const std::string id(tab.name);
        pages.options.push_back({id, state.translate(find_text(id + ".title"))});
    }
    if (state.narrow() && job.tabs.size() > max_narrow_tabs) {
        pages.title = state.translate("app.page"_t);
        return picker(state, "tabs", std::move(pages));
    }
    Node tabs(Role::Segments, "tabs", pages.title);
    tabs.look = Look::Quiet;
    for (const Option& page : pages.options) {
        tabs.add(button("tab." + page.key, page.label,
                        [name = page.key](Session& session, std::string_view) { open_tab(session, name); }))
            .on = page.key == pages.chosen;
    }
    return tabs;
}

void add_navigation(const Session& state, Node& parent) {
    const std::string query = excerpt(trim(state.ui_state().search));
    Node field(Role::Field, "search", state.translate("app.search"_t));
    field.value = state.ui_state().search;
    field.as<Entry>().placeholder = field.label;
    field.icon = Icon::Search;
    field.look = Look::IconOnly;
    field.pinned = true;
    field.act = [](Session& session, std::string_view typed) {
        session.ui_state().search = typed;
        session.with_games(all_games(session.workspace().registry()), [] {});
    };

    Node lists(Role::Section, "calculators");
    if (query.empty()) {
        list_game(state, lists, listed_game(state));
    } else {
        for (const SearchHit& hit : search(state.workspace().registry(), query, state.language())) {
            lists.add(hit_link(state, hit));
        }
        field.as<Entry>().submit = [query](Session& session) {
            session.with_games(all_games(session.workspace().registry()),
                               [&session, query] { open_first_hit(session, query); });
        };
    }
    lists.add_unless_empty(build_saved_list(state, query));
    if (lists.children.empty()) {
        lists.add(
            text(state.translate(state.loading() ? "app.loading"_t : "app.nothing_found"_t), Tone::Muted));
    }
    parent.add(std::move(field));
    parent.add(game_tabs(state));
    parent.add(std::move(lists));
}

} // namespace vzorce::app
