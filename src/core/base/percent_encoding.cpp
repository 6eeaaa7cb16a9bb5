#include "core/base/percent_encoding.h"

#include <charconv>

namespace vzorce {

bool is_alphanumeric(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

std::string percent_encode(std::string_view text, std::string_view allowed) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string escaped;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char c = text[index];
        const bool last = index + 1 == text.size();
        // Markdown leaves an underscore alone within a word.
        const bool joins_words = c == '_' && index > 0 && !last && is_alphanumeric(text[index - 1]) &&
                                 is_alphanumeric(text[index + 1]);
        if (is_alphanumeric(c) || joins_words || (!last && allowed.find(c) != std::string_view::npos)) {
            escaped += c;
        } else {
            const auto byte = static_cast<unsigned char>(c);
            escaped += {'%', digits[byte / 16], digits[byte % 16]};
        }
    }
    return escaped;
}

std::string percent_decode(std::string_view text) {
    std::string plain;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char* digits = text.data() + index + 1;
        unsigned byte = 0;
        if (text[index] == '%' && index + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            plain += static_cast<char>(byte);
            index += 2;
        } else {
            plain += text[index];
        }
    }
    return plain;
}

} // namespace vzorce
