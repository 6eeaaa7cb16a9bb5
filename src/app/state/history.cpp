#include "app/state/history.h"

#include "app/state/json_edit.h"

namespace vzorce::app {

void History::record(Edit edit, std::string subject) {
    constexpr std::size_t max_undos = 100;
    if (!subject.empty() && subject == subject_ && done_.back().after.state == edit.before.state) {
        done_.back().after = std::move(edit.after);
    } else {
        if (!done_.empty()) { // Or every edit would hold two copies of every paste
            drop_common(done_.back().before.state, done_.back().after.state);
        }
        done_.push_back(std::move(edit));
    }
    if (done_.size() > max_undos) {
        done_.erase(done_.begin());
    }
    undone_.clear();
    subject_ = std::move(subject);
}

const Edit* History::move_last(std::vector<Edit>& from, std::vector<Edit>& to) {
    if (from.empty()) {
        return nullptr;
    }
    end_subject();
    to.push_back(std::move(from.back()));
    from.pop_back();
    return &to.back();
}

} // namespace vzorce::app
