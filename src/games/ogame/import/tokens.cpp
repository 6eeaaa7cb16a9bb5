#include "games/ogame/import/tokens.h"

#include "core/base/unicode_text.h"
#include "core/locale/number_parsing.h"

#include <algorithm>
#include <array>
#include <utility>

namespace vzorce::ogame {
namespace {

constexpr std::string_view gap_marks = " \t\n";

/// '\0' past the end.
char at(std::string_view text, std::size_t index) {
    return index < text.size() ? text[index] : '\0';
}

char gap_mark(char32_t space) {
    constexpr std::u32string_view line_ends = U"\n\r\v\f\u0085\u2028\u2029";
    if (line_ends.find(space) != std::u32string_view::npos) {
        return '\n';
    }
    return space == '\t' ? '\t' : ' ';
}

/// Any other letter becomes x, and any other symbol an asterisk.
char ascii_substitute(char32_t character) {
    constexpr std::u32string_view quotes = U"‘‚“”„´";
    constexpr std::u32string_view dashes = U"‐‑–—−";
    if (quotes.find(character) != std::u32string_view::npos) {
        return '\'';
    }
    if (dashes.find(character) != std::u32string_view::npos) {
        return '-';
    }
    constexpr char32_t first_symbol = 0x2000;
    return character >= U'À' && character < first_symbol && character != U'×' ? 'x' : '*';
}

/// Fields can run together, so "12MnCrystal" has a suffix and "0Metal" has none.
std::size_t suffix_length(std::string_view rest) {
    constexpr auto suffixes = std::to_array<std::string_view>(
        {"kkk", "mio", "mil", "mld", "mrd", "tis", "kk", "mn", "bn", "k", "m", "b"});
    const std::size_t space = rest.starts_with(' ') ? 1 : 0;
    rest.remove_prefix(space);
    for (const std::string_view suffix : suffixes) {
        if (rest.starts_with(suffix) && (!is_letter(at(rest, suffix.size())) ||
                                         (!find_phrase(rest) && find_phrase(rest.substr(suffix.size()))))) {
            return space + suffix.size();
        }
    }
    return 0;
}

/// The token's `end` is set to its length.
Token take_digits(std::string_view rest) {
    constexpr std::string_view separators = ".,':/-";
    std::size_t length = 0;
    while (is_digit(at(rest, length)) ||
           (separators.find(at(rest, length)) != std::string_view::npos && is_digit(at(rest, length + 1)))) {
        ++length;
    }
    const std::string_view digits = rest.substr(0, length);
    Token token{.kind = Token::Kind::Number};
    if (digits.find(':') != std::string_view::npos) {
        token.kind = Token::Kind::Clock;
    } else if (digits.find_first_of("/-") != std::string_view::npos) {
        token.kind = Token::Kind::Date;
    } else {
        length += suffix_length(rest.substr(length));
    }
    token.end = static_cast<std::uint32_t>(length);
    return token;
}

/// The token's `end` is set to its length.
Token take_token(std::string_view rest) {
    if (is_digit(rest.front())) {
        return take_digits(rest);
    }
    if (is_letter(rest.front())) {
        const auto word = static_cast<std::size_t>(std::ranges::find_if_not(rest, is_letter) - rest.begin());
        const auto [term, item, length] = find_phrase(rest).value_or(Phrase{Term::None, {}, word});
        return {.kind = Token::Kind::Words,
                .term = term,
                .item = item,
                .end = static_cast<std::uint32_t>(length)};
    }
    if (rest.front() == '[') {
        constexpr std::size_t longest_place = 24;
        const std::string_view place = rest.substr(0, rest.substr(0, longest_place).find(']') + 1);
        if (std::ranges::count(place, ':') == 2 && read_coordinates(place)) {
            return {.kind = Token::Kind::Place, .end = static_cast<std::uint32_t>(place.size())};
        }
    }
    return {.kind = Token::Kind::Punctuation, .end = 1};
}

} // namespace

Tokens::Tokens(std::string_view text) : text_(text) {
    fold_text();
    Gap gap = Gap::Line;
    for (std::uint32_t position = 0; position < folded_.size();) {
        if (const std::size_t width = gap_marks.find(folded_[position]); width != std::string_view::npos) {
            gap = std::max(gap, static_cast<Gap>(width + 1));
            ++position;
            continue;
        }
        Token token = take_token(std::string_view(folded_).substr(position));
        token.gap = std::exchange(gap, Gap::None);
        token.begin = position;
        token.end += position;
        position = token.end;
        tokens_.push_back(token);
    }
}

void Tokens::fold_text() {
    for (std::string_view rest = text_; !rest.empty();) {
        const auto origin = static_cast<std::uint32_t>(text_.size() - rest.size());
        const char32_t character = take_character(rest);
        if (!is_space(character)) {
            const std::string plain = fold(text_.substr(origin, text_.size() - rest.size() - origin));
            const bool ascii = plain.empty() || static_cast<unsigned char>(plain.front()) < 0x80;
            folded_ += ascii ? plain : std::string(1, ascii_substitute(character));
        } else if (folded_.empty() || gap_marks.find(folded_.back()) == std::string_view::npos) {
            folded_ += gap_mark(character);
        } else {
            folded_.back() = folded_.back() == '\n' || gap_mark(character) == '\n' ? '\n' : '\t';
        }
        origins_.resize(folded_.size(), origin);
    }
    origins_.push_back(static_cast<std::uint32_t>(text_.size()));
}

bool Tokens::is_punctuation(std::size_t index, char mark) const {
    return (*this)[index].kind == Token::Kind::Punctuation && folded_[tokens_[index].begin] == mark;
}

std::size_t Tokens::line_end(std::size_t index, std::size_t limit) const {
    do {
        ++index;
    } while (index < limit && (*this)[index].gap != Gap::Line);
    return index;
}

std::string_view Tokens::folded(TokenRange range) const {
    const std::uint32_t begin = tokens_[range.begin].begin;
    return std::string_view(folded_).substr(begin, tokens_[range.end - 1].end - begin);
}

std::string Tokens::original_text(TokenRange range) const {
    if (range.begin >= range.end) {
        return {};
    }
    const std::size_t begin = offset(range.begin);
    std::string spaced;
    for (auto rest = text_.substr(begin, origins_[tokens_[range.end - 1].end] - begin); !rest.empty();) {
        if (const char32_t character = take_character(rest); !is_space(character)) {
            append_character(spaced, character);
        } else if (!spaced.ends_with(' ')) {
            spaced += ' ';
        }
    }
    return excerpt(spaced);
}

} // namespace vzorce::ogame
