// A sheet scrolls both ways, while the headings of its columns and its rows stay in sight.
#include "ui/layout/layout.h"

namespace vzorce::ui {
namespace {

constexpr float scrollbar_room = 14;

float sheet_column_width(const SceneBuilder& scene, const Node& sheet) {
    float width = 88;
    for (const Node& heading : sheet.children.front().children) {
        width = std::max(width, scene.painter.longest_word(heading.label, scene.metrics.small_strong) +
                                    field_padding + space::s);
    }
    for (const Node& row : std::span(sheet.children).subspan(1)) {
        for (const Node& cell : row.children) {
            width = std::max(width, cell_width_for(scene, cell));
        }
    }
    return std::min(width, 170.F);
}

/// Returns the height of the tallest.
float place_column_headings(SceneBuilder& scene, const Node& head, float column_width) {
    Rect cell{0, space::s, column_width};
    float height = 0;
    for (const Node& heading : head.children) {
        const Rect name = cell.without_first(field_padding).without_last(space::xs);
        height = std::max(
            height, scene.paragraph(heading.label, name, scene.metrics.small_strong, scene.palette.text));
        cell.x += column_width;
    }
    return height + 2 * space::s;
}

} // namespace

void lay_out_sheet(SceneBuilder& scene, const Node& node, Rect frame) {
    constexpr float labels_width = 236;
    const Metrics& metrics = scene.metrics;
    const float column_width = sheet_column_width(scene, node);
    const float width =
        column_width * static_cast<float>(node.children.front().children.size()) + scrollbar_room;
    const std::size_t cells = scene.start_pane(&node);
    const std::size_t labels = scene.start_pane(&node);
    const std::size_t headings = scene.start_pane(&node);
    const float top = place_column_headings(scene, node.children.front(), column_width);

    float y = 0;
    for (const Node& row : std::span(node.children).subspan(1)) {
        const Rect label =
            Rect{space::xl, y, labels_width - space::xl - space::s}.without_first(symbol_room(row));
        const float text_height = scene.height_of(row.label, label.width, metrics.note);
        const float height = std::max(metrics.control_height, text_height);
        scene.select_pane(labels);
        scene.symbol(row, {space::xl, y, symbol_width, height}, scene.palette.muted);
        scene.paragraph(row.label, label.lowered((height - text_height) / 2), metrics.note,
                        scene.palette.text);

        scene.select_pane(cells);
        Rect cell{0, y + (height - metrics.control_height) / 2, column_width - space::xs,
                  metrics.control_height};
        for (const Node& control : row.children) {
            if (control.role != Role::Cell) {
                draw_control(scene, control, cell);
            }
            cell.x += column_width;
        }
        y += height + space::xs;
    }

    const Rect rows = frame.lowered(top).with_height(std::max(frame.height - top, 1.F));
    scene.set_pane_frame(cells, rows.without_first(labels_width), y + scrollbar_room);
    scene.set_pane_frame(labels, rows.first(labels_width), y + scrollbar_room);
    scene.set_pane_frame(headings, frame.without_first(labels_width).with_height(top), top);
    scene.pane(cells).content_width = scene.pane(headings).content_width = width;
    scene.pane(labels).follows = Pane::Follows::Down;
    scene.pane(headings).follows = Pane::Follows::Across;
}

} // namespace vzorce::ui
