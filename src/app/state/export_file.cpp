#include "app/state/export_file.h"

#include "core/base/json_edit.h"

#include <algorithm>

namespace vzorce::app {

namespace {

constexpr Text newer_format = "app.error.newer"_t;

/// Whether the JSON consists of objects down to `depth` levels.
bool is_nested_object(const Json& json, int depth) {
    const auto is_nested = [depth](const Json& each) { return is_nested_object(each, depth - 1); };
    return json.is_object() && (depth == 1 || std::ranges::all_of(json, is_nested));
}

bool is_format_1(const Json& state) {
    const auto is_valid = [&](std::string_view key, int depth) {
        return !state.contains(key) || is_nested_object(member(state, key), depth);
    };
    return member(state, "vzorce") == 1 && is_valid("settings", 1) && is_valid("last", 1) &&
           is_valid("pages", 2) && is_valid("scenarios", 2) && is_valid("profiles", 3);
}

/// A profile keeps its shape here, as only its game knows how to turn it into an account.
Documents from_format_1(const Json& state) {
    Documents documents;
    Json last = Json::object();
    put(last, Path{"calculator"}, at(state, {"last", "calculator"}));
    for (const auto& [game, profiles] : member(state, "profiles").items()) {
        int count = 0;
        for (const auto& [name, profile] : profiles.items()) {
            const std::string id = std::to_string(++count);
            documents[key::accounts(game) + id] = {{"name", name}, {"profile", profile}};
            if (count == 1 || name == text_of(at(state, {"last", "profiles", game}))) {
                put(last, Path{"accounts", game}, id);
            }
        }
    }
    // The pages go with the open profile. A player who had saved none saw them with the example's.
    for (const auto& [calculator, page] : member(state, "pages").items()) {
        const std::string_view id =
            text_of(at(last, {"accounts", calculator.substr(0, calculator.find('.'))}));
        documents[page_key(calculator, id.empty() ? example_id : id)] = page;
    }
    int count = 0;
    for (const auto& [name, scenario] : member(state, "scenarios").items()) {
        documents[key::of(key::scenarios, std::to_string(++count))] = {{"name", name},
                                                                       {"scenario", scenario}};
    }
    if (state.contains("settings")) {
        documents.emplace(key::settings, member(state, "settings"));
    }
    documents.emplace(key::last, std::move(last));
    return documents;
}

} // namespace

std::string write_export(const Documents& documents) {
    Json all = Json::object();
    for (const auto& [key, document] : documents) {
        all[key] = document;
    }
    return write_json({{"vzorce", format_version}, {"documents", std::move(all)}});
}

Result<Documents> read_export(std::string_view text) {
    const Result<Json> state = parse_json(text);
    if (!state) {
        return fail(state.error());
    }
    const Json& version = member(*state, "vzorce");
    if (version.is_number() && version > format_version) {
        return fail(newer_format);
    }
    if (is_format_1(*state)) {
        return from_format_1(*state);
    }
    if (version != format_version || !is_nested_object(member(*state, "documents"), 2)) {
        return fail("app.error.unreadable"_t);
    }
    Documents documents;
    for (const auto& [key, document] : member(*state, "documents").items()) {
        documents.emplace(key, document);
    }
    return documents;
}

bool is_newer_format(const Error& error) {
    return error.message.text == newer_format;
}

} // namespace vzorce::app
