// Reads one number, flag, choice, item, place or text, given as JSON's own type or as a player types it.
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/calculator/values.h"
#include "core/locale/catalogue.h"
#include "core/locale/number_parsing.h"

#include <array>
#include <optional>

namespace vzorce {
namespace {

/// Numbers and flags as JSON writes them, so that they can be matched as words.
std::string words_of(const Json& json) {
    return json.is_string() ? std::string(text_of(json)) : write_json(json);
}

Result<Value> read_flag(const Json& json) {
    const std::string word = ' ' + fold(words_of(json)) + ' ';
    if (word.find(' ', 1) == word.size() - 1) {
        if (std::string_view(" true 1 yes on ano ja ").find(word) != std::string_view::npos) {
            return true;
        }
        if (std::string_view(" false 0 no off nie ne nein ").find(word) != std::string_view::npos) {
            return false;
        }
    }
    return fail("core.error.flag"_t);
}

/// As in "Strength II". A lone x is more likely a slip than a ten.
std::optional<double> roman_level_in(std::string_view text, const Input& input) {
    constexpr double highest_level = 255;
    constexpr std::array<std::string_view, 9> levels{"i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix"};
    const auto level = std::ranges::find(levels, fold(text));
    if (level == levels.end() || input.max > highest_level) {
        return std::nullopt;
    }
    return static_cast<double>(level - levels.begin() + 1);
}

Result<double> read_typed_number(const Input& input, std::string_view text, bool whole, Language language) {
    constexpr double largest_factor = 10; // Of an input that "50 %" can mean 0.5 to
    text = trim(text);
    if (text.ends_with('%') && input.unit == Unit::Percent) {
        text.remove_suffix(1);
    } else if (text.ends_with('%') && input.max > largest_factor) {
        return fail("core.error.percent"_t);
    }
    const bool bare = text.find_first_not_of("0123456789., ") == std::string_view::npos;
    if (input.unit == Unit::Seconds && !(whole && bare)) {
        return read_duration(text, language);
    }
    if (!whole) {
        return read_decimal(text);
    }
    const Result<Amount> amount = read_whole(text);
    if (amount) {
        return static_cast<double>(*amount);
    }
    if (const auto level = roman_level_in(text, input)) {
        return *level;
    }
    if (input.in_hours && !bare) {
        return read_duration(text, language).map([](double seconds) { return seconds / seconds_per_hour; });
    }
    return fail(amount.error());
}

Message range_of(const Input& input) {
    constexpr int exact_places = 9;
    const auto limit = [&](double value) { return Quantity(value).in(input.unit).to_places(exact_places); };
    return {"core.error.range"_t, {limit(input.min), limit(input.max)}};
}

Result<Value> read_number(const Input& input, const Json& json, Language language) {
    const bool whole = input.is_whole();
    const Text malformed = whole ? "core.error.whole"_t : "core.error.decimal"_t;
    if (!json.is_number() && !json.is_string()) {
        return fail(malformed);
    }
    const auto number =
        json.is_number() ? json.get<double>() : read_typed_number(input, text_of(json), whole, language);
    if (!number) {
        return fail(number.error());
    }
    if (*number < input.min && input.max == static_cast<double>(max_amount)) {
        return fail({"core.error.at_least"_t, {Quantity(input.min).in(input.unit)}});
    }
    const bool in_range = *number >= input.min && *number <= input.max;
    if (!in_range) {
        return fail(range_of(input));
    }
    if (whole && *number != std::floor(*number)) {
        return fail(malformed);
    }
    return whole ? Value(static_cast<Amount>(*number)) : Value(*number + 0.0); // Never −0
}

bool is_label_of(const Input& input, std::string_view option, std::string_view folded) {
    const std::string ending = ".in." + std::string(input.name) + '.' + std::string(option);
    return std::ranges::any_of(all_texts(), [&](Text text) {
        return text.key.ends_with(ending) && std::ranges::any_of(read_languages, [&](Language language) {
                   return fold(pattern_of(text, language)) == folded;
               });
    });
}

Result<Value> read_choice(const Input& input, const Json& json) {
    const std::string typed = fold(excerpt(words_of(json)));
    std::string name = typed;
    std::ranges::replace_if(name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    auto option = std::ranges::find(input.options, name);
    if (option == input.options.end() && !typed.empty()) {
        option = std::ranges::find_if(input.options,
                                      [&](std::string_view each) { return is_label_of(input, each, typed); });
    }
    if (option != input.options.end()) {
        return Amount{option - input.options.begin()};
    }
    std::string allowed;
    for (const std::string_view each : input.options) {
        allowed += (allowed.empty() ? "" : ", ") + std::string(each);
    }
    return fail({"core.error.choice"_t, {allowed}});
}

Result<Value> read_place(const Input& input, const Json& json) {
    const auto place = read_coordinates(words_of(json));
    if (!place) {
        return fail(place.error());
    }
    const Coordinates last = input.max_coordinates;
    if (place->first > last.first || place->second > last.second || place->third > last.third) {
        return fail({"core.error.range"_t, {Coordinates{}, last}});
    }
    return *place;
}

Result<Value> read_text(const Input& input, const Json& json) {
    const std::size_t most = input.kind == Kind::Line ? limits::field_bytes : limits::text_bytes;
    if (input.kind == Kind::Line && json.is_structured()) {
        return fail("core.error.text"_t);
    }
    std::string text = words_of(json);
    if (text.size() > most) {
        return fail({"core.error.too_long"_t, {most}});
    }
    return text;
}

} // namespace

Result<Value> read_single(const Input& input, const Json& json, Language language) {
    if (input.kind != Kind::Lines && trim(text_of(json)).size() > limits::field_bytes) {
        return fail({"core.error.too_long"_t, {limits::field_bytes}});
    }
    switch (input.kind) {
    case Kind::Flag: return read_flag(json);
    case Kind::Choice: return read_choice(input, json);
    case Kind::Item: return input.items().read(words_of(json), language).map(Inputs::to_value<ItemId>);
    case Kind::Coordinates: return read_place(input, json);
    case Kind::Line:
    case Kind::Lines: return read_text(input, json);
    default: return read_number(input, json, language);
    }
}

} // namespace vzorce
