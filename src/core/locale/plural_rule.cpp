#include "core/locale/plural_rule.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <cmath>

namespace vzorce {
namespace {

/// Reads "1,5..7". It is empty if the text is no such list.
std::vector<std::pair<int, int>> read_ranges(std::string_view list) {
    std::vector<std::pair<int, int>> ranges;
    for (const std::string_view range : split(list, ',')) {
        const std::size_t dots = range.find("..");
        const auto low = read_digits(range.substr(0, dots));
        const auto high = dots == std::string_view::npos ? low : read_digits(range.substr(dots + 2));
        if (!low || !high) {
            return {};
        }
        ranges.emplace_back(*low, *high);
    }
    return ranges;
}

} // namespace

Result<PluralRule> PluralRule::parse(std::string_view rule) {
    const std::vector<std::string_view> tokens = split(rule, ' ');
    auto next = tokens.begin();
    const auto take = [&] { return next != tokens.end() ? *next++ : std::string_view(); };

    PluralRule parsed;
    for (std::string_view joiner = "or"; joiner == "or" || joiner == "and";) {
        Relation& relation = parsed.relations_.emplace_back(Relation{.follows_or = joiner == "or"});
        const std::string_view operand = take();
        std::string_view sign = take();
        const bool has_modulus = sign == "%";
        if (has_modulus) {
            relation.modulus = read_digits(take()).value_or(0);
            sign = take();
        }
        relation.negated = sign == "!=";
        relation.ranges = read_ranges(take());
        const bool known_operand = operand == "n" || operand == "i" || operand == "v";
        if (!known_operand || (has_modulus && relation.modulus == 0) || (sign != "=" && sign != "!=") ||
            relation.ranges.empty()) {
            break;
        }
        relation.operand = operand.front();
        if (next == tokens.end()) {
            return parsed;
        }
        joiner = take();
    }
    return fail({"core.error.plural_rule"_t, {std::string(rule)}});
}

bool PluralRule::Relation::holds(double number) const {
    double value = std::abs(number);
    if (operand == 'i') {
        value = std::floor(value);
    } else if (operand == 'v') {
        value = value == std::floor(value) ? 0 : 1;
    }
    if (modulus > 0) {
        value = std::fmod(value, modulus);
    }
    // A range holds whole numbers only.
    const bool listed = value == std::floor(value) && std::ranges::any_of(ranges, [value](const auto& range) {
                            return range.first <= value && value <= range.second;
                        });
    return listed != negated;
}

bool PluralRule::matches(double number) const {
    bool all_hold = false;
    for (const Relation& relation : relations_) {
        if (relation.follows_or && all_hold) {
            return true;
        }
        all_hold = (relation.follows_or || all_hold) && relation.holds(number);
    }
    return all_hold;
}

} // namespace vzorce
