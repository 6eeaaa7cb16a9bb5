// Reads a report's ships, defence, buildings and research.
#pragma once

#include "games/ogame/import/cursor.h"
#include "games/ogame/import/report.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace vzorce::ogame {

class SectionReader {
public:
    SectionReader(Cursor cursor, Report& report) : at_(cursor), report_(&report) {}

    /// Reads a heading, or a name with its count.
    Next read(std::size_t index, bool in_sentence, bool classic);

    [[nodiscard]] bool begun() const { return depth_ || in_lifeforms_; }

    /// Call this when more of the report follows, which shows that the unconfirmed entries belong to it.
    void confirm();
    /// Call this at the end of the report. It discards the unconfirmed entries as chat, and returns how many
    /// of the last reads that undoes.
    std::size_t drop_doubtful();

private:
    [[nodiscard]] bool is_chat(std::size_t heading) const;
    [[nodiscard]] bool may_stand_alone(std::size_t index, bool classic) const;
    Next read_heading(std::size_t index, bool classic);
    Next read_entry(std::size_t index);
    bool take(int item, Amount count);
    Counts& reveal(Depth depth);

    Cursor at_;
    Report* report_;
    std::optional<Depth> depth_;
    bool in_lifeforms_ = false;
    std::size_t last_item_end_ = 0;
    /// The last lines that only look like entries. Chat after a report can also end in a number.
    std::vector<Run> doubtful_;
    /// Whether the only evidence of any section is one heading or entry, which could also be chat.
    bool lone_ = false;
};

} // namespace vzorce::ogame
