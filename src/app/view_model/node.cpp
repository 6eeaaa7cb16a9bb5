#include "app/view_model/node.h"

#include <algorithm>

namespace vzorce::app {

void MapView::follow(const DotMap& map) {
    if (!moved || home.x != map.centre.x || home.y != map.centre.y) {
        *this = {map.centre, map.centre, map.span};
    }
}

void MapView::move(const DotMap& map, Point shift, double factor, Point about) {
    constexpr double least_share_of_cell = 0.03;
    const double size = map.cell_size * map.cells;
    const double zoomed = std::clamp(span / factor, map.cell_size * least_share_of_cell, size);
    centre.x = std::clamp(centre.x - shift.x * span + about.x * (span - zoomed), 0.0, size);
    centre.y = std::clamp(centre.y - shift.y * span + about.y * (span - zoomed), 0.0, size);
    span = zoomed;
    moved = true;
}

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

Node columns(std::string id, float min_width, float max_columns) {
    Node node(Role::Columns, std::move(id));
    node.as<Spread>() = {min_width, max_columns};
    return node;
}

} // namespace vzorce::app
