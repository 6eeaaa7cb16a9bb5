// Lays nodes out side by side: cards and tiles, the summary of a wide page, and a grid of fields.
#include "ui/layout/layout.h"
#include "ui/paint/symbols.h"

#include <cmath>

namespace vzorce::ui {
namespace {

/// Equal columns that fill a slot.
struct Division {
    Division(Rect whole, float min_column, float max_columns, float gutter)
        : slot(whole),
          count(std::clamp(std::floor((whole.width + gutter) / (min_column + gutter)), 1.F, max_columns)),
          pitch((whole.width + gutter) / count),
          width(pitch - gutter) {}

    [[nodiscard]] Rect column(std::size_t index) const {
        return {slot.x + static_cast<float>(index) * pitch, slot.y, width};
    }

    /// Calls `place_row` with each row's nodes and its distance from the top. Returns the height of all.
    float place_rows(std::span<const Node> nodes, float gap, const auto& place_row) const {
        float height = 0;
        while (!nodes.empty()) {
            const auto row = nodes.first(std::min(nodes.size(), static_cast<std::size_t>(count)));
            nodes = nodes.subspan(row.size());
            height += place_row(row, height) + (nodes.empty() ? 0 : gap);
        }
        return height;
    }

    Rect slot;
    float count;
    float pitch;
    float width;
};

bool has_value(const Node& field) {
    return !field.value.empty() && field.value != "0";
}

/// What the widest of a grid's fields need.
struct FieldWidths {
    FieldWidths(const SceneBuilder& scene, const Node& grid) {
        for (const Node& each : grid.children) {
            label = std::max(label, scene.painter.longest_word(each.label, scene.metrics.small) +
                                        symbol_room(each) + 1);
            field = std::max(field, cell_width_for(scene, each));
            if (const auto& shown = each.as<app::Entry>().outcome) {
                outcome = std::max(
                    {outcome, 58.F, scene.painter.width_of(*shown, scene.metrics.small_strong) + space::s});
            }
        }
    }

    float label = 116;
    float field = 72;
    float outcome = 0;
};

Rect label_of_field(const Node& field, Rect cell) {
    return cell.without_first(symbol_room(field));
}

/// The units that are there stand out from those that are not.
float place_grid_field(SceneBuilder& scene, const Node& node, Rect cell, float label_height,
                       float outcome_width) {
    const Palette& palette = scene.palette;
    const Rect label = label_of_field(node, cell);
    const float text_height = scene.height_of(node.label, label.width, scene.metrics.small);
    scene.symbol(node, cell.lowered((label_height - symbol_grid) / 2).with_height(symbol_grid),
                 has_value(node) ? palette.accent : palette.frame);
    scene.paragraph(node.label, label.lowered((label_height - text_height) / 2), scene.metrics.small,
                    has_value(node) ? palette.text : palette.muted);

    const Rect row = cell.lowered(label_height + 2).with_height(scene.metrics.control_height);
    draw_control(scene, node, row.without_last(outcome_width));
    scene.line(node.as<app::Entry>().outcome.value_or(""), row.last(outcome_width).without_first(space::xs),
               scene.metrics.small_strong, palette.accent);
    return row.bottom() - cell.y + place_hint_or_error(scene, node, row.lowered(row.height));
}

} // namespace

float place_columns(SceneBuilder& scene, const Node& node, Rect slot) {
    const auto& spread = node.as<app::Spread>();
    const Division division(slot, spread.min_width,
                            std::min(spread.max_columns, static_cast<float>(node.children.size())), space::m);
    return division.place_rows(node.children, space::m, [&](std::span<const Node> row, float top) {
        std::vector<CardFrame> frames;
        float height = 0;
        for (const Node& card : row) {
            frames.push_back(place_card(scene, card, division.column(frames.size()).lowered(top)));
            height = std::max(height, frames.back().height);
        }
        for (std::size_t index = 0; index < row.size(); ++index) {
            finish_card(scene, row[index], frames[index],
                        division.column(index).lowered(top).with_height(height));
        }
        return height;
    });
}

float place_summary(SceneBuilder& scene, const Node& node, Rect slot) {
    constexpr float max_width = 1180;
    const Division division(slot.first(std::min(slot.width, max_width)), 0,
                            std::max(1.F, static_cast<float>(node.children.size())), space::xl);
    float height = 90;
    for (std::size_t index = 0; index < node.children.size(); ++index) {
        // The figures need more room than the words.
        const float shift = node.children.size() == 2 ? division.width / 8 : 0;
        const Rect column = division.column(index);
        height =
            std::max(height, place(scene, node.children[index],
                                   index == 0 ? column.without_last(shift) : column.without_first(-shift)));
    }
    return height;
}

float place_field_grid(SceneBuilder& scene, const Node& node, Rect slot) {
    const FieldWidths widths(scene, node);
    const Division division(slot, std::max(widths.label, widths.field + widths.outcome), 6, space::s);
    return division.place_rows(node.children, space::control_gap, [&](std::span<const Node> row, float top) {
        float label_height = symbol_grid;
        for (const Node& field : row) {
            label_height = std::max(
                label_height, scene.height_of(field.label, label_of_field(field, division.column(0)).width,
                                              scene.metrics.small));
        }
        float height = 0;
        for (std::size_t index = 0; index < row.size(); ++index) {
            height = std::max(height, place_grid_field(scene, row[index], division.column(index).lowered(top),
                                                       label_height, widths.outcome));
        }
        return height;
    });
}

} // namespace vzorce::ui
