// Lays out records side by side, one column for each. Columns that do not fit continue in another table
// below, so that nothing scrolls sideways.
#include "ui/layout/layout.h"

namespace vzorce::ui {
namespace {

/// Places a column's name, which may take several lines, and its buttons. Returns the height.
float place_column_heading(SceneBuilder& scene, const Node& node, Rect cell) {
    const Rect name = cell.without_first(field_padding);
    const Font font = scene.painter.font_to_fit_words(node.label, scene.metrics.strong, name.width);
    const float text_height = scene.height_of(node.label, name.width, font);
    const float height = std::max(cell.height, text_height);
    scene.paragraph(node.label, name.lowered((height - text_height) / 2), font, scene.palette.muted);
    place_flow(scene, node.children, cell, Align::Right);
    return height;
}

/// Places a row's label beside its controls, or above them if it has too long a word. Returns the height.
float place_grid_row(SceneBuilder& scene, std::span<const Node> columns, std::size_t row, Rect slot,
                     Rect cell) {
    const Metrics& metrics = scene.metrics;
    const std::string& label = columns.front().children[row].label;
    const float label_width = cell.x - slot.x - space::s;
    float height = 0;
    if (scene.words_fit(label, label_width, metrics.small)) {
        const float text_height = scene.height_of(label, label_width, metrics.small);
        height = std::max(cell.height, text_height);
        scene.paragraph(label, slot.first(label_width).lowered((height - text_height) / 2), metrics.small,
                        scene.palette.text);
        cell.y = slot.y + (height - cell.height) / 2;
    } else {
        cell.y = slot.y + scene.paragraph(label, slot, metrics.small, scene.palette.text);
        height = cell.bottom() - slot.y;
    }
    for (const Node& column : columns) {
        const Node& node = column.children[row];
        draw_control(scene, node, cell);
        height += node.error.empty() ? 0 : place_hint_or_error(scene, node, slot.lowered(height));
        cell.x = cell.right() + space::xs;
    }
    return height;
}

/// Places one table with some of the grid's columns. The first child of each column is its heading.
float place_grid_part(SceneBuilder& scene, std::span<const Node> columns, Rect slot, float label_width,
                      float cell_width) {
    const Rect first_cell{slot.x + label_width, slot.y, cell_width - space::xs, scene.metrics.control_height};
    float height = 0;
    Rect cell = first_cell;
    for (const Node& column : columns) {
        height = std::max(height, place_column_heading(scene, column.children.front(), cell));
        cell.x += cell_width;
    }
    for (std::size_t row = 1; row < columns.front().children.size(); ++row) {
        height += space::xs;
        height += place_grid_row(scene, columns, row, slot.lowered(height), first_cell);
    }
    return height + space::xs;
}

/// The width at which every control of the grid shows its whole text, and no heading breaks a word.
float widest_cell(const SceneBuilder& scene, const Node& grid) {
    float widest = 0;
    for (const Node& column : grid.children) {
        const float word =
            scene.painter.longest_word(column.children.front().label, scene.metrics.small_strong);
        widest = std::max(widest, word + field_padding + space::xs);
        for (const Node& node : std::span(column.children).subspan(1)) {
            widest = std::max(widest, cell_width_for(scene, node));
        }
    }
    return widest;
}

} // namespace

float cell_width_for(const SceneBuilder& scene, const Node& control) {
    const float text = scene.painter.width_of(
        control.value.empty() ? control.as<app::Entry>().placeholder : control.value, scene.metrics.small);
    const float margins =
        control.role == Role::Picker ? 2 * field_padding + icon_width : field_padding + space::xs;
    return text + margins + space::xs;
}

float place_grid(SceneBuilder& scene, const Node& node, Rect slot) {
    // A cell grows for a long number, but not for just any name.
    const float min_cell = std::clamp(widest_cell(scene, node), 64.F, 170.F);
    const float max_cell = std::max(min_cell, 130.F);
    constexpr float min_label = 104;
    constexpr float max_label = 190;
    float label_width = std::clamp(slot.width / 4, min_label, max_label);
    for (const Node& row : std::span(node.children.front().children).subspan(1)) {
        const float word = scene.painter.longest_word(row.label, scene.metrics.small) + space::s;
        label_width = word <= slot.width / 2 ? std::max(label_width, word + 1) : label_width;
    }
    label_width = std::clamp(slot.width - min_cell, 0.F, label_width); // The labels then go above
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
