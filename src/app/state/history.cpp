#include "app/state/history.h"

#include "app/state/json_edit.h"

namespace vzorce::app {

void History::record(Edit edit, std::string merge_key) {
    constexpr std::size_t max_undos = 100;
    if (!merge_key.empty() && merge_key == merge_key_ &&
        undo_stack_.back().after.state == edit.before.state) {
        undo_stack_.back().after = std::move(edit.after);
    } else {
        if (!undo_stack_.empty()) { // Keep only the differences, as the state may hold large pastes
            drop_common(undo_stack_.back().before.state, undo_stack_.back().after.state);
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
