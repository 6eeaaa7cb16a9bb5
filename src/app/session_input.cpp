// The session's part in what comes from outside: links, pastes, files and exports.
#include "app/parts.h"
#include "app/session.h"
#include "app/state/import.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/calculator/link.h"

namespace vzorce::app {

void Session::update_error_banner(Text about, const Result<void>& outcome) {
    ui_state_.error_banner = outcome ? std::string() : translate({about, {outcome.error().message}});
    close_dialog();
    changed_ = true;
}

void Session::open_link(std::string_view link) {
    if (const auto own = read_own_address(link)) {
        with_games(games_needed_for(*own, workspace_.registry()), [this, name = std::string(*own)] {
            open_own_page(name);
            new_page_ = false; // The browser has made the entry in its history
            address_ = {};
        });
    } else if (const auto scenario = read_link(link)) {
        with_games(games_needed_for(text_of(member(*scenario, "calculator")), workspace_.registry()),
                   [this, linked = *scenario] {
                       update_error_banner("app.complaint.link"_t, workspace_.visit(linked));
                       address_ = {};
                   });
    } else {
        update_error_banner("app.complaint.link"_t, fail(scenario.error()));
        address_ = {};
    }
}

void Session::open_own_page(const std::string& name) {
    const Registry& registry = workspace_.registry();
    if (name.empty()) {
        open(workspace_.game(), PageKind::Welcome);
    } else if (const Game* game = registry.find_game(name)) {
        open(*game, PageKind::Overview);
    } else {
        update_error_banner(
            "app.complaint.link"_t,
            read_calculator(name, registry).map([this](const Calculator* found) { open(*found); }));
    }
}

void Session::paste(Pasted pasted) {
    const std::string_view text = pasted.text;
    const auto link = read_link(text);
    const std::string_view start = trim(text).substr(0, limits::field_bytes);
    const auto own = read_own_address(text);
    const bool is_one_word = start.find_first_of(" \t\n") == std::string_view::npos;
    const bool is_damaged = start.starts_with(host_->base_url() + '#') ||
                            (!link && link.error().message.text == "link.cut_short"_t);
    if (link && !own && is_calculator(text_of(member(*link, "calculator")), workspace_.registry())) {
        visit(*link);
    } else if ((own && is_page(*own, workspace_.registry())) || (is_damaged && is_one_word)) {
        open_link(text); // This reports what is wrong with a link
    } else if (is_export(text) || start.starts_with(R"({"vzorce")")) {
        // Undoing an import needs the examples of every game that it touches.
        with_games(all_games(workspace_.registry()),
                   [this, exported = std::string(text)] { import_state(exported); });
    } else if (!trim(text).empty() || !pasted.html.empty()) {
        pastes_.add(std::move(pasted));
    }
}

void Session::drop(std::vector<DroppedFile> files) {
    const auto is_empty = [](const DroppedFile& file) { return trim(file.content).empty(); };
    const auto is_too_large = [](const DroppedFile& file) {
        return file.content.size() > limits::paste_bytes;
    };
    if (files.empty() || !workspace_.game().dataset_calculator || calculator().paste_box != nullptr) {
        paste_files(std::move(files));
    } else if (const auto empty = std::ranges::find_if(files, is_empty); empty != files.end()) {
        show_error({{}, {"app.complaint.files"_t, {empty->name, "app.error.read_file"_t}}});
    } else if (const auto large = std::ranges::find_if(files, is_too_large); large != files.end()) {
        show_error({{}, {"app.complaint.files"_t, {large->name, too_large_to_paste()}}});
    } else {
        dataset_.add(std::move(files));
    }
}

void Session::paste_files(std::vector<DroppedFile> files) {
    for (bool follows = false; DroppedFile& file : files) {
        if (trim(file.content).empty()) {
            show_error({{}, "app.error.read_file"_t});
        } else {
            paste({.text = std::move(file.content), .file = std::move(file.name), .follows = follows});
        }
        follows = true;
    }
}

bool Session::is_paste_box(std::string_view id) const {
    const PasteBox* box = calculator().paste_box;
    return box != nullptr && box->keeps_facts() && id == std::string("in.").append(box->input->name);
}

void Session::import_state(std::string_view text) {
    const Documents before = workspace_.store().documents();
    const auto imported = workspace_.import_documents(text);
    update_error_banner("app.complaint.import"_t, imported);
    if (imported) {
        const bool any_new = workspace_.store().documents() != before;
        if (workspace_.kind() == PageKind::Welcome) {
            open(workspace_.game(), PageKind::Overview);
        }
        confirm_edit(any_new ? "app.toast.imported"_t : "app.toast.nothing_new"_t, "app.toast.not_stored"_t);
    }
}

Result<void> Session::take_paste(const Calculator& calculator, std::string_view text, bool follows) {
    const bool is_open = page_name() == calculator.id.name && !workspace_.visiting();
    return workspace_.paste(calculator, text, follows).map([&](const std::vector<Message>& remarks) {
        new_page_ = new_page_ || !is_open;
        loading_ = false;
        ui_state_.listed_game = nullptr;
        ui_state_.paste_draft.reset();
        close_dialog();
        for (const Message& remark : remarks) {
            ui_state_.paste_remarks.push_back(translate(remark));
        }
        changed_ = true;
    });
}

} // namespace vzorce::app
