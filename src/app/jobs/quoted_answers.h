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
    Answer answer{}; ///< It may be a refusal
};

/// Answers on this thread, and only when a scenario has changed.
class QuotedAnswers {
public:
    /// The calculator must be a quick one.
    const QuotedAnswer& get(const Calculator& calculator, Json scenario, const SharedDataset& dataset);

private:
    std::map<const Calculator*, QuotedAnswer> answers_;
};

} // namespace vzorce::app
