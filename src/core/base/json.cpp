#include "core/base/json.h"

#include "core/base/limits.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace vzorce {

/// Copying JSON recurses, and an ordered object finds its keys one by one, so both are bounded beforehand.
Result<void> check_limits(std::string_view text) {
    if (text.size() > limits::json_bytes) {
        return fail({"core.error.too_long"_t, {limits::json_bytes}});
    }
    std::array<std::size_t, limits::nesting + 1> keys{};
    std::size_t depth = 0;
    bool in_string = false;
    for (std::size_t i = 0; i < text.size(); ++i) {
        const char letter = text[i];
        if (in_string) {
            in_string = letter != '"';
            i += letter == '\\' ? 1 : 0;
        } else if (letter == '"') {
            in_string = true;
        } else if (letter == '{' || letter == '[') {
            if (++depth == keys.size()) {
                return fail({"core.error.nesting"_t, {limits::nesting}});
            }
            keys[depth] = 0;
        } else if ((letter == '}' || letter == ']') && depth > 0) {
            --depth;
        } else if (letter == ':' && ++keys[depth] > limits::entries) {
            return fail({"core.error.entries"_t, {limits::entries}});
        }
    }
    return {};
}

Result<Json> parse_json(std::string_view text) {
    if (auto within = check_limits(text); !within) {
        return fail(std::move(within.error()));
    }
    Json json = Json::parse(text, nullptr, false);
    if (json.is_discarded()) {
        return fail("core.error.json"_t);
    }
    return json;
}

std::string write_json(const Json& json, int indent) {
    return json.dump(indent, ' ', false, Json::error_handler_t::replace);
}

const Json& member(const Json& json, std::string_view key) {
    static const Json none;
    const auto found = json.find(key);
    return found != json.end() ? *found : none;
}

std::string_view text_of(const Json& json) {
    return json.is_string() ? std::string_view(json.get_ref<const std::string&>()) : std::string_view();
}

bool is_blank(const Json& json) {
    return json.is_null() || (json.is_string() && trim(text_of(json)).empty());
}

Json json_number(double number) {
    if (!std::isfinite(number)) {
        return nullptr;
    }
    const bool whole = number == std::floor(number) && fits(number);
    return whole ? Json(static_cast<Amount>(number)) : Json(number);
}

} // namespace vzorce
