#include "core/base/packing.h"

#include <zlib.h>

#include <algorithm>
#include <array>
#include <vector>

namespace vzorce {
namespace {

using Bytes = std::vector<Bytef>;

constexpr std::string_view base64_digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.";
constexpr unsigned bits_per_digit = 6;
constexpr unsigned bits_per_byte = 8;

/// A packed text is padded to at least this share of the plain one, so a short link cannot cause much work.
constexpr std::size_t max_packing_ratio = 50;

std::string to_base64(const Bytes& bytes) {
    std::string text;
    unsigned bits = 0;
    unsigned count = 0;
    for (const Bytef byte : bytes) {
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
            bytes.push_back(static_cast<Bytef>(bits >> count));
        }
    }
    return bytes;
}

/// Runs `deflate` or `inflate` over all of the input. Returns nothing if it fails or writes too much.
std::optional<Bytes> run_stream(z_stream& stream, int (*step)(z_stream*, int), int flush, const Bytes& input,
                                std::size_t max_bytes) {
    stream.next_in = input.data();
    stream.avail_in = static_cast<uInt>(input.size());
    Bytes output;
    std::array<Bytef, 4096> chunk{};
    int status = Z_OK;
    while (status == Z_OK && output.size() <= max_bytes) {
        stream.next_out = chunk.data();
        stream.avail_out = chunk.size();
        status = step(&stream, flush);
        output.insert(output.end(), chunk.begin(), chunk.end() - stream.avail_out);
    }
    return status == Z_STREAM_END && output.size() <= max_bytes ? std::optional(std::move(output)) : std::nullopt;
}

} // namespace

std::string pack(std::string_view text) {
    z_stream stream{};
    deflateInit(&stream, Z_DEFAULT_COMPRESSION);
    const auto bytes = run_stream(stream, deflate, Z_FINISH, {text.begin(), text.end()}, Bytes().max_size());
    deflateEnd(&stream);
    std::string packed = to_base64(bytes.value_or(Bytes()));
    packed.resize(std::max(packed.size(), text.size() / max_packing_ratio + 1), base64_digits.front());
    return packed;
}

std::optional<std::string> unpack(std::string_view packed, std::size_t max_bytes) {
    z_stream stream{};
    inflateInit(&stream);
    const auto bytes = run_stream(stream, inflate, Z_NO_FLUSH, from_base64(packed),
                                  std::min(max_bytes, packed.size() * max_packing_ratio));
    inflateEnd(&stream);
    return bytes ? std::optional(std::string(bytes->begin(), bytes->end())) : std::nullopt;
}

} // namespace vzorce
