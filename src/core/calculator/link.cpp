#include "core/calculator/link.h"

#include "core/base/digits.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <utility>

namespace vzorce {
namespace {

constexpr std::array<std::string_view, 4> reserved_keys{"language", "sweep", "solve", "compare"};

/// In one link. Five scenarios of a large empire have a fifth of this.
constexpr std::size_t max_values = 50'000;

bool is_alphanumeric(char c) {
    return (c >= '0' && c <= '9') || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}

/// Keeps letters, digits and the `spared` marks, but no mark at the end: chats leave that out of a link.
std::string escape(std::string_view text, std::string_view spared) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    std::string escaped;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char c = text[index];
        const bool last = index + 1 == text.size();
        // Markdown leaves an underscore alone within a word.
        const bool joins_words = c == '_' && index > 0 && !last && is_alphanumeric(text[index - 1]) &&
                                 is_alphanumeric(text[index + 1]);
        if (is_alphanumeric(c) || joins_words || (!last && spared.find(c) != std::string_view::npos)) {
            escaped += c;
        } else {
            const auto byte = static_cast<unsigned char>(c);
            escaped += {'%', digits[byte / 16], digits[byte % 16]};
        }
    }
    return escaped;
}

/// A percent sign without two hexadecimal digits stands for itself.
std::string unescape(std::string_view text) {
    std::string plain;
    for (std::size_t index = 0; index < text.size(); ++index) {
        const char* digits = text.data() + index + 1;
        unsigned byte = 0;
        if (text[index] == '%' && index + 2 < text.size() &&
            std::from_chars(digits, digits + 2, byte, 16).ptr == digits + 2) {
            plain += static_cast<char>(byte);
            index += 2;
        } else {
            plain += text[index];
        }
    }
    return plain;
}

/// 1.5e-07 as 0.00000015, as a player would type it, unless that is too long for a field.
std::string without_exponent(const std::string& number) {
    const std::size_t mark = number.find('e');
    if (mark == std::string::npos) {
        return number;
    }
    const int exponent = *read_digits(std::string_view(number).substr(mark + 2));
    if (std::cmp_greater(exponent, limits::field_bytes / 2)) {
        return number;
    }
    std::string digits = number.substr(0, mark);
    std::erase_if(digits, [](char c) { return c == '.' || c == '-'; });
    if (number[mark + 1] == '-') {
        digits.insert(0, "0." + std::string(exponent - 1, '0'));
    } else if (std::cmp_less(exponent + 1, digits.size())) {
        digits.insert(exponent + 1, ".");
    } else {
        digits.resize(exponent + 1, '0');
    }
    return number.starts_with('-') ? "-" + digits : digits;
}

std::string as_text(const Json& value) {
    if (value.is_number_float()) {
        return without_exponent(write_json(json_number(value.get<double>())));
    }
    return value.is_string() || value.is_null() ? std::string(text_of(value)) : write_json(value);
}

void write_pairs(const std::string& key, const Json& value, std::string& link);

void write_members(const std::string& prefix, const Json& object, std::string& link) {
    for (auto entry = object.begin(); entry != object.end(); ++entry) {
        write_pairs(prefix + escape(entry.key(), "_-"), entry.value(), link);
    }
}

void write_pairs(const std::string& key, const Json& value, std::string& link) {
    if (!value.is_structured()) {
        link += "&" + key + "=" + escape(as_text(value), ":.,-");
    } else if (value.empty()) {
        link += "&" + key + (value.is_array() ? "~=" : "");
    } else if (value.is_object()) {
        write_members(key + ".", value, link);
    } else {
        for (std::size_t index = 0; index < value.size(); ++index) {
            write_pairs(key + "~" + std::to_string(index), value[index], link);
        }
    }
}

/// Builds a scenario from a link's pairs. A list's gaps count as values, so a short link cannot ask for much.
class Assembly {
public:
    explicit Assembly(std::string_view calculator) {
        scenario_["calculator"] = calculator;
        scenario_["inputs"] = Json::object();
    }

    Result<void> add(std::string_view pair) {
        const std::size_t equals = pair.find('=');
        const std::string_view key = pair.substr(0, equals);
        const auto place = find_place(key);
        if (!place) {
            return fail({place.error(), {excerpt(key)}});
        }
        Json value = Json::object();
        if (key.ends_with('~')) {
            value = Json::array();
        } else if (equals != std::string_view::npos) {
            value = unescape(pair.substr(equals + 1));
        }
        if (!(*place)->is_null() && (*place)->type() != value.type()) {
            return fail({"link.bad_key"_t, {excerpt(key)}});
        }
        if (value.is_string() || (*place)->is_null()) {
            **place = std::move(value);
        }
        return {};
    }

