// The edits that can be undone and redone.
#pragma once

#include "core/base/json.h"
#include "core/calculator/calculator.h"

#include <string>
#include <vector>

namespace vzorce::app {

/// What one tab shows. Other tabs share the saved state, but not this.
struct Position {
    const Calculator* calculator = nullptr;
    Json visit;
    Json profiles; ///< Each game's active one
};

struct Snapshot {
    Json state;
    Position position;
};

struct Edit {
    Snapshot before;
    Snapshot after;
};

class History {
public:
    /// Edits that follow each other with the same subject, such as the keys typed in one field, become one.
    void record(Edit edit, std::string subject);
    /// The next edit stands alone, whatever its subject.
    void end_subject() { subject_.clear(); }

    [[nodiscard]] bool can_undo() const { return !done_.empty(); }
    [[nodiscard]] bool can_redo() const { return !undone_.empty(); }
    /// The edit to take back, or null.
    const Edit* undo() { return move_last(done_, undone_); }
    /// The edit to make again, or null.
    const Edit* redo() { return move_last(undone_, done_); }

private:
    const Edit* move_last(std::vector<Edit>& from, std::vector<Edit>& to);

    std::vector<Edit> done_;
    std::vector<Edit> undone_;
    std::string subject_;
};

} // namespace vzorce::app
