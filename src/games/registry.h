#pragma once

#include "core/calculator/calculator.h"

namespace vzorce {

/// Every game of the product.
const Registry& registry();

} // namespace vzorce
