// Whole amounts, with arithmetic that sticks at the ends of the range instead of wrapping.
#pragma once

#include <concepts>
#include <cstdint>
#include <limits>

namespace vzorce {

using Amount = std::int64_t;

// Factors for rates, such as production per hour. A duration is a Seconds, from core/base/duration.h.
inline constexpr Amount seconds_per_minute = 60;
inline constexpr Amount seconds_per_hour = 60 * seconds_per_minute;
inline constexpr Amount seconds_per_day = 24 * seconds_per_hour;

/// The largest whole number that JavaScript holds. A larger input or result is refused.
inline constexpr Amount max_amount = (Amount{1} << 53) - 1;

/// What an overflow turns into. It lies far above max_amount, so an Answer refuses it.
inline constexpr Amount saturated = std::numeric_limits<Amount>::max();

/// NaN does not.
template <typename Number>
    requires std::same_as<Number, Amount> || std::same_as<Number, double>
constexpr bool fits(Number number) {
    return -static_cast<Number>(max_amount) <= number && number <= static_cast<Number>(max_amount);
}

constexpr Amount saturating_add(Amount a, Amount b) {
    Amount sum = 0;
    if (__builtin_add_overflow(a, b, &sum)) {
        return a < 0 ? -saturated : saturated;
    }
    return sum;
}

constexpr Amount saturating_multiply(Amount a, Amount b) {
    Amount product = 0;
    if (__builtin_mul_overflow(a, b, &product)) {
        return (a < 0) != (b < 0) ? -saturated : saturated;
    }
    return product;
}

/// For a dividend of 0 or more and a divisor above 0.
constexpr Amount divide_up(Amount dividend, Amount divisor) {
    return dividend / divisor + (dividend % divisor != 0 ? 1 : 0);
}

} // namespace vzorce
