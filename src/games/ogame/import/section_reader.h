// Reads a report's ships, defence, buildings and research.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/import/report.h"
#include "games/ogame/import/token_view.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace vzorce::ogame {

class SectionReader {
public:
    SectionReader(TokenView view, Report& report) : view_(view), report_(&report) {}

    /// Reads a heading, or a name with its count.
    NextIndex read(std::size_t index, bool in_sentence, bool classic);

    [[nodiscard]] bool begun() const { return depth_ || in_lifeforms_; }

    /// Call this when more of the report follows, which shows that the unconfirmed entries belong to it.
    void confirm();
    /// Call this at the end of the report. It discards the unconfirmed entries as chat, and returns how many
    /// of the last reads that undoes.
    std::size_t drop_unconfirmed();

private:
    [[nodiscard]] bool is_chat(std::size_t heading) const;
    [[nodiscard]] bool is_strong_evidence(std::size_t index, bool classic) const;
    NextIndex read_heading(std::size_t index, bool classic);
    NextIndex read_entry(std::size_t index);
    bool add_if_plausible(ItemId item, Amount count);
    Counts& mark_seen(ReportSection depth);

    TokenView view_;
    Report* report_;
    std::optional<ReportSection> depth_;
    bool in_lifeforms_ = false;
    std::size_t last_item_end_ = 0;
    /// The last lines that only look like entries. Chat after a report can also end in a number.
    std::vector<TokenRange> unconfirmed_;
    /// Whether the only evidence of any section is one heading or entry, which could also be chat.
    bool weak_evidence_ = false;
};

} // namespace vzorce::ogame
