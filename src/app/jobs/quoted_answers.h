// The answers of other pages that an overview quotes.
#pragma once

#include "core/base/json.h"
#include "core/calculator/calculator.h"

#include <map>

namespace vzorce::app {

struct QuotedAnswer {
    Json scenario;
    SharedDataset dataset;
    Inputs inputs;
    Answer answer{};  ///< It may be a refusal
    int revision = 0; ///< Of the page that last quoted it
};

/// Answers on this thread, and only when a scenario has changed.
class QuotedAnswers {
public:
    /// The calculator must be a quick one.
    const QuotedAnswer& get(const Calculator& calculator, Json scenario, const SharedDataset& dataset,
                            int revision);
    /// Null unless this revision of the page has quoted the calculator already.
    [[nodiscard]] const QuotedAnswer* find(const Calculator& calculator, int revision) const;

private:
    std::map<const Calculator*, QuotedAnswer> answers_;
};

} // namespace vzorce::app
