#include "core/base/unicode_text.h"

#include <algorithm>
#include <cstdint>
#include <numeric>

namespace vzorce {
namespace {

constexpr char32_t replacement = 0xfffd;

#include "core/base/folding_table.inc"

bool continues(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0U) == 0x80;
}

/// Marks that take no room, so that they part no words.
bool is_invisible(char32_t character) {
    const bool soft_hyphen = character == 0xad;
    const bool joiner_or_direction =
        (character >= 0x200b && character <= 0x200f) || (character >= 0x202a && character <= 0x202e);
    return soft_hyphen || joiner_or_direction || character == 0x2060 || character == 0xfeff;
}

/// Macs paste an accent as a character of its own.
bool is_accent(char32_t character) {
    return character >= 0x300 && character <= 0x36f;
}

std::size_t edit_distance(std::string_view a, std::string_view b) {
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (const char letter : a) {
        std::size_t diagonal = row[0]++;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            const std::size_t replaced = diagonal + (letter == b[j - 1] ? 0 : 2);
            diagonal = row[j];
            row[j] = std::min({replaced, row[j] + 1, row[j - 1] + 1});
        }
    }
    return row.back();
}

} // namespace

char32_t take_character(std::string_view& text) {
    const auto lead = static_cast<std::uint8_t>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) {
        return lead;
    }
    if (lead < 0xc2 || lead > 0xf4) {
        return replacement;
    }
    const unsigned more = 1U + (lead >= 0xe0 ? 1U : 0U) + (lead >= 0xf0 ? 1U : 0U);
    char32_t character = lead & (0x3fU >> more);
    for (unsigned i = 0; i < more; ++i) {
        if (text.empty() || !continues(text.front())) {
            return replacement;
        }
        character = character << 6U | (static_cast<std::uint8_t>(text.front()) & 0x3fU);
        text.remove_prefix(1);
    }
    const bool overlong = (more == 2 && character < 0x800) || (more == 3 && character < 0x10000);
    const bool surrogate = character >= 0xd800 && character <= 0xdfff;
    return overlong || surrogate || character > 0x10ffff ? replacement : character;
}

void append_character(std::string& text, char32_t character) {
    if (character < 0x80) {
        text += static_cast<char>(character);
        return;
    }
    unsigned more = 1U + (character >= 0x800 ? 1U : 0U) + (character >= 0x10000 ? 1U : 0U);
    text += static_cast<char>(0xff80U >> more | character >> (6 * more));
    while (more-- > 0) {
        text += static_cast<char>(0x80U | (character >> (6 * more) & 0x3fU));
    }
}

bool is_space(char32_t character) {
    const bool ascii = character == ' ' || (character >= '\t' && character <= '\r');
    const bool typographic = (character >= 0x2000 && character <= 0x200a) || character == 0x202f;
    const bool line_end = character == 0x85 || character == 0x2028 || character == 0x2029;
    return ascii || typographic || line_end || character == 0xa0 || character == 0x3000 ||
           is_invisible(character);
}

char32_t fold(char32_t character) {
    if (character >= 'A' && character <= 'Z') {
        return character - 'A' + 'a';
    }
    if (character >= foldable_letters.front()) {
        const auto letter = std::ranges::lower_bound(foldable_letters, character, {},
                                                     [](char16_t each) { return char32_t{each}; });
        if (letter != foldable_letters.end() && char32_t{*letter} == character) {
            return folded_letters[letter - foldable_letters.begin()];
        }
    }
    return character == U'’' ? U'\'' : character;
}

std::string fold(std::string_view text) {
    std::string folded;
    bool after_space = false;
    while (!text.empty()) {
        const char32_t character = take_character(text);
        if (is_invisible(character) || is_accent(character)) {
            continue;
        }
        if (is_space(character)) {
            after_space = !folded.empty();
            continue;
        }
        if (after_space) {
            folded += ' ';
            after_space = false;
        }
        if (character == U'ß' || character == U'ẞ') {
            folded += "ss";
        } else {
            append_character(folded, fold(character));
        }
    }
    return folded;
}

std::string_view trim(std::string_view text) {
    const auto is_visible_ascii = [](char byte) { return byte > ' ' && byte <= '~'; };
    if (text.empty() || (is_visible_ascii(text.front()) && is_visible_ascii(text.back()))) {
        return text;
    }
    for (std::string_view rest = text; !rest.empty() && is_space(take_character(rest));) {
        text = rest;
    }
    while (!text.empty()) {
        std::size_t start = text.size() - 1;
        while (start > 0 && continues(text[start])) {
            --start;
        }
        std::string_view last = text.substr(start);
        if (!is_space(take_character(last)) || !last.empty()) {
            break;
        }
        text = text.substr(0, start);
    }
    return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
    std::vector<std::string_view> pieces;
    for (;;) {
        const std::size_t end = text.find(separator);
        pieces.push_back(text.substr(0, end));
        if (end == std::string_view::npos) {
            return pieces;
        }
        text.remove_prefix(end + 1);
    }
}

std::string excerpt(std::string_view text) {
    constexpr int max_characters = 60;
    std::string start;
    for (int i = 0; i < max_characters && !text.empty(); ++i) {
        append_character(start, take_character(text));
    }
    return text.empty() ? start : start + "…";
}

std::string_view nearest(std::string_view word, std::span<const std::string_view> candidates) {
    const std::string typed = fold(excerpt(word));
    std::string_view best;
    double least = 2;
    for (const std::string_view candidate : candidates) {
        // Relative to the lengths, or the shortest name would be near to everything.
        const std::string name = fold(candidate);
        const double distance = static_cast<double>(edit_distance(typed, name)) /
                                static_cast<double>(typed.size() + name.size() + 1);
        if (distance < least) {
            least = distance;
            best = candidate;
        }
    }
    return best;
}

} // namespace vzorce
