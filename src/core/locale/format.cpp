#include "core/locale/format.h"

#include "core/base/digits.h"
#include "core/base/rational.h"
#include "core/base/unicode_text.h"
#include "core/locale/catalogue.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <utility>

namespace vzorce {
namespace {

constexpr std::string_view minus = "−";
constexpr std::string_view no_number = "—";

std::string group_digits(std::string_view digits, Language language) {
    std::string grouped;
    for (std::size_t i = 0; i < digits.size(); ++i) {
        if (i > 0 && (digits.size() - i) % 3 == 0) {
            grouped += locale_of(language).group_mark;
        }
        grouped += digits[i];
    }
    return grouped;
}

/// Enough for two digits of a small value, and no more than a double has of a large one.
int places_for(double size, int asked) {
    constexpr int max_places = 9;
    constexpr double max_digits = 1e15;
    const auto scaled = [size](int places) { return size * to_double(power(10, places)); };
    int places = asked;
    if (asked > 0 && scaled(asked) < 0.5) {
        while (places < max_places && scaled(places) < 10) {
            ++places;
        }
    }
    while (places > 0 && scaled(places) >= max_digits) {
        --places;
    }
    return places;
}

/// The index of a number's form in a placeholder such as {0|ship|ships}.
std::size_t plural_form(double number, Language language) {
    const std::vector<PluralRule>& rules = locale_of(language).plurals;
    const auto rule =
        std::ranges::find_if(rules, [number](const PluralRule& each) { return each.matches(number); });
    return static_cast<std::size_t>(rule - rules.begin());
}

struct Style {
    Language language;
    Language pattern_language; ///< English where `language` lacks the text
    int places;
    bool names;
};

/// `inside` is what stands between the braces.
std::string fill_placeholder(std::string_view inside, const Message& message, const Style& style) {
    const std::size_t digits = std::min(inside.find_first_not_of("0123456789"), inside.size());
    const auto index = read_digits(inside.substr(0, digits));
    if (!index || std::cmp_greater_equal(*index, message.arguments.size())) {
        return "{" + std::string(inside) + "}";
    }
    const Quantity& argument = message.arguments[*index];
    const std::string_view rest = inside.substr(digits);
    if (rest.starts_with('|')) {
        const auto forms = split(rest.substr(1), '|');
        const std::size_t form = plural_form(argument.number().value_or(0), style.pattern_language);
        return std::string(forms[std::min(form, forms.size() - 1)]);
    }
    if (rest.starts_with(':') && style.names) {
        return std::string(rest.substr(1));
    }
    const std::string shown = format_value(argument, style.language, style.places);
    const bool negative_in_formula = rest.starts_with(':') && shown.starts_with(minus);
    return negative_in_formula ? "(" + shown + ")" : shown;
}

std::string fill(const Message& message, const Style& style) {
    std::string_view pattern = pattern_of(message.text, style.pattern_language);
    if (pattern.empty()) {
        return std::string(message.text.key);
    }
    std::string text;
    for (;;) {
        const std::size_t open = pattern.find('{');
        const std::size_t close = pattern.find('}', open);
        if (close == std::string_view::npos) {
            return text += pattern;
        }
        text += pattern.substr(0, open);
        text += fill_placeholder(pattern.substr(open + 1, close - open - 1), message, style);
        pattern.remove_prefix(close + 1);
    }
}

} // namespace

std::string format_whole(Amount value, Language language) {
    if (!fits(value)) {
        return std::string(no_number);
    }
    return std::string(value < 0 ? minus : "") + group_digits(std::to_string(std::abs(value)), language);
}

std::string format_decimal(double value, Language language, int places) {
    if (!fits(value)) {
        return std::string(no_number);
    }
    if (value == std::floor(value)) {
        return format_whole(static_cast<Amount>(value), language);
    }
    places = places_for(std::abs(value), places);
    const Amount scaled = round(exact(std::abs(value)) * power(10, places));
    const Amount scale = floor(power(10, places));

    std::string fraction = std::to_string(scale + scaled % scale).substr(1);
    fraction.erase(fraction.find_last_not_of('0') + 1);
    std::string text(value < 0 && scaled != 0 ? minus : "");
    text += format_whole(scaled / scale, language);
    return fraction.empty() ? text : text + locale_of(language).decimal_mark + fraction;
}

std::string with_decimal_mark(std::string digits, Language language) {
    if (const std::size_t point = digits.find('.'); point != std::string::npos) {
        digits.replace(point, 1, locale_of(language).decimal_mark);
    }
    return digits;
}

std::string format_short(double value, Language language) {
    struct Scale {
        double from;
        double size;
        Text text;
    };
    constexpr std::array scales{Scale{1e9, 1e9, "core.short.billions"_t},
                                Scale{1e6, 1e6, "core.short.millions"_t},
                                Scale{1e4, 1e3, "core.short.thousands"_t}};
    for (const Scale& scale : scales) {
        if (std::abs(value) >= scale.from) {
            return translate({scale.text, {value / scale.size}}, language);
        }
    }
    return format_decimal(value, language, 3);
}

std::string format_duration(double seconds, Language language) {
    if (!fits(seconds)) {
        return std::string(no_number);
    }
    struct Part {
        double size;
        Text text;
    };
    constexpr std::array parts{Part{seconds_per_day, "core.duration.days"_t},
                               Part{seconds_per_hour, "core.duration.hours"_t},
                               Part{seconds_per_minute, "core.duration.minutes"_t}};
    const double size = std::abs(seconds);
    double rest = size < seconds_per_hour ? std::round(size * 1000) / 1000 : std::round(size);
    std::string text;
    for (const Part& part : parts) {
        const auto count = static_cast<Amount>(rest / part.size);
        if (count > 0) {
            // Ungrouped, or 1,234d would read back as a decimal.
            text += translate({part.text, {std::to_string(count)}}, language) + " ";
            rest -= static_cast<double>(count) * part.size;
        }
    }
    if (rest > 0 || text.empty()) {
        text += translate({"core.duration.seconds"_t, {rest}}, language, 3);
    }
    return std::string(seconds < 0 ? minus : "") += trim(text);
}

std::string format_coordinates(Coordinates place) {
    return std::to_string(place.first) + ':' + std::to_string(place.second) + ':' +
           std::to_string(place.third);
}

std::string format_value(const Quantity& quantity, Language language, int places) {
    if (const auto* flag = std::get_if<bool>(&quantity.content)) {
        return translate(*flag ? "core.yes"_t : "core.no"_t, language);
    }
    if (const auto* place = std::get_if<Coordinates>(&quantity.content)) {
        return format_coordinates(*place);
    }
    if (const auto* message = std::get_if<Message>(&quantity.content)) {
        return translate(*message, language, places);
    }
    if (const auto* text = std::get_if<std::string>(&quantity.content)) {
        return *text;
    }
    const auto number = quantity.number();
    if (!number) {
        return {};
    }
    if (quantity.unit == Unit::Seconds) {
        return format_duration(*number, language);
    }
    std::string digits = format_decimal(*number, language, quantity.places ? *quantity.places : places);
    if (quantity.unit == Unit::Percent) {
        digits += locale_of(language).percent_suffix;
    }
    return digits;
}

std::string translate(const Message& message, Language language, int places) {
    return fill(message, {language, language_with(message.text, language), places, false});
}

std::string translate_with_names(const Message& message, Language language) {
    return fill(message, {language, language_with(message.text, language), step_places, true});
}

} // namespace vzorce
