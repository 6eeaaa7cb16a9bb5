#include "core/time/time_parsing.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"
#include "core/locale/number_parsing.h"
#include "core/time/zone_text.h"

#include <algorithm>
#include <cmath>
#include <initializer_list>

namespace vzorce {
namespace {

constexpr double max_delay_seconds = seconds_per_day * 366 * 10;

/// Any byte beyond ASCII counts as part of a letter.
bool is_letter(char letter) {
    return ('a' <= letter && letter <= 'z') || static_cast<unsigned char>(letter) >= 0x80;
}

/// Reads folded text from left to right. To look ahead, work on a copy.
struct Scanner {
    std::string_view rest;

    /// Takes the word or mark if it comes next, with the spaces after it.
    bool take_one(std::string_view word) {
        const bool word_goes_on =
            is_letter(word.back()) && rest.size() > word.size() && is_letter(rest[word.size()]);
        if (!rest.starts_with(word) || word_goes_on) {
            return false;
        }
        skip(word.size());
        return true;
    }

    /// These two take the first one that comes next.
    bool take(std::initializer_list<std::string_view> marks) {
        return std::ranges::any_of(marks, [this](std::string_view mark) { return take_one(mark); });
    }
    bool take(Word word) {
        return std::ranges::any_of(spellings_of(word),
                                   [this](std::string_view each) { return take_one(each); });
    }

    [[nodiscard]] std::size_t digits_ahead() const {
        return static_cast<std::size_t>(std::ranges::find_if_not(rest, is_digit) - rest.begin());
    }

    std::optional<int> number(std::size_t min_digits, std::size_t max_digits) {
        const std::size_t digits = digits_ahead();
        if (digits < min_digits || digits > max_digits) {
            return std::nullopt;
        }
        const auto value = read_digits(rest.substr(0, digits));
        skip(digits);
        return value;
    }

    void skip(std::size_t size) { rest = trim(rest.substr(size)); }
};

/// Reads 2026-03-29, 2026/3/29 or 2026.03.29.
std::optional<TypedDate> take_year_first(Scanner& scanner) {
    Scanner lookahead = scanner;
    const auto year = lookahead.number(4, 4);
    const auto month = year && lookahead.take({"-", "/", "."}) ? lookahead.number(1, 2) : std::nullopt;
    const auto day = month && lookahead.take({"-", "/", "."}) ? lookahead.number(1, 2) : std::nullopt;
    if (!day) {
        return std::nullopt;
    }
    scanner = lookahead;
    return TypedDate{year, *month, *day};
}

/// Four digits that end the text are the time, as in "29. 3. 0730", unless they could be a year of ours.
std::optional<int> take_year(Scanner& scanner) {
    const bool is_time =
        scanner.rest.size() == 4 && !scanner.rest.starts_with("20") && !scanner.rest.starts_with("21");
    return is_time ? std::nullopt : scanner.number(4, 4);
}

/// Reads 29.3.2026 or 29. 3. The dot after the month distinguishes a date from the time 7.30.
std::optional<TypedDate> take_day_first(Scanner& scanner) {
    Scanner lookahead = scanner;
    const auto day = lookahead.number(1, 2);
    const auto month = day && lookahead.take({"."}) ? lookahead.number(1, 2) : std::nullopt;
    if (!month || !lookahead.take({"."}) ||
        (lookahead.digits_ahead() == lookahead.rest.size() && lookahead.rest.size() == 2)) {
        return std::nullopt;
    }
    scanner = lookahead;
    return TypedDate{take_year(scanner), *month, *day};
}

/// Reads 29/3/2026 or 3/29/2026, with the day first unless the second number is above 12.
std::optional<TypedDate> take_slashed(Scanner& scanner) {
    Scanner lookahead = scanner;
    const auto first = lookahead.number(1, 2);
    const auto second = first && lookahead.take({"/", "-"}) ? lookahead.number(1, 2) : std::nullopt;
    if (!second) {
        return std::nullopt;
    }
    scanner = lookahead;
    const auto year = scanner.take({"/", "-"}) ? scanner.number(4, 4) : std::nullopt;
    return *second > 12 ? TypedDate{year, *first, *second} : TypedDate{year, *second, *first};
}

std::optional<int> take_day_word(Scanner& scanner) {
    if (scanner.take(Word::Yesterday)) {
        return -1;
    }
    if (scanner.take(Word::Today)) {
        return 0;
    }
    if (scanner.take(Word::Tomorrow)) {
        return 1;
    }
    return scanner.take(Word::DayAfterTomorrow) ? std::optional(2) : std::nullopt;
}

std::optional<Seconds> take_time_of_day(Scanner& scanner) {
    const auto joined = scanner.number(3, 4); // 0730 or 730, from a keypad without a colon
    auto hour = joined ? *joined / 100 : scanner.number(1, 2);
    const bool has_minute = !joined && scanner.take({":", ".", ","});
    const auto minute = has_minute ? scanner.number(2, 2) : joined.value_or(0) % 100;
    const bool has_second = has_minute && scanner.take({":", "."});
    const auto second = has_second ? scanner.number(2, 2) : 0;
    if (has_second && scanner.take({"."})) {
        scanner.skip(scanner.digits_ahead());
    }
    if (!hour || !minute || !second || *minute >= 60 || *second >= 60) {
        return std::nullopt;
    }

    const bool morning = scanner.take({"am", "a.m."});
    if (morning || scanner.take({"pm", "p.m."})) {
        if (*hour < 1 || *hour > 12) {
            return std::nullopt;
        }
        hour = *hour % 12 + (morning ? 0 : 12);
    } else if (!has_minute && !scanner.rest.empty()) {
        return std::nullopt; // "8h" could be a time or a delay
    }
    scanner.take(Word::OClock);
    const Seconds time = *hour * 1h + *minute * 1min + *second * 1s;
    return time <= 24h ? std::optional(time) : std::nullopt;
}

tl::unexpected<Error> unreadable_time(std::string_view text) {
    return fail({"clock.error.time"_t, {excerpt(text)}});
}

} // namespace

Result<TypedTime> read_typed_time(std::string_view text) {
    const std::string folded = fold(text);
    Scanner scanner{folded};
    TypedTime typed;

    typed.from_now = scanner.take(Word::Now);
    if (typed.from_now && scanner.rest.empty()) {
        typed.delay = 0s;
        return typed;
    }
    if (scanner.take({"+"}) || scanner.take(Word::In)) {
        const auto delay = read_duration(scanner.rest, default_language);
        if (!delay || *delay < 0 || *delay > max_delay_seconds) {
            return unreadable_time(text);
        }
        typed.delay = Seconds(std::llround(*delay));
        return typed;
    }

    typed.date = take_year_first(scanner);
    typed.date = typed.date ? typed.date : take_day_first(scanner);
    if (const auto date = typed.date ? std::nullopt : take_slashed(scanner)) {
        if (date->day <= 12 && date->day != date->month) {
            return fail({"clock.error.day_or_month"_t, {excerpt(text)}});
        }
        typed.date = date;
    }
    typed.days_from_today = typed.date ? std::nullopt : take_day_word(scanner);
    if (!scanner.take({",", "t"})) {
        scanner.take(Word::At);
    }
    typed.time_of_day = take_time_of_day(scanner);
    if (!typed.date && !typed.days_from_today) {
        typed.days_from_today = take_day_word(scanner);
    }
    typed.utc_offset = read_utc_offset(scanner.rest);
    if (typed.from_now || !typed.time_of_day || (!scanner.rest.empty() && !typed.utc_offset)) {
        return unreadable_time(text);
    }
    return typed;
}

} // namespace vzorce
