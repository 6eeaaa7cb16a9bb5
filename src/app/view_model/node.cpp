#include "app/view_model/node.h"

#include "core/base/json.h"

#include <array>

namespace vzorce::app {
namespace {

constexpr auto role_names = std::to_array<std::string_view>(
    {"page",     "navigation", "header",  "main",     "form",  "answer",     "dialog",  "toast",
     "section",  "card",       "toolbar", "segments", "grid",  "gridColumn", "results", "table",
     "tableRow", "notice",     "title",   "text",     "cell",  "result",     "step",    "progress",
     "plot",     "button",     "link",    "fold",     "field", "area",       "toggle",  "picker"});
static_assert(role_names.size() == static_cast<std::size_t>(Role::Picker) + 1);

constexpr auto tone_names = std::to_array<std::string_view>({"", "good", "bad", "muted", "strong"});

Json to_json(const Node& node) {
    Json json = Json::object();
    const auto put_text = [&](const char* key, std::string_view caption) {
        if (!caption.empty()) {
            json[key] = caption;
        }
    };
    const auto put_flag = [&](const char* key, bool flag) {
        if (flag) {
            json[key] = true;
        }
    };
    put_text("role", role_names[static_cast<std::size_t>(node.role)]);
    put_text("id", node.id);
    put_text("label", node.label);
    put_text("value", node.value);
    put_text("placeholder", node.placeholder);
    put_text("unit", node.unit);
    put_text("hint", node.hint);
    put_text("error", node.error);
    put_text("tone", tone_names[static_cast<std::size_t>(node.tone)]);
    put_flag("on", node.on);
    put_flag("stale", node.stale);
    put_flag("numeric", node.numeric || node.keypad == Keypad::Number);
    put_flag("acts", node.act || node.pick);
    put_flag("steps", static_cast<bool>(node.step));
    for (const Node& child : node.children) {
        json["children"].push_back(to_json(child));
    }
    return json;
}

} // namespace

Node::Node(Role kind, std::string name, std::string caption)
    : role(kind), id(std::move(name)), label(std::move(caption)) {}
Node::Node(Node&& other) noexcept = default;
Node& Node::operator=(Node&& other) noexcept = default;
Node::~Node() = default;

Node& Node::add(Node added) {
    return children.emplace_back(std::move(added));
}

void Node::add_unless_empty(Node group) {
    if (!group.children.empty()) {
        add(std::move(group));
    }
}

const Node* Node::find(std::string_view wanted) const {
    if (id == wanted) {
        return this;
    }
    for (const Node& each : children) {
        if (const Node* found = each.find(wanted)) {
            return found;
        }
    }
    return nullptr;
}

const Node* Node::child(Role wanted) const {
    const auto found = std::ranges::find(children, wanted, &Node::role);
    return found != children.end() ? &*found : nullptr;
}

Node text(std::string caption, Tone tone) {
    Node node(Role::Text, {}, std::move(caption));
    node.tone = tone;
    return node;
}

Node button(std::string id, std::string label, Node::Act act, Look look, Icon icon) {
    Node node(Role::Button, std::move(id), std::move(label));
    node.act = std::move(act);
    node.look = look;
    node.icon = icon;
    return node;
}

Node link(std::string id, std::string label, Node::Act act, bool current) {
    Node node(Role::Link, std::move(id), std::move(label));
    node.act = std::move(act);
    node.on = current;
    return node;
}

Node notice(std::string caption, Tone tone) {
    Node node(Role::Notice, {}, std::move(caption));
    node.tone = tone;
    return node;
}

std::string write_tree(const Node& node) {
    return write_json(to_json(node));
}

} // namespace vzorce::app
