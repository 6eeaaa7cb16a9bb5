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

/// Rolls two dice from one random word, each from its own half. The bias of each face is below 2^-32.
class Dice {
public:
    /// Up to here the bias is negligible beside a face's chance.
    static constexpr std::uint32_t max_faces = 1U << 16;

    explicit constexpr Dice(Random& random) : word_(random.bits()) {}

    /// Returns a number from 0 to `faces` - 1. `faces` must not exceed max_faces.
    [[nodiscard]] constexpr std::uint32_t first(std::uint32_t faces) const {
        return static_cast<std::uint32_t>(((word_ >> 32) * faces) >> 32);
    }

    /// What the first die leaves unused of its half: a fraction in units of 2^-32, independent of its face.
    [[nodiscard]] constexpr std::uint32_t rest_of_first(std::uint32_t faces) const {
        return static_cast<std::uint32_t>((word_ >> 32) * faces);
    }

    /// The second die may have any number of faces. Its cumulative distribution is accurate to 2^-32.
    [[nodiscard]] constexpr std::uint32_t second(std::uint32_t faces) const {
        return static_cast<std::uint32_t>(((word_ & 0xffffffff) * faces) >> 32);
    }

private:
    std::uint64_t word_;
};

} // namespace vzorce
