#include "core/calculator/link.h"

#include "core/base/digits.h"
#include "core/base/json.h"
#include "core/base/limits.h"
#include "core/base/packing.h"
#include "core/base/percent_encoding.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <optional>
#include <utility>

namespace vzorce {
namespace {

constexpr std::array<std::string_view, 4> reserved_keys{"language", "sweep", "solve", "compare"};

/// The most values in one link. Five scenarios of a large empire need a fifth of this.
constexpr std::size_t max_values = 50'000;

/// No key starts with this, so it marks a packed link.
constexpr char packed_mark = '~';
constexpr std::size_t max_readable_bytes = 500;

/// Writes 1.5e-07 as 0.00000015, as a player would type it, unless that is too long for a field.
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
        write_pairs(prefix + percent_encode(entry.key(), "_-"), entry.value(), link);
    }
}

void write_pairs(const std::string& key, const Json& value, std::string& link) {
    if (!value.is_structured()) {
        link += "&" + key + "=" + percent_encode(as_text(value), ":.,-");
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

/// Builds a scenario from a link's pairs. Gaps in a list count towards the limit on values, so a short link
/// cannot allocate much memory.
class ScenarioBuilder {
public:
    explicit ScenarioBuilder(std::string_view calculator) {
        scenario_["calculator"] = calculator;
        scenario_["inputs"] = Json::object();
    }

    Result<void> add(std::string_view pair) {
        const std::size_t equals = pair.find('=');
        const std::string_view key = pair.substr(0, equals);
        const auto target = find_target(key);
        if (!target) {
            return fail({target.error().message.text, {excerpt(key)}});
        }
        Json value = Json::object();
        if (key.ends_with('~')) {
            value = Json::array();
        } else if (equals != std::string_view::npos) {
            value = percent_decode(pair.substr(equals + 1));
        }
        if (!(*target)->is_null() && (*target)->type() != value.type()) {
            return fail({"link.bad_key"_t, {excerpt(key)}});
        }
        if (value.is_string() || (*target)->is_null()) {
            **target = std::move(value);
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
    /// Finds or creates the value that a key names. The caller adds the key to the message of an error.
    Result<Json*> find_target(std::string_view key) {
        std::size_t end = key.find_first_of(".~");
        const bool reserved =
            std::ranges::find(reserved_keys, percent_decode(key.substr(0, end))) != reserved_keys.end();
        Result<Json*> target = enter_map(reserved ? scenario_ : scenario_["inputs"], key.substr(0, end));
        // The scenario and its inputs are the first two levels.
        for (int depth = 2; target && end != std::string_view::npos && key.substr(end) != "~"; ++depth) {
            if (depth + 1 >= limits::nesting) {
                return fail("link.too_large"_t);
            }
            const std::size_t mark = std::exchange(end, key.find_first_of(".~", end + 1));
            const std::string_view name = key.substr(mark + 1, end - mark - 1);
            target = key[mark] == '.' ? enter_map(**target, name) : enter_list(**target, name);
        }
        return target;
    }

    Result<Json*> enter_map(Json& map, std::string_view name) {
        if (name.empty() || !(map.is_null() || map.is_object())) {
            return fail("link.bad_key"_t);
        }
        const std::size_t size = map.size();
        Json& entry = map[percent_decode(name)];
        return count_values(map.size() - size, map.size()).map([&] { return &entry; });
    }

    Result<Json*> enter_list(Json& list, std::string_view number) {
        const auto index = read_digits(number);
        if (!index || !(list.is_null() || list.is_array())) {
            return fail("link.bad_key"_t);
        }
        const std::size_t size = std::max(list.size(), static_cast<std::size_t>(*index) + 1);
        return count_values(size - list.size(), size).map([&] { return &list[*index]; });
    }

    Result<void> count_values(std::size_t added, std::size_t siblings) {
        values_ += added;
        if (values_ > max_values || siblings > limits::entries) {
            return fail("link.too_large"_t);
        }
        return {};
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
    return "#" + percent_encode(text_of(member(scenario, "calculator")), "._") + pairs;
}

std::string write_short_link(const Json& scenario) {
    std::string link = write_link(scenario);
    if (link.size() <= max_readable_bytes) {
        return link;
    }
    const std::size_t pairs = link.find('?') + 1;
    std::string packed = link.substr(0, pairs) + packed_mark + pack(std::string_view(link).substr(pairs));
    return packed.size() < link.size() ? std::move(packed) : std::move(link);
}

Result<Json> read_link(std::string_view link) {
    if (link.size() > limits::link_bytes) {
        return fail({"link.too_long"_t, {limits::link_bytes}});
    }
    link = trim(link);
    link.remove_prefix(link.find('#') + 1);
    const std::size_t query = std::min(link.find('?'), link.size());
    std::string calculator = percent_decode(link.substr(0, query));
    calculator.erase(calculator.find_last_not_of('.') + 1); // Drops the full stop of a surrounding sentence
    if (calculator.empty() ||
        !std::ranges::all_of(calculator, [](char c) { return is_alphanumeric(c) || c == '.' || c == '_'; })) {
        return fail("link.no_calculator"_t);
    }

    std::optional<std::string> all_pairs(link.substr(std::min(query + 1, link.size())));
    // Some programs escape the mark.
    if (all_pairs->starts_with(packed_mark) || all_pairs->starts_with("%7E")) {
        all_pairs = unpack(percent_decode(*all_pairs).substr(1), limits::link_bytes);
    }
    if (!all_pairs) {
        return fail("link.cut_short"_t);
    }
    const auto pairs = split(*all_pairs, '&');
    if (pairs.size() > max_values) {
        return fail({"link.too_large"_t, {excerpt(pairs[max_values])}});
    }
    ScenarioBuilder builder(calculator);
    for (std::string_view pair : pairs) {
        // Some forums write & as &amp;.
        constexpr std::string_view entity_rest = "amp;";
        pair.remove_prefix(pair.starts_with(entity_rest) ? entity_rest.size() : 0);
        if (const auto added = pair.empty() ? Result<void>() : builder.add(pair); !added) {
            return fail(added.error());
        }
    }
    return builder.finish();
}

bool is_export(std::string_view text) {
    const auto json = parse_json(trim(text));
    return json && json->is_object() && json->contains("vzorce");
}

} // namespace vzorce
