// A table never scrolls sideways: the columns that do not fit go on a second line of each row, with their
// names.

#include "ui/layout/layout.h"

#include <numeric>

namespace vzorce::ui {
namespace {

struct Column {
    std::size_t index = 0; ///< Among a row's cells
    float minimum = 0;     ///< The width with every text wrapped
    float natural = 0;     ///< The width with no text wrapped
    float width = 0;
    bool numeric = false;
};

struct Style {
    Font head;
    Font cell;
    float gutter;
    float max_unwrapped; ///< A longer text may be wrapped when the columns are short of room
    float max_unwrapped_name;
};

Style style_for(const Metrics& metrics, float width) {
    const bool tight = width < 480;
    const float gutter = tight ? space::m : space::l;
    // A comparison needs three text columns, so that many must fit on any phone.
    const float max_unwrapped = std::min(112.F, (width - 2 * gutter) / 3 - 1);
    return {metrics.small,
            {tight ? 13.F : 14.F},
            gutter,
            max_unwrapped,
            std::max(max_unwrapped, std::min(200.F, width * 0.36F))};
}

/// The first column, and every other that has something in a row.
std::vector<std::size_t> filled_columns(const Node& table) {
    std::vector<std::size_t> filled{0};
    for (std::size_t index = 1; index < table.children.front().children.size(); ++index) {
        const auto has_text = [index](const Node& row) { return !row.children[index].label.empty(); };
        if (std::ranges::any_of(std::span(table.children).subspan(1), has_text)) {
            filled.push_back(index);
        }
    }
    return filled;
}

Font font_of(const Style& style, const Node& row, const Node& cell) {
    return {style.cell.size, row.on || cell.tone == Tone::Strong};
}

Column measure(const SceneBuilder& scene, const Node& table, std::size_t index, const Style& style) {
    // The first column names the row, so where there is room it does not wrap.
    const float max_unwrapped = index == 0 ? style.max_unwrapped_name : style.max_unwrapped;
    const std::string& name = table.children.front().children[index].label;
    Column column{index, scene.painter.longest_word(name, style.head),
                  scene.painter.width_of(name, style.head)};
    for (const Node& row : std::span(table.children).subspan(1)) {
        const Node& cell = row.children[index];
        const float width = scene.painter.width_of(cell.label, font_of(style, row, cell));
        const float wrapped =
            cell.numeric || width <= max_unwrapped
                ? width
                : std::max(max_unwrapped, scene.painter.longest_word(cell.label, font_of(style, row, cell)));
        column.minimum = std::max(column.minimum, wrapped + symbol_room(cell));
        column.natural = std::max(column.natural, width + symbol_room(cell));
        column.numeric = column.numeric || cell.numeric;
    }
    column.numeric = column.numeric && index > 0;
    return column;
}

/// Returns as many of the first columns as fit, with their widths.
std::vector<Column> fit_columns(const SceneBuilder& scene, const Node& table, float width, const Style& style,
                                std::span<const std::size_t> wanted) {
    std::vector<Column> columns;
    float spare = width + style.gutter;
    for (const std::size_t index : wanted) {
        const Column column = measure(scene, table, index, style);
        if (!columns.empty() && column.minimum + style.gutter > spare) {
            break;
        }
        spare -= column.minimum + style.gutter;
        columns.push_back(column);
    }
    // The first column names the row, so it is the first to get its whole width.
    for (Column& column : columns) {
        const float granted = std::clamp(column.natural - column.minimum, 0.F,
                                         std::max(spare, 0.F) * (&column == &columns.back() ? 1 : 0.7F));
        column.width = column.minimum + granted;
        spare -= granted;
    }
    // A text of many short lines reads better on the row's second line.
    if (const Column& last = columns.back();
        columns.size() > 3 && !last.numeric && 3 * last.width < 2 * last.natural) {
        return fit_columns(scene, table, width, style, wanted.first(columns.size() - 1));
    }
    // Two columns do not fill a very wide card, as the eye would lose the row.
    const float share = spare / static_cast<float>(columns.size());
    for (Column& column : columns) {
        column.width += columns.size() > 2 ? share : std::min(share, 240.F);
    }
    return columns;
}

float place_cells(SceneBuilder& scene, const Node& row, Rect slot, std::span<const Column> columns,
                  const Style& style, bool head) {
    const auto font = [&](const Node& cell) { return head ? style.head : font_of(style, row, cell); };
    // A heading has no room for its symbol, and takes only its colour.
    const auto room = [head](const Node& cell) { return head ? 0 : symbol_room(cell); };
    float height = 0;
    for (const Column& column : columns) {
        const Node& cell = row.children[column.index];
        height = std::max(height, scene.height_of(cell.label, column.width - room(cell), font(cell)));
    }
    for (std::size_t i = 0; i < columns.size(); ++i) {
        const Node& cell = row.children[columns[i].index];
        slot.width = columns[i].width;
        const float top_offset = head ? height - scene.height_of(cell.label, slot.width, style.head) : 0;
        const bool clickable = i == 0 && row.act && cell.tone == Tone::Plain;
        const Rgb cell_colour = clickable ? scene.palette.accent : colour_of(scene, cell);
        // Text that follows a right-aligned column is indented, to keep the two apart.
        const float indent = i > 0 && !columns[i].numeric && columns[i - 1].numeric
                                 ? std::clamp(slot.width - columns[i].natural, 0.F, space::l)
                                 : 0;
        if (!head) {
            scene.symbol(cell, slot.without_first(indent).with_height(style.cell.line_height()),
                         scene.palette.muted);
        }
        scene.paragraph(cell.label, slot.without_first(indent + room(cell)).lowered(top_offset), font(cell),
                        head ? resource_colour(scene, cell).value_or(scene.palette.muted) : cell_colour,
                        columns[i].numeric ? Align::Right : Align::Left);
        slot.x = slot.right() + style.gutter;
    }
    return height;
}

/// Places the cells of these columns, each after its column's name.
float place_overflow(SceneBuilder& scene, const Node& head, const Node& row,
                     std::span<const std::size_t> columns, Rect slot) {
    const Font font = scene.metrics.small;
    Rect next = slot.first(0).with_height(0);
    for (const std::size_t i : columns) {
        const Node& cell = row.children[i];
        if (cell.label.empty()) {
            continue;
        }
        const std::string& column = head.children[i].label;
        const std::string name = column.empty() ? column : column + ':';
        const float name_width = name.empty() ? 0 : scene.painter.width_of(name, font) + 5;
        const float width = name_width + scene.painter.width_of(cell.label, font);
        if (next.x > slot.x && next.x + width > slot.right()) {
            next = {slot.x, next.bottom()};
        }
        if (width > slot.width) {
            next.height = scene.paragraph(name.empty() ? cell.label : name + ' ' + cell.label,
                                          {slot.x, next.y, slot.width}, font, colour_of(scene, cell));
        } else {
            next.height = font.line_height();
            scene.line(name, next.first(name_width), font, scene.palette.muted);
            scene.line(cell.label, next.first(width).without_first(name_width), font, colour_of(scene, cell));
        }
        next.x += width + space::m;
    }
    return next.bottom() - slot.y;
}

} // namespace

bool fits_on_one_line(const SceneBuilder& scene, const Node& table, float width) {
    const std::vector<std::size_t> filled = filled_columns(table);
    return fit_columns(scene, table, width, style_for(scene.metrics, width), filled).size() == filled.size();
}

float place_table(SceneBuilder& scene, const Node& node, Rect slot) {
    const Metrics& metrics = scene.metrics;
    const Style style = style_for(metrics, slot.width);
    const std::vector<std::size_t> filled = filled_columns(node);
    const std::vector<Column> columns = fit_columns(scene, node, slot.width, style, filled);
    const auto overflow = std::span(filled).subspan(columns.size());
    const Node& head = node.children.front();

    float height = place_cells(scene, head, slot, columns, style, true) + space::xs;
    scene.box(head, slot.with_height(height));
    for (const Node& row : std::span(node.children).subspan(1)) {
        const Rect top = slot.lowered(height);
        const bool one_line = std::ranges::all_of(
            overflow, [&row](std::size_t index) { return row.children[index].label.empty(); });
        const float padding = metrics.touch && row.act && one_line
                                  ? (metrics.control_height - style.cell.line_height()) / 2
                                  : 5;
        scene.fill(top.with_height(1), scene.palette.line);
        const std::size_t background =
            scene.fill(top.inset(-6), {scene.palette.tint(scene.palette.accent), row.on ? 1.F : 0.F}, 5);

        float row_height = padding + place_cells(scene, row, top.lowered(padding), columns, style, false);
        row_height += place_overflow(scene, head, row, overflow, top.lowered(row_height)) + padding;
        scene.set_height(background, row_height);
        if (row.act) {
            scene.control(row, top.inset(-6).with_height(row_height));
        }
        scene.box(row, top.with_height(row_height));
        height += row_height;
    }
    return height;
}

} // namespace vzorce::ui
