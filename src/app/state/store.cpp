#include "app/state/store.h"

#include "app/state/json_edit.h"

namespace vzorce::app {
namespace {

constexpr Text newer_format = "app.error.newer"_t;

/// Whether it is an object of objects, `depth` levels down.
bool is_tree(const Json& json, int depth) {
    const auto is_subtree = [depth](const Json& each) { return is_tree(each, depth - 1); };
    return json.is_object() && (depth == 1 || std::ranges::all_of(json, is_subtree));
}

bool has_outline(const Json& state) {
    const auto holds = [&](std::string_view key, int depth) {
        return !state.contains(key) || is_tree(member(state, key), depth);
    };
    return member(state, "vzorce") == format_version && holds("settings", 1) && holds("last", 1) &&
           holds("pages", 2) && holds("scenarios", 2) && holds("profiles", 3);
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
    if (!has_outline(*state)) {
        return fail("app.error.unreadable"_t);
    }
    return state;
}

Store::Store(Storage& storage) : storage_(&storage), state_(Json::object()) {
    state_["vzorce"] = format_version;
    pull();
}

void Store::pull() {
    auto text = storage_->load();
    if (!text) {
        trouble_ = Trouble::NotSaved;
        guarded_ = true;
        saved_text_.clear();
        return;
    }
    if (*text == saved_text_) {
        guarded_ = guarded_ && !text->empty();
        return;
    }
    saved_text_ = *text;
    guarded_ = false;
    if (text->empty()) {
        saved_ = nullptr;
        return;
    }
    auto theirs = read_state(*text);
    if (!theirs) {
        trouble_ = theirs.error().message.text == newer_format ? Trouble::Newer : Trouble::Unreadable;
        set_aside(std::move(*text));
        return;
    }
    state_ = merge_changes(saved_, state_, *theirs);
    saved_ = std::move(*theirs);
}

void Store::set_aside(std::string text) {
    const bool kept = storage_->keep_aside(text);
    guarded_ = !kept || trouble_ == Trouble::Newer;
    foreign_text_ = std::move(text);
    saved_ = nullptr;
}

void Store::write(Json state) {
    std::string text = write_json(state);
    if (!check_limits(text) || !has_outline(state)) {
        trouble_ = foreign() ? trouble_ : Trouble::TooLarge;
        return;
    }
    state_ = std::move(state);
    if (!guarded_ && storage_->save(text)) {
        saved_ = state_;
        saved_text_ = std::move(text);
        trouble_ = foreign() ? trouble_ : Trouble::None;
    } else if (!foreign()) {
        trouble_ = Trouble::NotSaved;
    }
}

void Store::acknowledge() {
    if (trouble_ == Trouble::Newer && storage_->keep_aside(foreign_text_)) {
        guarded_ = false;
    }
    trouble_ = Trouble::None;
}

} // namespace vzorce::app
