#include "games/ogame/import/token_view.h"

#include "core/locale/number_parsing.h"

namespace vzorce::ogame {
namespace {

constexpr std::size_t max_punctuation = 6;
constexpr std::size_t max_digit_groups = 6;

} // namespace

std::size_t TokenView::skip_punctuation(std::size_t index) const {
    const std::size_t limit = index + max_punctuation;
    while (index < limit && (*this)[index].kind == Token::Kind::Punctuation) {
        ++index;
    }
    return index;
}

std::optional<ParsedNumber> TokenView::number(std::size_t index, bool spaced) const {
    if ((*this)[index].kind != Token::Kind::Number) {
        return std::nullopt;
    }
    ParsedNumber read{{index, index + 1}, {}};
    const auto take = [&](TokenRange range) {
        const std::string_view text = tokens_->folded(range);
        const auto amount = read_whole(text);
        if (amount) {
            read = {range, ReportedAmount{*amount, is_letter(text.back())}};
        }
        return amount.has_value();
    };
    take(read.range);
    for (std::size_t next = index + 1; spaced && next < index + max_digit_groups; ++next) {
        const Token group = (*this)[next];
        if (group.kind != Token::Kind::Number || group.gap != Gap::Space || !take({index, next + 1})) {
            break;
        }
    }
    return read;
}

std::optional<ParsedNumber> TokenView::count_after_name(std::size_t index) const {
    const std::size_t limit = index + max_tokens_in_name;
    do {
        ++index;
    } while (index < limit && !starts_line(index) && (*this)[index].kind != Token::Kind::Number);
    return number(skip_punctuation(index));
}

bool TokenView::ends_entry(std::size_t index) const {
    const std::size_t next = skip_punctuation(index);
    for (; index <= next; ++index) {
        if (starts_line(index)) {
            return true;
        }
    }
    if ((*this)[next].term != Term::None) {
        return true;
    }
    // A second entry on the line, with a name that we do not know.
    const auto count = count_after_name(next);
    return (*this)[next].kind == Token::Kind::Words && count && !starts_line(count->range.begin) &&
           (starts_line(count->range.end) || (*this)[count->range.end].term != Term::None);
}

} // namespace vzorce::ogame
