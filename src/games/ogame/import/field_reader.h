// Reads what a report says above its sections: the time, the player, the resources, the loot and the totals.
#pragma once

#include "games/ogame/import/report.h"
#include "games/ogame/import/token_view.h"

#include <cstddef>
#include <optional>
#include <vector>

namespace vzorce::ogame {

/// The first value of each field is kept. After the resources a report has only labelled numbers, so any
/// other word ends the fields. This stops chat below a report from supplying a missing field.
class FieldReader {
public:
    /// `classic` says that the title was a classic report's.
    FieldReader(TokenView view, bool classic, Report& report)
        : view_(view), report_(&report), classic_(classic) {}

    /// Pasted fields can run together, so a field with a colon is also accepted inside a sentence.
    NextIndex read(std::size_t index, bool in_sentence);
    /// The one field that may also follow the sections.
    NextIndex read_counter_espionage(std::size_t index);
    /// Must be called for each token that nothing was read from.
    void skip(std::size_t index);

    [[nodiscard]] bool classic() const { return classic_; }
    [[nodiscard]] bool labelled() const { return labelled_; }
    [[nodiscard]] bool has_resources() const { return labelled_ || bare_; }
    /// Whether a second list of resources begins here. It belongs to another message, whose title was not
    /// copied.
    [[nodiscard]] bool repeats(std::size_t index) const;

private:
    [[nodiscard]] bool past_resources() const { return bare_ || report_->resources.deuterium; }
    [[nodiscard]] bool labels_number(std::size_t index) const;
    [[nodiscard]] bool opens_chat(std::size_t label, std::size_t value) const;

    NextIndex read_time(std::size_t index);
    NextIndex read_labelled(std::size_t label, std::size_t value);
    NextIndex read_modern(Term label, std::size_t value);
    NextIndex read_player(std::size_t begin);
    NextIndex read_class(std::size_t value);
    NextIndex read_resource(std::size_t label, std::size_t value, std::optional<ReportedAmount>& field);
    NextIndex read_total(std::size_t value, std::optional<ReportedAmount>& field);
    NextIndex read_percent(std::size_t value, std::optional<double>& field);
    NextIndex skip_run_together(std::size_t index);
    NextIndex read_bare_resources(std::size_t index);
    [[nodiscard]] std::vector<ParsedNumber> bare_numbers(std::size_t index, bool spaced) const;

    TokenView view_;
    Report* report_;
    bool classic_;
    bool labelled_ = false; ///< The resources came with their names
    bool bare_ = false;     ///< The resources came as numbers without names
    bool ended_ = false;
};

} // namespace vzorce::ogame
