// Exact fractions, so that rounding acts on a formula's true value and not on a double's error.
#pragma once

#include "core/base/amount.h"

#include <compare>
#include <concepts>
#include <memory>

namespace vzorce {

/// An operation takes a few nanoseconds while the numerator and denominator fit 64 bits. Larger ones are
/// stored on the heap.
class Rational {
public:
    Rational() = default;
    template <std::integral T>
    Rational(T whole) : numerator_(static_cast<Amount>(whole)) {} // NOLINT(*-explicit-*): as int to double
    Rational(Amount numerator, Amount denominator);

    friend Rational operator+(const Rational& a, const Rational& b);
    friend Rational operator-(const Rational& a, const Rational& b);
    friend Rational operator*(const Rational& a, const Rational& b);
    /// The divisor must not be 0.
    friend Rational operator/(const Rational& a, const Rational& b);
    friend std::strong_ordering operator<=>(const Rational& a, const Rational& b);
    friend bool operator==(const Rational& a, const Rational& b) { return std::is_eq(a <=> b); }

    Rational operator-() const { return 0 - *this; }
    Rational& operator+=(const Rational& other) { return *this = *this + other; }
    Rational& operator-=(const Rational& other) { return *this = *this - other; }
    Rational& operator*=(const Rational& other) { return *this = *this * other; }

    friend Amount floor(const Rational& value);
    friend double to_double(const Rational& value);

private:
    struct Big;

    explicit Rational(std::shared_ptr<const Big> big) : big_(std::move(big)) {}
    [[nodiscard]] std::shared_ptr<const Big> as_big() const;

    Amount numerator_ = 0;
    Amount denominator_ = 1;         ///< Always positive
    std::shared_ptr<const Big> big_; ///< Replaces the two members above when it is set
};

/// Returns the decimal that `value` is written as: exact(1.1) is 11/10. The value must be finite.
Rational exact(double value);

/// percent(25) is 1/4.
Rational percent(const Rational& value);

Rational power(Rational base, Amount exponent);

/// Returns the nearest double, or one of its neighbours.
double to_double(const Rational& value);

// Each of these gives `saturated`, with the value's sign, where the result does not fit.
Amount floor(const Rational& value);
Amount ceil(const Rational& value);
/// Rounds halves up.
Amount round(const Rational& value);
/// The value must not be negative.
Amount floor_sqrt(const Rational& value);

} // namespace vzorce
