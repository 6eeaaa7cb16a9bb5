// Pasted text as the words, numbers and marks that reports are made of, whatever its case, accents and
// spacing.
#pragma once

#include "core/calculator/items.h"
#include "games/ogame/import/vocabulary.h"

#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

namespace vzorce::ogame {

/// The white space before a token. Only a single space can group digits.
enum class Gap : std::uint8_t { None, Space, Wide, Line };

struct Token {
    enum class Kind : std::uint8_t {
        End,
        Words,  ///< One word, or a phrase of the vocabulary
        Number, ///< With its suffix
        Date,   ///< Such as 04-09; a date with dots is a Number
        Clock,
        Place, ///< [3:22:1]
        Punctuation,
    };

    Kind kind = Kind::End;
    Gap gap = Gap::Line;
    Term term = Term::None;
    ItemId item{};
    std::uint32_t begin = 0; ///< In the folded text
    std::uint32_t end = 0;
};

/// Tokens from `begin` up to, but without, `end`.
struct TokenRange {
    std::size_t begin = 0;
    std::size_t end = 0;
};

class Tokens {
public:
    /// The text must outlive it.
    explicit Tokens(std::string_view text);

    [[nodiscard]] std::size_t size() const { return tokens_.size(); }
    /// Past the last token it returns an End token that starts a line.
    [[nodiscard]] Token operator[](std::size_t index) const {
        return index < size() ? tokens_[index] : Token();
    }
    [[nodiscard]] bool is_punctuation(std::size_t index, char mark) const;
    /// The first token of the next line, or `limit` if that comes sooner.
    [[nodiscard]] std::size_t line_end(std::size_t index, std::size_t limit) const;

    [[nodiscard]] std::string_view folded(TokenRange range) const;
    /// The text as pasted, but with single spaces, and shortened if it is long.
    [[nodiscard]] std::string original_text(TokenRange range) const;
    /// Where a token begins in the pasted text.
    [[nodiscard]] std::size_t offset(std::size_t index) const { return origins_[tokens_[index].begin]; }

private:
    void fold_text();

    std::string_view text_;
    std::string folded_;                 ///< Lower-case ASCII, with one of " \t\n" for each gap
    std::vector<std::uint32_t> origins_; ///< Where each of its characters, and its end, lies in the text
    std::vector<Token> tokens_;
};

} // namespace vzorce::ogame
