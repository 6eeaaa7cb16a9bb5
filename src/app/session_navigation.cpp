// The session's part in opening pages and performing their actions.
#include "app/parts.h"
#include "app/session.h"
#include "core/locale/format.h"

namespace vzorce::app {

void Session::open(const Calculator& calculator) {
    workspace_.open(calculator);
    start_page();
}

void Session::open(const Game& game, PageKind kind) {
    workspace_.open(game, kind);
    device_clock_.invalidate();
    start_page();
}

void Session::open(std::string_view name) {
    with_games(games_needed_for(name, workspace_.registry()),
               [this, kept = std::string(name)] { open_own_page(kept); });
}

void Session::start_page() {
    loading_ = false;
    ui_state_.chosen_tabs.clear();
    ui_state_.map_view = {};
    ui_state_.search.clear();
    ui_state_.listed_game = nullptr;
    ui_state_.last_edited.clear();
    ui_state_.paste_draft.reset();
    ui_state_.paste_remarks.clear();
    ui_state_.error_banner.clear();
    close_dialog();
    new_page_ = true;
}

void Session::perform(const Action& action) {
    if (!action.document.empty()) {
        paste(action.document);
    } else if (!action.url.empty()) {
        host_->open_url(action.url);
    } else if (action.copies) {
        copy(format_value(*action.copies, language_));
    } else if (action.calculator) {
        with_games(games_needed_for(action.calculator->name, workspace_.registry()),
                   [this, action] { apply(action); });
    } else {
        apply(action);
    }
}

void Session::apply(const Action& action) {
    new_page_ = action.calculator && *action.calculator != calculator().id;
    if (new_page_) {
        ui_state_.chosen_tabs.clear();
        ui_state_.last_edited.clear();
    }
    ui_state_.paste_remarks.clear();
    const bool imports = action.intent == Intent::Import || action.intent == Intent::ImportAsNew;
    if (imports && workspace_.visiting()) { // A link's values get an account of their own
        Action into_new = action;
        into_new.intent = Intent::ImportAsNew;
        into_new.account_name = translate("app.visit.account"_t);
        workspace_.apply(into_new);
    } else {
        workspace_.apply(action);
    }
    if (action.shows_first_figure) {
        focus("figure.0.csv");
    }
    if (action.intent != Intent::Try && !workspace_.visiting()) {
        confirm_edit("app.toast.account_updated"_t);
    }
}

void Session::visit(const Json& scenario) {
    with_games(games_needed_for(text_of(member(scenario, "calculator")), workspace_.registry()),
               [this, scenario] {
                   update_error_banner("app.complaint.link"_t, workspace_.visit(scenario));
                   ui_state_.search.clear();
                   new_page_ = true;
               });
}

} // namespace vzorce::app
