#include "app/state/history.h"

#include "core/base/json_edit.h"

namespace vzorce::app {

namespace {

/// Leaves out what other tabs changed between the two edits.
void extend(Edit& earlier, Edit later) {
    for (DocumentChange& change : later.changes) {
        const auto same = std::ranges::find(earlier.changes, change.key, &DocumentChange::key);
        if (same == earlier.changes.end()) {
            earlier.changes.push_back(std::move(change));
        } else if (same->after == change.before) {
            same->after = std::move(change.after);
        } else {
            same->after = merge_changes(change.before, change.after, same->after);
        }
    }
    earlier.after = std::move(later.after);
}

} // namespace

void History::record(Edit edit, std::string merge_key) {
    constexpr std::size_t max_undos = 100;
    if (!merge_key.empty() && merge_key == merge_key_) {
        extend(undo_stack_.back(), std::move(edit));
    } else {
        if (!undo_stack_.empty()) { // Keep only the differences, as a document may hold a large paste
            for (DocumentChange& change : undo_stack_.back().changes) {
                drop_common(change.before, change.after);
            }
        }
        undo_stack_.push_back(std::move(edit));
    }
    if (undo_stack_.size() > max_undos) {
        undo_stack_.erase(undo_stack_.begin());
    }
    redo_stack_.clear();
    merge_key_ = std::move(merge_key);
}

const Edit* History::move_last(std::vector<Edit>& from, std::vector<Edit>& to) {
    if (from.empty()) {
        return nullptr;
    }
    stop_merging();
    to.push_back(std::move(from.back()));
    from.pop_back();
    return &to.back();
}

} // namespace vzorce::app
