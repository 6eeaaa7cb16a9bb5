#include "app/paste_queue.h"

#include "app/parts.h"
#include "app/session.h"
#include "core/base/limits.h"

#include <algorithm>
#include <functional>

namespace vzorce::app {
namespace {

/// A reading that is quicker than this goes unmentioned.
constexpr int quiet_reading_ms = 300;
constexpr std::size_t bytes_per_megabyte = 1'000'000;

const Calculator* paste_calculator_of(const Game& game, const Registry& registry) {
    return game.paste_calculator ? registry.find(game.paste_calculator->name) : nullptr;
}

bool keeps_facts(const Calculator* calculator) {
    return calculator != nullptr && calculator->paste_box != nullptr && calculator->paste_box->keeps_facts();
}

/// A box that keeps facts knows its formats from all others, so it is tried from any game. One that keeps
/// text takes almost anything, so it comes last, and only in its own game.
std::vector<const Calculator*> candidates_in(const Workspace& workspace) {
    const Registry& registry = workspace.registry();
    std::vector<const Calculator*> candidates{&workspace.calculator()};
    for (const Game* game : registry.games) {
        candidates.push_back(paste_calculator_of(*game, registry));
    }
    std::erase_if(candidates, std::not_fn(keeps_facts));
    if (const Calculator* own = paste_calculator_of(workspace.game(), registry);
        own != nullptr && !keeps_facts(own)) {
        candidates.push_back(own);
    }
    return candidates;
}

} // namespace

Message too_large_to_paste() {
    return {"app.error.paste_too_large"_t, {limits::paste_bytes / bytes_per_megabyte}};
}

void PasteQueue::add(Pasted pasted) {
    waiting_.push_back(std::move(pasted));
    if (waiting_.size() == 1) {
        load_games();
    }
}

void PasteQueue::load_games() {
    const Pasted& pasted = waiting_.front();
    if (!pasted.follows) {
        session_->ui_state().error_banner.clear();
        session_->ui_state().paste_remarks.clear();
    }
    if (std::max(pasted.text.size(), pasted.html.size()) > limits::paste_bytes) {
        finish(fail(too_large_to_paste()));
        return;
    }
    const Workspace& workspace = session_->workspace();
    const bool has_reader = keeps_facts(paste_calculator_of(workspace.game(), workspace.registry()));
    const int number = ++serial_;
    session_->host().load_parts(
        {has_reader ? std::vector<std::string_view>() : all_games(workspace.registry()),
         session_->language()},
        [this](const Result<void>& loaded) { loaded ? load_converter() : finish(loaded); });
    if (busy() && number == serial_) {
        session_->host().set_timeout(quiet_reading_ms, [this, number] {
            if (busy() && number == serial_) {
                session_->show_progress({"app.reading"_t, {waiting_.size()}});
            }
        });
    }
}

void PasteQueue::load_converter() {
    candidates_ = candidates_in(session_->workspace());
    html_error_.reset();
    session_->host().load_parts(
        parts_for(*candidates_.front(), session_->language()),
        [this](const Result<void>& loaded) { loaded ? convert_html() : finish(loaded); });
}

/// The HTML counts only if it is the game's own. Any other page reads better as the text that the browser
/// made of it.
void PasteQueue::convert_html() {
    if (waiting_.front().html.empty()) {
        convert_text();
        return;
    }
    session_->host().convert(candidates_.front()->paste_box->converter, waiting_.front().html,
                             [this](const Result<std::string>& converted) {
                                 if (converted && is_facts(*converted)) {
                                     read(converted);
                                     return;
                                 }
                                 html_error_ = converted ? std::nullopt : std::optional(converted.error());
                                 convert_text();
                             });
}

void PasteQueue::convert_text() {
    session_->host().convert(candidates_.front()->paste_box->converter, waiting_.front().text,
                             [this](const Result<std::string>& converted) { read(converted); });
}

void PasteQueue::read(const Result<std::string>& converted) {
    const Pasted& pasted = waiting_.front();
    Error error;
    for (const Calculator* candidate : candidates_) {
        const Result<std::string> text =
            keeps_facts(candidate) ? converted : Result<std::string>(pasted.text);
        const Result<void> taken = text.and_then([&](const std::string& words) {
            return session_->take_paste(*candidate, words, pasted.follows);
        });
        // An error that names the input says that the text was for this calculator.
        if (taken || !taken.error().input.empty()) {
            finish(taken);
            return;
        }
        error = taken.error();
    }
    finish(fail(html_error_.value_or(error)));
}

void PasteQueue::finish(const Result<void>& outcome) {
    const std::string file = std::move(waiting_.front().file);
    waiting_.pop_front();
    if (!outcome) {
        const Message& reason = outcome.error().message;
        session_->show_error({{},
                              file.empty() ? Message("app.complaint.paste"_t, {reason})
                                           : Message("app.complaint.file"_t, {file, reason})});
    }
    session_->show_progress({});
    if (busy()) {
        load_games();
    } else if (outcome && session_->narrow()) {
        session_->focus("answer");
    }
}

} // namespace vzorce::app
