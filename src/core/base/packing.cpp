#include "core/base/packing.h"

#include <stb_image.h>

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstdlib>
#include <span>
#include <vector>

// stb_image_write.h defines this, but does not declare it.
extern "C" unsigned char* stbi_zlib_compress(unsigned char* data, int size, int* packed_size, int quality);

namespace vzorce {
namespace {

using Bytes = std::vector<unsigned char>;

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.";
constexpr unsigned bits_per_digit = 6;
constexpr unsigned bits_per_byte = 8;

/// A packed text is padded to at least this share of the plain one, so a short link cannot cause much work.
constexpr std::size_t max_packing_ratio = 50;

std::string to_base64(std::span<const unsigned char> bytes) {
    std::string text;
    unsigned bits = 0;
    unsigned count = 0;
    for (const unsigned char byte : bytes) {
        bits = bits << bits_per_byte | byte;
        for (count += bits_per_byte; count >= bits_per_digit; count -= bits_per_digit) {
            text += base64_digits[(bits >> (count - bits_per_digit)) % base64_digits.size()];
        }
    }
    // The last digit is filled up with zeros, which makes it a letter or a number.
    return text + base64_digits[(bits << (bits_per_digit - count)) % base64_digits.size()];
}

/// Stops at the first character that is no digit.
Bytes from_base64(std::string_view text) {
    Bytes bytes;
    unsigned bits = 0;
    unsigned count = 0;
    for (const char digit : text.substr(0, text.find_first_not_of(base64_digits))) {
        bits = bits << bits_per_digit | static_cast<unsigned>(base64_digits.find(digit));
        count += bits_per_digit;
        if (count >= bits_per_byte) {
            count -= bits_per_byte;
            bytes.push_back(static_cast<unsigned char>(bits >> count));
        }
    }
    return bytes;
}

/// The Adler-32 sum that ends a zlib stream. stb writes it, but does not check it.
std::array<unsigned char, 4> checksum_of(std::string_view text) {
    constexpr std::uint32_t modulus = 65'521;
    std::uint32_t low = 1;
    std::uint32_t high = 0;
    for (const char character : text) {
        low = (low + static_cast<unsigned char>(character)) % modulus;
        high = (high + low) % modulus;
    }
    const auto byte = [](std::uint32_t bits) { return static_cast<unsigned char>(bits); };
    return {byte(high >> bits_per_byte), byte(high), byte(low >> bits_per_byte), byte(low)};
}

} // namespace

std::string pack(std::string_view text) {
    constexpr int matches_to_try = 32;
    Bytes plain(text.begin(), text.end());
    int size = 0;
    unsigned char* bytes =
        stbi_zlib_compress(plain.data(), static_cast<int>(plain.size()), &size, matches_to_try);
    std::string packed = to_base64({bytes, static_cast<std::size_t>(size)});
    std::free(bytes);
    packed.resize(std::max(packed.size(), text.size() / max_packing_ratio + 1), base64_digits.front());
    return packed;
}

std::optional<std::string> unpack(std::string_view packed, std::size_t max_bytes) {
    const Bytes bytes = from_base64(packed);
    if (bytes.empty()) {
        return std::nullopt;
    }
    std::string text(std::min(max_bytes, packed.size() * max_packing_ratio), '\0');
    const int size =
        stbi_zlib_decode_buffer(text.data(), static_cast<int>(text.size()),
                                reinterpret_cast<const char*>(bytes.data()), static_cast<int>(bytes.size()));
    if (size < 0) {
        return std::nullopt;
    }
    text.resize(static_cast<std::size_t>(size));
    // stb does not say where the stream ended, and padding may follow it.
    if (std::ranges::search(bytes, checksum_of(text)).empty()) {
        return std::nullopt;
    }
    return text;
}

} // namespace vzorce
