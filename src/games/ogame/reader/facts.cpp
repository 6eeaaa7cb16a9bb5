#include "games/ogame/reader/facts.h"

#include "core/base/amount.h"
#include "core/base/digits.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"
#include "core/locale/number_parsing.h"
#include "games/ogame/data/ids.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace vzorce::ogame::reader {
namespace {

constexpr std::string_view digits = "0123456789";

struct ClassNames {
    std::string_view ours;
    std::string_view icon;
};

/// In the order of the game's numbers.
using Classes = std::array<ClassNames, 4>;

Json class_among(const Classes& classes, const Json& id) {
    for (std::size_t number = 0; number < classes.size(); ++number) {
        if (raw_whole(id) == number || text_of(id) == classes[number].ours ||
            text_of(id) == classes[number].icon) {
            return classes[number].ours;
        }
    }
    return nullptr;
}

/// The text up to the bracket that closes its first one.
std::string_view balanced(std::string_view text) {
    int depth = 0;
    bool in_string = false;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char character = text[index];
        if (in_string) {
            index += character == '\\' ? 1 : 0;
            in_string = character != '"';
        } else if (character == '"') {
            in_string = true;
        } else if (character == '{' || character == '[') {
            ++depth;
        } else if ((character == '}' || character == ']') && --depth == 0) {
            return text.substr(0, index + 1);
        }
    }
    return {};
}

} // namespace

void note(Json& facts, std::string_view key, Json value) {
    if (!value.is_null()) {
        facts[key] = std::move(value);
    }
}

void note_item(Json& facts, std::optional<int> id, const Json& amount) {
    constexpr std::array keys{"buildings", "research",           "ships",
                              "defence",   "lifeform_buildings", "lifeform_research"}; // By Category
    if (id && amount.is_number()) {
        facts[keys[static_cast<std::size_t>(category_of(ItemId{*id}))]][std::to_string(*id)] = amount;
    }
}

void note_items(Json& facts, const Json& amounts) {
    for (auto entry = amounts.begin(); amounts.is_object() && entry != amounts.end(); ++entry) {
        note_item(facts, read_digits(entry.key()),
                  raw_whole(entry->is_object() ? member(*entry, "amount") : *entry));
    }
}

std::vector<std::string_view> numerals_in(std::string_view text) {
    std::vector<std::string_view> numerals;
    for (std::size_t start = text.find_first_of(digits); start != std::string_view::npos;) {
        const std::size_t end =
            text.find_last_of(digits, text.find_first_not_of("0123456789.,", start) - 1) + 1;
        start -= start > 0 && text[start - 1] == '-' ? 1 : 0;
        numerals.push_back(text.substr(start, end - start));
        start = text.find_first_of(digits, end);
    }
    return numerals;
}

Json whole_in(std::string_view text) {
    const auto numerals = numerals_in(text);
    const Result<Amount> whole = read_whole(numerals.empty() ? "" : numerals.front());
    return whole ? Json(*whole) : Json();
}

Json percent_in(std::string_view text) {
    const std::size_t sign = text.find('%');
    // Turkish puts the sign first.
    const auto before = numerals_in(text.substr(0, sign));
    const auto numerals = before.empty() ? numerals_in(text) : std::vector{before.back()};
    if (sign == std::string_view::npos || numerals.empty()) {
        return nullptr;
    }
    const Result<double> percent = read_decimal(numerals.front());
    return percent ? json_number(std::abs(*percent)) : Json();
}

Json raw_number(const Json& value) {
    if (value.is_boolean()) {
        return value.get<bool>() ? 1 : 0;
    }
    const Json number = value.is_string() ? parse_without(text_of(value), {}) : value;
    return number.is_number() ? number : Json();
}

Json raw_whole(const Json& value) {
    const Json number = raw_number(value);
    constexpr auto most = static_cast<double>(max_amount);
    return number.is_null() ? number : json_number(std::clamp(std::floor(number.get<double>()), -most, most));
}

std::optional<int> trailing_id(std::string_view name) {
    return read_digits(name.substr(name.find_last_not_of(digits) + 1));
}

Json place_in(std::string_view text) {
    if (const std::size_t open = text.rfind('['); open != std::string_view::npos) {
        text = text.substr(open + 1, text.find(']', open) - open - 1);
    }
    const Result<Coordinates> place = read_coordinates(text);
    return place ? Json::array({place->first, place->second, place->third}) : Json();
}

Json place_of(const Json& object) {
    const Json place = Json::array({raw_whole(member(object, "galaxy")), raw_whole(member(object, "system")),
                                    raw_whole(member(object, "position"))});
    return std::ranges::all_of(place, &Json::is_number) ? place : Json();
}

Json name_before_place(std::string_view text) {
    const std::string_view name = trim(text.substr(0, text.rfind('[')));
    return name.empty() ? Json() : Json(excerpt(name));
}

Json max_temperature_in(std::string_view text) {
    const auto numerals = numerals_in(text);
    const Json low = numerals.size() < 2 ? Json() : whole_in(numerals[0]);
    const Json high = numerals.size() < 2 ? Json() : whole_in(numerals[1]);
    if (low.is_null() || high.is_null()) {
        return nullptr;
    }
    return high < low ? Json(-high.get<Amount>()) : high; // The dash of 10°C-50°C is no minus
}

Json class_named(const Json& id) {
    constexpr Classes classes{
        {{"none", "neutral"}, {"collector", "miner"}, {"general", "warrior"}, {"discoverer", "explorer"}}};
    return class_among(classes, id);
}

Json alliance_class_named(const Json& id) {
    constexpr Classes classes{
        {{"none", "neutral"}, {"warriors", "warrior"}, {"traders", "trader"}, {"researchers", "explorer"}}};
    return class_among(classes, id == "researcher" ? Json("researchers") : id);
}

Json json_after(std::string_view script, std::string_view marker) {
    constexpr std::size_t max_gap = 200;
    const std::size_t start = script.find(marker);
    if (start == std::string_view::npos) {
        return nullptr;
    }
    const std::string_view rest = script.substr(start + marker.size());
    const std::size_t open = rest.substr(0, max_gap).find_first_of("{[");
    return open == std::string_view::npos ? Json() : parse_without(balanced(rest.substr(open)), {});
}

Json parse_without(std::string_view text, std::initializer_list<std::string_view> keys) {
    std::array<std::size_t, limits::nesting + 1> key_counts{};
    const auto is_wanted = [&](int depth, Json::parse_event_t event, const Json& parsed) {
        if (depth >= limits::nesting) {
            return false;
        }
        if (event == Json::parse_event_t::object_start) {
            key_counts[depth + 1] = 0;
        }
        // Objects keep their order, so adding a key takes time in proportion to those before it.
        return event != Json::parse_event_t::key || (++key_counts[depth] <= limits::entries &&
                                                     std::ranges::find(keys, text_of(parsed)) == keys.end());
    };
    Json json = Json::parse(text, is_wanted, false);
    return json.is_discarded() ? Json() : std::move(json);
}

} // namespace vzorce::ogame::reader
