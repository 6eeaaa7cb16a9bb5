#include "app/state/pins.h"

#include "core/base/json_edit.h"

namespace vzorce::app {
namespace {

constexpr std::string_view changes_key = "changes";

bool have_same_shape(const Json& a, const Json& b) {
    return (a.is_object() && b.is_object()) || (a.is_array() && b.is_array() && a.size() == b.size());
}

/// The entries of a list go by their index, and blank text leaves a value out.
Json changes_between(const Json& from, const Json& to) {
    Json changes = Json::object();
    for (const auto& [key, value] : to.items()) {
        const Json& old = at(from, {key});
        if (!have_same_shape(old, value)) {
            put(changes, Path{key}, value == old ? Json() : value);
        } else if (Json inner = changes_between(old, value); !inner.empty()) {
            changes[key] = std::move(inner);
        }
    }
    for (const auto& entry : from.items()) {
        if (at(to, {entry.key()}).is_null()) {
            changes[entry.key()] = "";
        }
    }
    return changes;
}

Json with_changes(Json json, const Json& changes) {
    if (!changes.is_object()) {
        return is_blank(changes) ? Json() : changes;
    }
    if (!json.is_structured()) {
        json = Json::object();
    }
    for (const auto& [key, value] : changes.items()) {
        put(json, Path{key}, with_changes(at(json, {key}), value));
    }
    return json;
}

} // namespace

Json inputs_of_pin(const Json& pin, const Json& inputs) {
    if (!pin.contains(follows_key)) {
        return pin.is_object() ? pin : Json::object();
    }
    Json followed = inputs;
    for (const auto& [name, value] : pin.items()) {
        put(followed, Path{name}, name == follows_key ? Json() : value);
    }
    return followed;
}

Json as_changes(const Json& pin, const Json& inputs) {
    Json changed = Json::object();
    changed[changes_key] = changes_between(inputs, pin);
    return changed;
}

void restore_pins(Json& scenario) {
    if (!member(scenario, "compare").is_array()) {
        return;
    }
    for (Json& pin : scenario["compare"]) {
        if (member(pin, changes_key).is_object()) {
            pin = with_changes(member(scenario, "inputs"), member(pin, changes_key));
        }
    }
}

} // namespace vzorce::app
