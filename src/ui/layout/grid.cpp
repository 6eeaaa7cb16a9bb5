// Lays out records side by side, one column for each. Columns that do not fit continue in another table
// below, so that nothing scrolls sideways.
#include "ui/layout/layout.h"

namespace vzorce::ui {
namespace {

/// Places one table with some of the grid's columns. The first child of each column is its heading.
float place_grid_part(SceneBuilder& scene, std::span<const Node> columns, Rect slot, float label_width,
                      float cell_width) {
    const Metrics& metrics = scene.metrics;
    float y = slot.y;
    for (std::size_t row = 0; row < columns.front().children.size(); ++row) {
        const std::string& label = row == 0 ? std::string() : columns.front().children[row].label;
        const float text_height = scene.height_of(label, label_width - space::s, metrics.small);
        const float height = std::max(metrics.control_height, text_height);
        scene.paragraph(label, {slot.x, y + (height - text_height) / 2, label_width - space::s},
                        metrics.small, scene.palette.text);
        Rect cell{slot.x + label_width, y + (height - metrics.control_height) / 2, cell_width - space::xs,
                  metrics.control_height};
        y += height;
        for (const Node& column : columns) {
            const Node& node = column.children[row];
            if (row == 0) {
                scene.line(node.label, cell.without_first(field_padding), metrics.strong,
                           scene.palette.muted);
                place_flow(scene, node.children, cell, Align::Right);
            } else {
                draw_control(scene, node, cell);
                y += node.error.empty() ? 0 : place_hint_or_error(scene, node, {slot.x, y, slot.width});
            }
            cell.x += cell_width;
        }
        y += space::xs;
    }
    return y - slot.y;
}

/// The width at which every control of the grid shows its whole text.
float widest_cell(const SceneBuilder& scene, const Node& grid) {
    float widest = 0;
    for (const Node& column : grid.children) {
        for (const Node& node : std::span(column.children).subspan(1)) {
            const float text = scene.painter.width_of(node.value.empty() ? node.placeholder : node.value,
                                                      scene.metrics.small);
            const float margins =
                node.role == Role::Picker ? 2 * field_padding + icon_width : field_padding + space::xs;
            widest = std::max(widest, text + margins + space::xs);
        }
    }
    return widest;
}

} // namespace

float place_grid(SceneBuilder& scene, const Node& node, Rect slot) {
    // A cell grows for a long number, but not for just any name.
    const float min_cell = std::clamp(widest_cell(scene, node), 64.F, 170.F);
    const float max_cell = std::max(min_cell, 130.F);
    constexpr float min_label = 104;
    constexpr float max_label = 190;
    float label_width = std::clamp(slot.width / 4, min_label, max_label);
    for (const Node& row : std::span(node.children.front().children).subspan(1)) {
        const float word = scene.painter.longest_word(row.label, scene.metrics.small) + space::s;
        label_width = std::max(label_width, std::min(word, slot.width / 2));
    }
    const float room = slot.width + space::xs - label_width;
    const std::size_t count = node.children.size();
    const auto max_columns = static_cast<std::size_t>(std::max(1.F, room / min_cell));
    const std::size_t parts = (count + max_columns - 1) / max_columns;
    const std::size_t per_part = (count + parts - 1) / parts;
    const float cell_width = std::min(max_cell, room / static_cast<float>(per_part));
    float height = 0;
    for (std::size_t first = 0; first < count; first += per_part) {
        const auto columns = std::span(node.children).subspan(first, std::min(per_part, count - first));
        height += place_grid_part(scene, columns, slot.lowered(height), label_width, cell_width);
    }
    return height;
}

} // namespace vzorce::ui
