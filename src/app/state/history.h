// The edits that can be undone and redone.
#pragma once

#include "app/state/store.h"
#include "core/calculator/calculator.h"

#include <string>
#include <vector>

namespace vzorce::app {

enum class PageKind : std::uint8_t { Calculator, Overview, Welcome };

/// What one tab has open. Unlike the saved state, it is not shared with other tabs.
struct TabState {
    PageKind kind = PageKind::Calculator;
    const Calculator* calculator = nullptr; ///< On the other kinds of page, the one that edits the account
    Json visit;
    Json accounts;   ///< The id of each game's open account
    Json selections; ///< By game and account: the record that each subject is about
};

struct Edit {
    std::vector<DocumentChange> changes;
    TabState before;
    TabState after;
};

class History {
public:
    /// Consecutive edits with the same non-empty `merge_key`, such as keystrokes in one field, become one
    /// edit.
    void record(Edit edit, std::string merge_key);
    /// Keeps the next edit from being merged into the last one.
    void stop_merging() { merge_key_.clear(); }

    [[nodiscard]] bool can_undo() const { return !undo_stack_.empty(); }
    [[nodiscard]] bool can_redo() const { return !redo_stack_.empty(); }
    /// Returns the edit to revert, or null if there is none.
    const Edit* undo() { return move_last(undo_stack_, redo_stack_); }
    /// Returns the edit to apply again, or null if there is none.
    const Edit* redo() { return move_last(redo_stack_, undo_stack_); }

private:
    const Edit* move_last(std::vector<Edit>& from, std::vector<Edit>& to);

    std::vector<Edit> undo_stack_;
    std::vector<Edit> redo_stack_;
    std::string merge_key_;
};

} // namespace vzorce::app
