#include "core/base/rational.h"

#include <tommath.h>

#include <cassert>
#include <cmath>
#include <cstdlib>
#include <numeric>
#include <utility>

namespace vzorce {
namespace {

/// libtommath fails only when memory runs out or on a division by zero.
void abort_on_error(mp_err status) {
    if (status != MP_OKAY) {
        std::abort();
    }
}

class BigInteger {
public:
    BigInteger() { abort_on_error(mp_init(&value_)); }
    explicit BigInteger(Amount value) { abort_on_error(mp_init_i64(&value_, value)); }
    BigInteger(const BigInteger&) = delete;
    BigInteger(BigInteger&& other) noexcept : value_(std::exchange(other.value_, {})) {}
    BigInteger& operator=(const BigInteger&) = delete;
    BigInteger& operator=(BigInteger&&) = delete;
    ~BigInteger() { mp_clear(&value_); }

    BigInteger operator+(const BigInteger& other) const { return apply(mp_add, other); }
    BigInteger operator-(const BigInteger& other) const { return apply(mp_sub, other); }
    BigInteger operator*(const BigInteger& other) const { return apply(mp_mul, other); }
    std::strong_ordering operator<=>(const BigInteger& other) const {
        return static_cast<int>(mp_cmp(&value_, &other.value_)) <=> 0;
    }

    BigInteger operator<<(int shift) const {
        BigInteger result;
        abort_on_error(mp_mul_2d(&value_, shift, &result.value_));
        return result;
    }

    [[nodiscard]] bool negative() const { return value_.sign == MP_NEG; }
    [[nodiscard]] int bits() const { return mp_count_bits(&value_); }

    /// The divisor must be positive.
    [[nodiscard]] Amount floor_divide(const BigInteger& divisor) const {
        BigInteger quotient;
        BigInteger remainder;
        abort_on_error(mp_div(&value_, &divisor.value_, &quotient.value_, &remainder.value_));
        if (quotient.bits() > 62) {
            return negative() ? -saturated : saturated;
        }
        return mp_get_i64(&quotient.value_) - (remainder.negative() ? 1 : 0);
    }

private:
    BigInteger apply(mp_err (*operation)(const mp_int*, const mp_int*, mp_int*),
                     const BigInteger& other) const {
        BigInteger result;
        abort_on_error(operation(&value_, &other.value_, &result.value_));
        return result;
    }

    mp_int value_{};
};

/// 64-bit arithmetic that remembers whether it overflowed.
class CheckedArithmetic {
public:
    /// WebAssembly checks a product by multiplying in 128 bits, which small factors can do without.
    Amount times(Amount a, Amount b) {
        return std::in_range<std::int32_t>(a) && std::in_range<std::int32_t>(b)
                   ? a * b
                   : check(saturating_multiply(a, b));
    }
    Amount plus(Amount a, Amount b) { return check(saturating_add(a, b)); }
    [[nodiscard]] bool in_range() const { return in_range_; }

private:
    Amount check(Amount result) {
        in_range_ = in_range_ && -saturated < result && result < saturated;
        return result;
    }

    bool in_range_ = true;
};

} // namespace

/// The fraction is not reduced: the games' formulas are short, so a gcd would cost more than it saves.
struct Rational::Big {
    Big(BigInteger top, BigInteger bottom) : numerator(std::move(top)), denominator(std::move(bottom)) {}

    static Rational make(BigInteger top, BigInteger bottom) {
        return Rational(std::make_shared<const Big>(std::move(top), std::move(bottom)));
    }

