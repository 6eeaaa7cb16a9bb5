#include "app/state/store.h"

#include "app/state/json_edit.h"

namespace vzorce::app {
namespace {

constexpr Text newer_format = "app.error.newer"_t;

/// Whether the JSON consists of objects down to `depth` levels.
bool is_nested_object(const Json& json, int depth) {
    const auto is_nested = [depth](const Json& each) { return is_nested_object(each, depth - 1); };
    return json.is_object() && (depth == 1 || std::ranges::all_of(json, is_nested));
}

bool has_valid_structure(const Json& state) {
    const auto is_valid = [&](std::string_view key, int depth) {
        return !state.contains(key) || is_nested_object(member(state, key), depth);
    };
    return member(state, "vzorce") == format_version && is_valid("settings", 1) && is_valid("last", 1) &&
           is_valid("pages", 2) && is_valid("scenarios", 2) && is_valid("profiles", 3);
}

} // namespace

Result<Json> read_state(std::string_view text) {
    auto state = parse_json(text);
    if (!state) {
        return state;
    }
    const Json& version = member(*state, "vzorce");
    if (version.is_number() && version > format_version) {
        return fail(newer_format);
    }
    if (!has_valid_structure(*state)) {
        return fail("app.error.unreadable"_t);
    }
    return state;
}

Store::Store(Storage& storage) : storage_(&storage), state_(Json::object()) {
    state_["vzorce"] = format_version;
    reload();
}

void Store::reload() {
    auto text = storage_->load();
    if (!text) {
        problem_ = Problem::NotSaved;
        write_protected_ = true;
        saved_text_.clear();
        return;
    }
    if (*text == saved_text_) {
        write_protected_ = write_protected_ && !text->empty();
        return;
    }
    saved_text_ = *text;
    write_protected_ = false;
    if (text->empty()) {
        saved_ = nullptr;
        return;
    }
    auto theirs = read_state(*text);
    if (!theirs) {
        problem_ = theirs.error().message.text == newer_format ? Problem::Newer : Problem::Unreadable;
        set_aside(std::move(*text));
        return;
    }
    state_ = merge_changes(saved_, state_, *theirs);
    saved_ = std::move(*theirs);
}

void Store::set_aside(std::string text) {
    const bool backed_up = storage_->back_up(text).has_value();
    write_protected_ = !backed_up || problem_ == Problem::Newer;
    unusable_text_ = std::move(text);
    saved_ = nullptr;
}

void Store::write(Json state) {
    std::string text = write_json(state);
    if (!check_limits(text) || !has_valid_structure(state)) {
        problem_ = found_unusable_text() ? problem_ : Problem::TooLarge;
        return;
    }
    state_ = std::move(state);
    if (!write_protected_ && storage_->save(text)) {
        saved_ = state_;
        saved_text_ = std::move(text);
        problem_ = found_unusable_text() ? problem_ : Problem::None;
    } else if (!found_unusable_text()) {
        problem_ = Problem::NotSaved;
    }
}

void Store::acknowledge() {
    if (problem_ == Problem::Newer && storage_->back_up(unusable_text_)) {
        write_protected_ = false;
    }
    problem_ = Problem::None;
}

} // namespace vzorce::app
