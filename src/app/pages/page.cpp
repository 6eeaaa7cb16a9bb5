// Assembles the page from its parts, and adds the notices, progress bar, dialog and toast.
#include "app/pages/page.h"

#include "app/pages/account_values.h"
#include "app/pages/backup.h"
#include "app/pages/controls.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

void add_storage_notice(const Session& state, Node& parent) {
    constexpr std::array texts{Text(), "app.storage.not_saved"_t, "app.storage.too_large"_t,
                               "app.storage.unreadable"_t, "app.storage.newer"_t};
    const Store& store = state.workspace().store();
    if (store.problem() == Store::Problem::None) {
        return;
    }

    Node& node =
        parent.add(notice(state.translate(texts[static_cast<std::size_t>(store.problem())]), Tone::Bad));
    node.id = "storage";
    if (store.unusable_text().empty()) {
        node.add(export_button(state, "storage.export"));
        return;
    }
    node.add(button("storage.download", state.translate("app.storage.download"_t),
                    [](Session& session, std::string_view) {
                        session.save_file("vzorce-kept.json", session.workspace().store().unusable_text());
                    }));
    node.add(
        button("storage.dismiss", state.translate("app.close"_t),
               [](Session& session, std::string_view) { session.workspace().acknowledge_unusable_text(); }));
}

Node build_notices(const Session& state) {
    Node notices(Role::Section, "notices");
    add_storage_notice(state, notices);
    if (const std::string& error_banner = state.ui_state().error_banner; !error_banner.empty()) {
        Node& node = notices.add(notice(error_banner, Tone::Bad));
        node.id = "complaint";
        node.add(button("complaint.close", state.translate("app.close"_t),
                        [](Session& session, std::string_view) { session.ui_state().error_banner.clear(); }));
    }
    if (state.workspace().visiting()) {
        Node& node = notices.add(notice(state.translate("app.visit"_t), Tone::Plain));
        node.id = "visit";
        node.add(button("visit.leave", state.translate("app.visit.leave"_t),
                        [](Session& session, std::string_view) { session.open(session.calculator()); }));
        node.add(
            button("visit.keep", state.translate("app.visit.keep"_t), [](Session& session, std::string_view) {
                session.workspace().keep_visit(session.translate("app.visit.account"_t));
            }));
    }
    add_retention_notice(state, notices);
    if (state.narrow()) {
        add_example_notice(state, notices);
    }
    add_trial_notice(state, notices);
    add_account_error_notice(state, notices);
    return notices;
}

void add_progress(const Session& state, Node& page) {
    const AnswerCache& answers = state.answers();
    const auto progress = answers.progress();
    // A quick sweep is done before it has any progress to show, and a bar would only flash.
    if (progress && (*progress > 0 || state.calculator().start != nullptr)) {
        const auto percent = static_cast<int>(*progress * 100);
        Node& node = page.add(
            Node(Role::Progress, "progress", state.translate({"app.progress"_t, {as_percent(percent)}})));
        node.as<Completion>().percent = percent;
        node.add(button("stop", state.translate("app.stop"_t),
                        [](Session& session, std::string_view) { session.answers().stop(); }));
    } else if (answers.stopped()) {
        page.add(Node(Role::Progress, "progress", state.translate("app.stopped"_t)))
            .add(button("resume", state.translate("app.resume"_t),
                        [](Session& session, std::string_view) { session.answers().resume(); }));
    }
}

Node build_dialog(const Session& state) {
    Node content(Role::Section);
    state.ui_state().dialog(state, content);
    Node dialog(Role::Dialog, "dialog", std::exchange(content.label, {}));
    dialog.as<Anchor>().id = state.ui_state().dialog_anchor;
    dialog.add(Node(Role::Toolbar, "dialog.head", dialog.label))
        .add(button(
            "dialog.close", state.translate("app.close"_t),
            [](Session& session, std::string_view) { session.close_dialog(); }, Look::IconOnly, Icon::Close));
    Node scrolling(Role::Section, "dialog.content");
    std::vector<Node> foot;
    for (Node& part : content.children) {
        std::vector<Node>& ends = scrolling.children.empty() ? dialog.children : foot;
        (part.pinned ? ends : scrolling.children).push_back(std::move(part));
    }
    dialog.add(std::move(scrolling));
    std::ranges::move(foot, std::back_inserter(dialog.children));
    return dialog;
}

void add_calculator(const Session& state, Node& main) {
    if (state.narrow()) {
        if (std::optional<Node> tabs = build_job_tabs(state)) {
            main.add(std::move(*tabs));
        }
        main.add(build_narrow_summary(state));
    }
    if (const Field* sheet = sheet_field(state)) {
        add_sheet_page(state, main, *sheet);
        return;
    }
    Node form = build_form(state);
    Node answer = build_answer(state, form);
    if (is_wide(state)) {
        main.add(build_summary(state, form));
    }
    Node& parent = is_wide(state) ? main.add(Node(Role::Section, "body")) : main;
    parent.add(std::move(form));
    parent.add(std::move(answer));
}

} // namespace

bool is_wide(const Session& state) {
    return !state.narrow() && (state.calculator().wide || sheet_field(state) != nullptr);
}

Node build_page(const Session& state) {
    const PageKind kind = state.workspace().kind();
    Node page(Role::Page, "page", "Vzorce");
    if (!state.narrow()) {
        Node& navigation = page.add(Node(Role::Navigation, "navigation", "Vzorce"));
        add_navigation(state, navigation);
        add_example_notice(state, navigation);
        navigation.add(build_preferences(state));
    }
    const Node& header = page.add(build_header(state));
    if (kind != PageKind::Welcome) {
        page.label = header.child(Role::Title)->label + " · " +
                     state.translate(title_of(state.workspace().game())) + " · Vzorce";
    }

    Node& main = page.add(Node(Role::Main, "main"));
    main.add_unless_empty(build_notices(state));
    switch (kind) {
    case PageKind::Calculator: add_calculator(state, main); break;
    case PageKind::Overview: add_overview(state, main); break;
    case PageKind::Welcome: add_welcome(state, main); break;
    }

    add_progress(state, page);
    if (state.ui_state().dialog) {
        page.add(build_dialog(state));
    }
    if (!state.ui_state().toast.empty()) {
        page.add(Node(Role::Toast, "toast", state.ui_state().toast));
    }
    return page;
}

} // namespace vzorce::app
