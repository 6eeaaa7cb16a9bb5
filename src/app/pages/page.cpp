// Assembles the page from its parts, and adds the notices, progress bar, dialog and toast.
#include "app/pages/page.h"

#include "app/pages/account_values.h"
#include "app/pages/backup.h"
#include "app/pages/controls.h"
#include "core/calculator/labels.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

void add_storage_notice(Session& session, Node& parent) {
    constexpr std::array texts{Text(), "app.storage.not_saved"_t, "app.storage.too_large"_t,
                               "app.storage.unreadable"_t, "app.storage.newer"_t};
    const Store& store = session.workspace().store();
    if (store.problem() == Store::Problem::None) {
        return;
    }

    Node& node =
        parent.add(notice(session.translate(texts[static_cast<std::size_t>(store.problem())]), Tone::Bad));
    node.id = "storage";
    if (store.unusable_text().empty()) {
        node.add(export_button(session, "storage.export"));
        return;
    }
    node.add(
        button("storage.download", session.translate("app.storage.download"_t), [&session](std::string_view) {
            session.save_file("vzorce-kept.json", session.workspace().store().unusable_text());
        }));
    node.add(button("storage.dismiss", session.translate("app.close"_t),
                    [&session](std::string_view) { session.workspace().acknowledge_unusable_text(); }));
}

Node build_notices(Session& session) {
    Node notices(Role::Section, "notices");
    add_storage_notice(session, notices);
    if (std::string& error_banner = session.ui_state().error_banner; !error_banner.empty()) {
        Node& node = notices.add(notice(error_banner, Tone::Bad));
        node.id = "complaint";
        node.add(button("complaint.close", session.translate("app.close"_t),
                        [&error_banner](std::string_view) { error_banner.clear(); }));
    }
    if (session.workspace().visiting()) {
        Node& node = notices.add(notice(session.translate("app.visit"_t), Tone::Plain));
        node.id = "visit";
        node.add(button("visit.leave", session.translate("app.visit.leave"_t),
                        [&session](std::string_view) { session.open(session.calculator()); }));
        node.add(button("visit.keep", session.translate("app.visit.keep"_t), [&session](std::string_view) {
            session.workspace().keep_visit(session.translate("app.visit.account"_t));
        }));
    }
    add_retention_notice(session, notices);
    if (session.narrow()) {
        add_example_notice(session, notices);
    }
    add_trial_notice(session, notices);
    add_account_error_notice(session, notices);
    return notices;
}

void add_progress(Session& session, Node& page) {
    AnswerCache& answers = session.answers();
    const auto progress = answers.progress();
    // A quick sweep is done before it has any progress to show, and a bar would only flash.
    if (progress && (*progress > 0 || session.calculator().start != nullptr)) {
        const auto percent = static_cast<int>(*progress * 100);
        Node& node = page.add(
            Node(Role::Progress, "progress", session.translate({"app.progress"_t, {as_percent(percent)}})));
        node.as<Completion>().percent = percent;
        node.add(button("stop", session.translate("app.stop"_t),
                        [&answers](std::string_view) { answers.stop(); }));
    } else if (answers.stopped()) {
        page.add(Node(Role::Progress, "progress", session.translate("app.stopped"_t)))
            .add(button("resume", session.translate("app.resume"_t),
                        [&answers](std::string_view) { answers.resume(); }));
    }
}

Node build_dialog(Session& session) {
    Node content(Role::Section);
    session.ui_state().dialog(session, content);
    Node dialog(Role::Dialog, "dialog", std::exchange(content.label, {}));
    dialog.as<Anchor>().id = session.ui_state().dialog_anchor;
    dialog.add(Node(Role::Toolbar, "dialog.head", dialog.label))
        .add(button(
            "dialog.close", session.translate("app.close"_t),
            [&session](std::string_view) { session.close_dialog(); }, Look::IconOnly, Icon::Close));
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

void add_calculator(Session& session, Node& main) {
    if (session.narrow()) {
        if (std::optional<Node> tabs = build_job_tabs(session)) {
            main.add(std::move(*tabs));
        }
        main.add(text(session.translate(description_of(session.calculator())), Tone::Muted));
    }
    if (const Field* sheet = sheet_field(session)) {
        add_sheet_page(session, main, *sheet);
        return;
    }
    Node form = build_form(session);
    Node answer = build_answer(session, form);
    if (is_wide(session)) {
        main.add(build_summary(session, form));
    }
    Node& parent = is_wide(session) ? main.add(Node(Role::Section, "body")) : main;
    parent.add(std::move(form));
    parent.add(std::move(answer));
}

} // namespace

bool is_wide(Session& session) {
    return !session.narrow() && (session.calculator().wide || sheet_field(session) != nullptr);
}

Node build_page(Session& session) {
    const PageKind kind = session.workspace().kind();
    Node page(Role::Page, "page", "Vzorce");
    if (!session.narrow()) {
        Node& navigation = page.add(Node(Role::Navigation, "navigation", "Vzorce"));
        add_navigation(session, navigation);
        add_example_notice(session, navigation);
        navigation.add(build_preferences(session));
    }
    const Node& header = page.add(build_header(session));
    if (kind != PageKind::Welcome) {
        page.label = header.child(Role::Title)->label + " · " +
                     session.translate(title_of(session.workspace().game())) + " · Vzorce";
    }

    Node& main = page.add(Node(Role::Main, "main"));
    main.add_unless_empty(build_notices(session));
    switch (kind) {
    case PageKind::Calculator: add_calculator(session, main); break;
    case PageKind::Overview: add_overview(session, main); break;
    case PageKind::Welcome: add_welcome(session, main); break;
    }

    add_progress(session, page);
    if (session.ui_state().dialog) {
        page.add(build_dialog(session));
    }
    if (!session.ui_state().toast.empty()) {
        page.add(Node(Role::Toast, "toast", session.ui_state().toast));
    }
    return page;
}

} // namespace vzorce::app