    BigInteger numerator;
    BigInteger denominator; ///< Always positive
};

Rational::Rational(Amount numerator, Amount denominator) : numerator_(numerator), denominator_(denominator) {
    assert(denominator != 0);
    if (denominator != 1) {
        const Amount common = std::gcd(numerator, denominator) * (denominator < 0 ? -1 : 1);
        numerator_ /= common;
        denominator_ /= common;
    }
}

std::shared_ptr<const Rational::Big> Rational::as_big() const {
    return big_ ? big_ : std::make_shared<const Big>(BigInteger(numerator_), BigInteger(denominator_));
}

Rational operator+(const Rational& a, const Rational& b) {
    if (!a.big_ && !b.big_) {
        CheckedArithmetic small;
        const Amount left = small.times(a.numerator_, b.denominator_);
        const Amount top = small.plus(left, small.times(b.numerator_, a.denominator_));
        const Amount bottom = small.times(a.denominator_, b.denominator_);
        if (small.in_range()) {
            return {top, bottom};
        }
    }
    const auto x = a.as_big();
    const auto y = b.as_big();
    return Rational::Big::make(x->numerator * y->denominator + y->numerator * x->denominator,
                               x->denominator * y->denominator);
}

Rational operator-(const Rational& a, const Rational& b) {
    return a + b * -1;
}

Rational operator*(const Rational& a, const Rational& b) {
    if (!a.big_ && !b.big_) {
        CheckedArithmetic small;
        const Amount top = small.times(a.numerator_, b.numerator_);
        const Amount bottom = small.times(a.denominator_, b.denominator_);
        if (small.in_range()) {
            return {top, bottom};
        }
    }
    const auto x = a.as_big();
    const auto y = b.as_big();
    return Rational::Big::make(x->numerator * y->numerator, x->denominator * y->denominator);
}

Rational operator/(const Rational& a, const Rational& b) {
    if (!b.big_) {
        return a * Rational(b.denominator_, b.numerator_);
    }
    const BigInteger sign(b.big_->numerator.negative() ? -1 : 1);
    return a * Rational::Big::make(b.big_->denominator * sign, b.big_->numerator * sign);
}

std::strong_ordering operator<=>(const Rational& a, const Rational& b) {
    if (!a.big_ && !b.big_) {
        CheckedArithmetic small;
        const Amount left = small.times(a.numerator_, b.denominator_);
        const Amount right = small.times(b.numerator_, a.denominator_);
        if (small.in_range()) {
            return left <=> right;
        }
    }
    const auto x = a.as_big();
    const auto y = b.as_big();
    return x->numerator * y->denominator <=> y->numerator * x->denominator;
}

Rational exact(double value) {
    assert(std::isfinite(value));
    constexpr Amount max_scale = 1'000'000'000'000'000;
    for (Amount scale = 1; scale <= max_scale; scale *= 10) {
        const double scaled = std::nearbyint(value * static_cast<double>(scale));
        if (fits(scaled) && scaled / static_cast<double>(scale) == value) {
            return {static_cast<Amount>(scaled), scale};
        }
    }
    // No short decimal gives this double, so its exact binary value is used.
    constexpr int mantissa_bits = 53;
    int exponent = 0;
    const double mantissa = std::ldexp(std::frexp(value, &exponent), mantissa_bits);
    return static_cast<Amount>(mantissa) * power(2, exponent - mantissa_bits);
}

Rational percent(const Rational& value) {
    return value / 100;
}

Rational power(Rational base, Amount exponent) {
    if (exponent < 0) {
        base = 1 / base;
        exponent = -exponent;
    }
    Rational result = exponent % 2 != 0 ? base : 1;
    while ((exponent /= 2) != 0) {
        base *= base;
        if (exponent % 2 != 0) {
            result *= base;
        }
    }
    return result;
}

double to_double(const Rational& value) {
    if (!value.big_) {
        return static_cast<double>(value.numerator_) / static_cast<double>(value.denominator_);
    }
    // The shift gives the quotient 60 or 61 bits, whatever the size of the terms.
    const BigInteger& top = value.big_->numerator;
    const BigInteger& bottom = value.big_->denominator;
    const int shift = 60 - (top.bits() - bottom.bits());
    const Amount quotient =
        shift >= 0 ? (top << shift).floor_divide(bottom) : top.floor_divide(bottom << -shift);
    return std::ldexp(static_cast<double>(quotient), -shift);
}

Amount floor(const Rational& value) {
    if (value.big_) {
        return value.big_->numerator.floor_divide(value.big_->denominator);
    }
    return value.numerator_ / value.denominator_ - (value.numerator_ % value.denominator_ < 0 ? 1 : 0);
}

Amount ceil(const Rational& value) {
    return -floor(-value);
}

Amount round(const Rational& value) {
    return floor(value + Rational(1, 2));
}

Amount floor_sqrt(const Rational& value) {
    const double estimate = std::sqrt(to_double(value));
    if (estimate > 2 * static_cast<double>(max_amount)) {
        return saturated;
    }
    auto root = static_cast<Amount>(estimate);
    while (Rational(root) * root > value) {
        --root;
    }
    while (Rational(root + 1) * (root + 1) <= value) {
        ++root;
    }
    return root;
}

} // namespace vzorce
