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

/// The cards that share the next row. One whose table needs more than a column gets a row of its own.
std::span<const Node> next_row(const SceneBuilder& scene, std::span<const Node> cards,
                               const Division& division) {
    const auto needs_row = [&](const Node& card) {
        const Node* table = card.role == Role::Card ? card.child(Role::Table) : nullptr;
        return table != nullptr && !fits_on_one_line(scene, *table, division.width - 2 * space::l);
    };
    cards = cards.first(std::min(cards.size(), static_cast<std::size_t>(division.count)));
    return cards.first(std::max<std::size_t>(1, std::ranges::find_if(cards, needs_row) - cards.begin()));
}

/// The cards share the slot's width, and get the height of the tallest.
float place_card_row(SceneBuilder& scene, std::span<const Node> cards, Rect slot) {
    const Division division(slot, 0, static_cast<float>(cards.size()), space::m);
    std::vector<CardFrame> frames;
    float height = 0;
    for (const Node& card : cards) {
        frames.push_back(place_card(scene, card, division.column(frames.size())));
        height = std::max(height, frames.back().height);
    }
    for (std::size_t index = 0; index < cards.size(); ++index) {
        finish_card(scene, cards[index], frames[index], division.column(index).with_height(height));
    }
    return height;
}

} // namespace

float place_columns(SceneBuilder& scene, const Node& node, Rect slot) {
    const auto& spread = node.as<app::Spread>();
    const Division division(slot, spread.min_width, spread.max_columns, space::m);
    float height = 0;
    for (std::span<const Node> cards = node.children; !cards.empty();) {
        const std::span<const Node> row = next_row(scene, cards, division);
        cards = cards.subspan(row.size());
        height += place_card_row(scene, row, slot.lowered(height)) + (cards.empty() ? 0 : space::m);
    }
    return height;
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
