// A plural rule in the syntax of Unicode's CLDR, which lists them for every language:
//
//     v = 0 and i % 10 = 2..4 and i % 100 != 12..14
//
// `n` is the number without its sign, `i` its whole part, and `v` is 0 for a whole number and else 1.
#pragma once

#include "core/base/error.h"

#include <string_view>
#include <utility>
#include <vector>

namespace vzorce {

class PluralRule {
public:
    static Result<PluralRule> parse(std::string_view rule);

    [[nodiscard]] bool matches(double number) const;

private:
    /// One comparison, such as `i % 100 != 12..14`.
    struct Relation {
        bool follows_or = false;
        char operand = 'n';
        int modulus = 0; ///< 0 for none
        bool negated = false;
        std::vector<std::pair<int, int>> ranges;

        [[nodiscard]] bool holds(double number) const;
    };

    std::vector<Relation> relations_;
};

} // namespace vzorce
