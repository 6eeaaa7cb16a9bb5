#pragma once

#include "core/base/amount.h"

namespace vzorce::grepolis {

/// Finds the value that passes the test while the one below it fails. `failing` is taken to fail and
/// `passing` to pass, and neither is tried.
template <typename Test>
Amount first_where(Amount failing, Amount passing, const Test& passes) {
    while (passing - failing > 1) {
        const Amount middle = failing + (passing - failing) / 2;
        (passes(middle) ? passing : failing) = middle;
    }
    return passing;
}

} // namespace vzorce::grepolis
