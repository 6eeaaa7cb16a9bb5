// A map of dots, with its buttons and a menu for each dot.
#include "app/pages/controls.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

constexpr double zoom_step = 2;

void fill_dot_menu(const Session& state, Node& dialog, const DotMap& map, std::size_t dot) {
    const std::vector<Quantity> lines = map.describe(dot);
    dialog.label = format_value(lines.front(), state.language());
    for (const Quantity& line : std::span(lines).subspan(1)) {
        dialog.add(text(format_value(line, state.language()), Tone::Muted));
    }
    add_action_entries(state, dialog, map.menu(dot));
}

void show_dot_menu(Session& session, const std::string& anchor, const DotMap& map, std::size_t dot) {
    session.open_dialog(
        anchor, [map, dot](const Session& state, Node& dialog) { fill_dot_menu(state, dialog, map, dot); });
}

} // namespace

Node map_card(const Session& state, const std::string& id, const DotMap& map) {
    MapView& view = state.ui_state().map_view;
    view.follow(map);
    Node node = card(state, id, state.translate(map.title));
    Node& toolbar = node.children.front();
    const auto add_button = [&](const char* name, Text label, Icon icon, Node::Act act) {
        toolbar.add(button(id + name, state.translate(label), std::move(act), Look::IconOnly, icon));
    };
    const auto zoom = [&map](double factor) {
        return [map, factor](Session& session, std::string_view) {
            session.ui_state().map_view.move(map, {}, factor);
        };
    };
    add_button(".out", "app.map.zoom_out"_t, Icon::Subtract, zoom(1 / zoom_step));
    add_button(".in", "app.map.zoom_in"_t, Icon::Add, zoom(zoom_step));
    add_button(".home", "app.map.home"_t, Icon::Home,
               [](Session& session, std::string_view) { session.ui_state().map_view.moved = false; });

    Node& plot = node.add(plot_node(state, id, MovableMap{map, &view}));
    plot.as<Drawing>().pick = [anchor = plot.id, map](Session& session, Point point) {
        show_dot_menu(session, anchor, map, map.nearest_dot(point, 0).value());
    };
    return node;
}

} // namespace vzorce::app
