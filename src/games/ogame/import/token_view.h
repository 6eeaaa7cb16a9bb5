// Queries on the tokens of one report.
#pragma once

#include "games/ogame/import/report.h"
#include "games/ogame/import/tokens.h"

#include <cstddef>
#include <optional>

namespace vzorce::ogame {

/// The index of the next token to read. Empty if the tokens did not match.
using NextIndex = std::optional<std::size_t>;

struct ParsedNumber {
    TokenRange range;
    std::optional<ReportedAmount> value; ///< Empty if it is not a whole number, such as 1.23.456
};

/// A name or a label is no longer than this.
inline constexpr std::size_t max_tokens_in_name = 6;

/// A view of the tokens before `end`. Each query looks only a few tokens ahead, so that parsing takes linear
/// time.
class TokenView {
public:
    TokenView(const Tokens& tokens, std::size_t end) : tokens_(&tokens), end_(end) {}

    [[nodiscard]] const Tokens& tokens() const { return *tokens_; }
    [[nodiscard]] Token operator[](std::size_t index) const {
        return index < end_ ? (*tokens_)[index] : Token();
    }
    [[nodiscard]] bool is_punctuation(std::size_t index, char mark) const {
        return index < end_ && tokens_->is_punctuation(index, mark);
    }
    [[nodiscard]] bool starts_line(std::size_t index) const { return (*this)[index].gap == Gap::Line; }

    /// Reports contain neither of these marks, so they indicate chat.
    [[nodiscard]] bool is_question_or_exclamation(std::size_t index) const {
        return is_punctuation(index, '?') || is_punctuation(index, '!');
    }
    /// Whether a colon follows this token, possibly after forum markup.
    [[nodiscard]] bool has_colon(std::size_t index) const {
        return is_punctuation(index + 1, ':') || is_punctuation(skip_punctuation(index + 1) - 1, ':');
    }

    /// Skips a colon, or the stars and bars that a forum puts around a word.
    [[nodiscard]] std::size_t skip_punctuation(std::size_t index) const;
    /// With `spaced`, 1 234 567 is one number.
    [[nodiscard]] std::optional<ParsedNumber> number(std::size_t index, bool spaced = true) const;
    /// Skips a name of any words, and reads the number after it, which may be on the next line.
    [[nodiscard]] std::optional<ParsedNumber> count_after_name(std::size_t index) const;
    /// Whether an entry may end before this token, that is, whether the rest of the line is not a sentence.
    [[nodiscard]] bool ends_entry(std::size_t index) const;

private:
    const Tokens* tokens_;
    std::size_t end_;
};

} // namespace vzorce::ogame
