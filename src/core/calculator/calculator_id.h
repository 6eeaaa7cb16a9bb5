#pragma once

#include <string_view>

namespace vzorce {

/// A game declares one constant for each calculator. The declaration and the actions that open the calculator
/// share it, so a misspelt id does not compile.
struct CalculatorId {
    constexpr explicit CalculatorId(std::string_view id) : name(id) {}

    friend constexpr bool operator==(CalculatorId, CalculatorId) = default;

    std::string_view name; ///< "<game>.<calculator>", as scenarios and links write it
};

} // namespace vzorce
