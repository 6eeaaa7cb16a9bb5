// A map of dots, with its buttons and a menu for each dot.
#include "app/pages/controls.h"
#include "core/locale/format.h"

namespace vzorce::app {
namespace {

constexpr double zoom_step = 2;

void fill_dot_menu(Session& session, Node& dialog, const DotMap& map, std::size_t dot) {
    const std::vector<Quantity> lines = map.describe(dot);
    dialog.label = format_value(lines.front(), session.language());
    for (const Quantity& line : std::span(lines).subspan(1)) {
        dialog.add(text(format_value(line, session.language()), Tone::Muted));
    }
    add_action_entries(session, dialog, map.menu(dot));
}

} // namespace

Node map_card(Session& session, const std::string& id, const DotMap& map) {
    MapView& view = session.ui_state().map_view;
    view.follow(map);
    Node node = card(session, id, session.translate(map.title));
    Node& toolbar = node.children.front();
    const auto add_button = [&](const char* name, Text label, Icon icon, Node::Act act) {
        toolbar.add(button(id + name, session.translate(label), std::move(act), Look::IconOnly, icon));
    };
    const auto zoom = [&view, &map](double factor) {
        return [&view, map, factor](std::string_view) { view.move(map, {}, factor); };
    };
    add_button(".out", "app.map.zoom_out"_t, Icon::Subtract, zoom(1 / zoom_step));
    add_button(".in", "app.map.zoom_in"_t, Icon::Add, zoom(zoom_step));
    add_button(".home", "app.map.home"_t, Icon::Home, [&view](std::string_view) { view.moved = false; });

    Node& plot = node.add(plot_node(session, id, MovableMap{map, &view}));
    plot.as<Drawing>().pick = [&session, anchor = plot.id, map](Point point) {
        session.open_dialog(anchor,
                            [map, dot = map.nearest_dot(point, 0).value()](Session& owner, Node& dialog) {
                                fill_dot_menu(owner, dialog, map, dot);
                            });
    };
    return node;
}

} // namespace vzorce::app