    Result<Json> finish() {
        if (member(scenario_, "compare").size() > limits::pins) {
            return fail({"link.too_many_pins"_t, {limits::pins}});
        }
        return std::move(scenario_);
    }

private:
    using Place = tl::expected<Json*, Text>;

    Place find_place(std::string_view key) {
        std::size_t end = key.find_first_of(".~");
        const bool reserved =
            std::ranges::find(reserved_keys, unescape(key.substr(0, end))) != reserved_keys.end();
        Place place = enter_map(reserved ? scenario_ : scenario_["inputs"], key.substr(0, end));
        // The scenario and its inputs are the first two levels.
        for (int depth = 2; place && end != std::string_view::npos && key.substr(end) != "~"; ++depth) {
            if (depth + 1 >= limits::nesting) {
                return tl::unexpected("link.too_large"_t);
            }
            const std::size_t mark = std::exchange(end, key.find_first_of(".~", end + 1));
            const std::string_view name = key.substr(mark + 1, end - mark - 1);
            place = key[mark] == '.' ? enter_map(**place, name) : enter_list(**place, name);
        }
        return place;
    }

    Place enter_map(Json& map, std::string_view name) {
        if (name.empty() || !(map.is_null() || map.is_object())) {
            return tl::unexpected("link.bad_key"_t);
        }
        const std::size_t size = map.size();
        Json& entry = map[unescape(name)];
        return afford(map.size() - size, map.size()) ? Place(&entry) : tl::unexpected("link.too_large"_t);
    }

    Place enter_list(Json& list, std::string_view number) {
        const auto index = read_digits(number);
        if (!index || !(list.is_null() || list.is_array())) {
            return tl::unexpected("link.bad_key"_t);
        }
        const std::size_t size = std::max(list.size(), static_cast<std::size_t>(*index) + 1);
        return afford(size - list.size(), size) ? Place(&list[*index]) : tl::unexpected("link.too_large"_t);
    }

    bool afford(std::size_t added, std::size_t siblings) {
        values_ += added;
        return values_ <= max_values && siblings <= limits::entries;
    }

    Json scenario_;
    std::size_t values_ = 0;
};

} // namespace

std::string write_link(const Json& scenario) {
    std::string pairs;
    if (const Json& inputs = member(scenario, "inputs"); inputs.is_object()) {
        write_members("", inputs, pairs);
    }
    for (const std::string_view key : reserved_keys) {
        if (const Json& value = member(scenario, key); !value.empty()) {
            write_pairs(std::string(key), value, pairs);
        }
    }
    if (!pairs.empty()) {
        pairs.front() = '?';
    }
    return "#" + escape(text_of(member(scenario, "calculator")), "._") + pairs;
}

Result<Json> read_link(std::string_view link) {
    if (link.size() > limits::link_bytes) {
        return fail({"link.too_long"_t, {limits::link_bytes}});
    }
    link = trim(link);
    link.remove_prefix(link.find('#') + 1);
    const std::size_t query = std::min(link.find('?'), link.size());
    std::string calculator = unescape(link.substr(0, query));
    calculator.erase(calculator.find_last_not_of('.') + 1); // A sentence's full stop
    if (calculator.empty() ||
        !std::ranges::all_of(calculator, [](char c) { return is_alphanumeric(c) || c == '.' || c == '_'; })) {
        return fail("link.no_calculator"_t);
    }

    const auto pairs = split(link.substr(std::min(query + 1, link.size())), '&');
    if (pairs.size() > max_values) {
        return fail({"link.too_large"_t, {excerpt(pairs[max_values])}});
    }
    Assembly assembly(calculator);
    for (std::string_view pair : pairs) {
        // Some forums write & as &amp;.
        constexpr std::string_view entity_rest = "amp;";
        pair.remove_prefix(pair.starts_with(entity_rest) ? entity_rest.size() : 0);
        if (const auto added = pair.empty() ? Result<void>() : assembly.add(pair); !added) {
            return fail(added.error());
        }
    }
    return assembly.finish();
}

bool is_export(std::string_view text) {
    const auto json = parse_json(trim(text));
    return json && json->is_object() && json->contains("vzorce");
}

} // namespace vzorce
