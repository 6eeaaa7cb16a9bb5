// Puts an answer into a sentence.
#pragma once

#include "app/session.h"

#include <optional>

namespace vzorce::app {

/// Empty if none of the calculator's verdicts fits the answer.
std::optional<Node> build_verdict(const Session& state, const Calculator& calculator, const Inputs& inputs,
                                  const Answer& answer);

} // namespace vzorce::app
