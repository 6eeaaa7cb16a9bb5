#include "games/ogame/import/cursor.h"

#include "core/locale/number_parsing.h"

namespace vzorce::ogame {
namespace {

constexpr std::size_t max_marks = 6;
constexpr std::size_t max_digit_groups = 6;

} // namespace

std::size_t Cursor::skip_marks(std::size_t index) const {
    const std::size_t limit = index + max_marks;
    while (index < limit && (*this)[index].kind == Token::Kind::Mark) {
        ++index;
    }
    return index;
}

std::optional<Numeral> Cursor::numeral(std::size_t index, bool spaced) const {
    if ((*this)[index].kind != Token::Kind::Number) {
        return std::nullopt;
    }
    Numeral read{{index, index + 1}, {}};
    const auto take = [&](Run run) {
        const std::string_view text = tokens_->folded(run);
        const auto amount = read_whole(text);
        if (amount) {
            read = {run, Sighting{*amount, is_letter(text.back())}};
        }
        return amount.has_value();
    };
    take(read.run);
    for (std::size_t next = index + 1; spaced && next < index + max_digit_groups; ++next) {
        const Token group = (*this)[next];
        if (group.kind != Token::Kind::Number || group.gap != Gap::Space || !take({index, next + 1})) {
            break;
        }
    }
    return read;
}

std::optional<Numeral> Cursor::count_after_name(std::size_t index) const {
    const std::size_t limit = index + max_tokens_in_name;
    do {
        ++index;
    } while (index < limit && !starts_line(index) && (*this)[index].kind != Token::Kind::Number);
    return numeral(skip_marks(index));
}

bool Cursor::ends_entry(std::size_t index) const {
    const std::size_t next = skip_marks(index);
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
    return (*this)[next].kind == Token::Kind::Words && count && !starts_line(count->run.begin) &&
           (starts_line(count->run.end) || (*this)[count->run.end].term != Term::None);
}

} // namespace vzorce::ogame
