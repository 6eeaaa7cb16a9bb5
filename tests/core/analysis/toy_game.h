// Small calculators whose answers can be worked out by hand, for the tests of sweeps and solves.
#pragma once

#include "core/base/json.h"
#include "core/calculator/calculator.h"

#include <string_view>

namespace vzorce::test {

/// toy.line: y = slope × x + offset.
/// toy.curve: y is one of several shapes of the whole `n`, which is required.
/// toy.army: sums over records, maps and lists.
/// toy.slow: y = 0 + 1 + ... + n, as a job of one slice a term.
const Registry& toy_registry();

/// The answer to a scenario's text, from the toy calculators.
Json evaluate(std::string_view scenario);

} // namespace vzorce::test
