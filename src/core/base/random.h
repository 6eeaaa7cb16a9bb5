// Seeded random bits that are the same on every platform.
#pragma once

#include <bit>
#include <cstdint>

namespace vzorce {

/// Mark Overton's RomuDuoJr generator, chosen because WebAssembly has all three of its operations. Its author
/// found it good for 2^51 bytes per sequence.
class Random {
public:
    /// Each pair of a seed and a stream gives a sequence of its own.
    explicit constexpr Random(std::uint64_t seed, std::uint64_t stream = 0)
        : x_(scramble(seed)), y_(scramble(x_ + stream)) {
        x_ = scramble(x_ ^ y_) | 1; // An all-zero state would stay zero
    }

    constexpr std::uint64_t bits() {
        const std::uint64_t result = x_;
        x_ = 15241094284759029579U * y_;
        y_ = std::rotl(y_ - result, 27);
        return result;
    }

    /// Returns a number strictly between 0 and 1.
    constexpr double uniform() {
        return static_cast<double>(static_cast<std::int64_t>(bits() >> 11) | 1) * 0x1p-53;
    }

    /// Returns a number from 0 to `count` - 1, with a bias below 2^-64.
    constexpr std::uint32_t below(std::uint32_t count) {
        const std::uint64_t word = bits();
        const std::uint64_t carry = ((word & 0xffffffff) * count) >> 32;
        return static_cast<std::uint32_t>(((word >> 32) * count + carry) >> 32);
    }

private:
    /// One step of SplitMix64, which decorrelates neighbouring seeds.
    static constexpr std::uint64_t scramble(std::uint64_t word) {
        word += 0x9e3779b97f4a7c15;
        word = (word ^ (word >> 30)) * 0xbf58476d1ce4e5b9;
        word = (word ^ (word >> 27)) * 0x94d049bb133111eb;
        return word ^ (word >> 31);
    }

    std::uint64_t x_;
    std::uint64_t y_;
};

/// Rolls several dice from one random word, as the digits of a mixed-radix fraction. The bias of each
/// combination of faces is below 2^-48.
class Dice {
public:
    static constexpr std::uint32_t max_faces = 1U << 16;

    explicit constexpr Dice(Random& random) : fraction_(random.bits() >> (64 - precision)) {}

    /// Returns a number from 0 to `faces` - 1. `faces` must not exceed max_faces.
    constexpr std::uint32_t roll(std::uint32_t faces) {
        const std::uint64_t product = fraction_ * faces;
        fraction_ = product & ((std::uint64_t{1} << precision) - 1);
        return static_cast<std::uint32_t>(product >> precision);
    }

    /// The last die may have any number of faces. Its cumulative distribution is accurate to 2^-32.
    [[nodiscard]] constexpr std::uint32_t roll_last(std::uint32_t faces) const {
        return static_cast<std::uint32_t>(((fraction_ >> (precision - 32)) * faces) >> 32);
    }

private:
    static constexpr int precision = 48;

    std::uint64_t fraction_;
};

} // namespace vzorce
