// Results, steps, notices and the room for plots.
#include "ui/layout/layout.h"
#include "ui/plots/plots.h"

#include <cmath>

namespace vzorce::ui {
namespace {

/// A smaller size where the value would not fit the width at the wanted one.
Font fitted(const Sheet& sheet, const std::string& value, Font wanted, float width) {
    while (wanted.size > sheet.metrics.body.size + 2 && sheet.pen.width_of(value, wanted) > width) {
        wanted.size -= 3;
    }
    return wanted;
}

float place_result(Sheet& sheet, const Node& node, Rect slot, Font font, bool first) {
    const Metrics& metrics = sheet.metrics;
    const Palette& palette = sheet.palette;
    const Font label_font = node.on ? metrics.body : metrics.small;
    const Rect label = slot.without_last(node.act ? icon_width : 0);
    const bool accented = first && node.on && node.tone == Tone::Plain && !node.colour;

    float height = sheet.paragraph(node.label, label, label_font, palette.muted);
    if (node.act && !node.label.empty()) {
        const float end =
            sheet.pen.width_of(sheet.pen.wrap(node.label, label_font, label.width).back(), label_font);
        sheet.icon(Icon::Down,
                   {slot.x + end + 1, slot.y + height - label_font.line_height(), icon_width,
                    label_font.line_height()},
                   {palette.muted, 0.6F});
    }
    height += sheet.paragraph(node.value, slot.lowered(height), fitted(sheet, node.value, font, slot.width),
                              accented ? palette.accent : colour_of(sheet, node));
    const Rect target =
        slot.with_height(height).inset(-6, std::min(-2.F, (height - metrics.control_height) / 2));
    height += place_remark(sheet, node, slot.lowered(height));
    if (node.act) {
        sheet.control(node, target);
    }
    sheet.box(node, slot.with_height(height));
    return height;
}

} // namespace

Rgb colour_of(const Sheet& sheet, const Node& node) {
    return node.colour ? sheet.palette.legible(*node.colour) : sheet.palette.of(node.tone);
}

float place_results(Sheet& sheet, const Node& node, Rect slot) {
    constexpr float gutter = space::l;
    const bool headlines = node.children.front().on;
    Font font = headlines ? sheet.metrics.headline : Font{16, true};
    font.size = headlines && slot.width < 420 ? 26 : font.size;

    float widest = headlines ? 120 : 132;
    for (const Node& result : node.children) {
        widest = std::max(widest,
                          std::min(sheet.pen.width_of(result.value, font), headlines ? slot.width : 220.F));
    }
    const auto count = static_cast<float>(node.children.size());
    const float most = std::max(1.F, std::floor((slot.width + gutter) / (widest + gutter)));
    const float columns = headlines ? std::min(most, count) : std::min(most, std::max(count, 3.F));
    const float width = (slot.width + gutter) / columns - gutter;

    float height = 0;
    if (!headlines) {
        sheet.fill(slot.with_height(1), sheet.palette.line);
        height = space::m;
    }
    const auto per_row = static_cast<std::size_t>(columns);
    for (std::size_t first = 0; first < node.children.size(); first += per_row) {
        height += first > 0 ? space::m : 0;
        float row = 0;
        for (std::size_t i = first; i < std::min(first + per_row, node.children.size()); ++i) {
            const Rect cell{slot.x + static_cast<float>(i - first) * (width + gutter), slot.y + height,
                            width};
            row = std::max(row, place_result(sheet, node.children[i], cell, font, i == 0));
        }
        height += row;
    }
    return height;
}

float place_headlines(Sheet& sheet, const Node& node, Rect slot) {
    const Font label_font = sheet.metrics.small;
    Font font{22, true};
    const auto needed = [&] {
        float width = -space::m;
        for (const Node& result : node.children) {
            width += sheet.pen.width_of(result.value, font) + space::m;
        }
        return width;
    };
    const float value_height = font.line_height();
    while (font.size > 13 && needed() > slot.width) {
        font.size -= 3;
    }
    // Each gets the width of its value, and an equal share of what is left.
    const float spare = (slot.width - needed()) / static_cast<float>(node.children.size());
    const float opacity = std::exchange(sheet.opacity, node.stale ? 0.42F : 1);
    Rect cell = slot;
    for (const Node& result : node.children) {
        cell.width = sheet.pen.width_of(result.value, font) + spare;
        const bool accented = &result == node.children.data() && result.tone == Tone::Plain && !result.colour;
        sheet.line(result.label, cell.with_height(label_font.line_height()), label_font, sheet.palette.muted);
        sheet.line(result.value, cell.lowered(label_font.line_height()).with_height(value_height), font,
                   accented ? sheet.palette.accent : colour_of(sheet, result));
        cell.x = cell.right() + space::m;
    }
    sheet.opacity = opacity;
    return label_font.line_height() + value_height;
}

float place_step(Sheet& sheet, const Node& node, Rect slot) {
    const Metrics& metrics = sheet.metrics;
    const Palette& palette = sheet.palette;
    sheet.fill(slot.with_height(1), palette.line);
    const bool heading = node.value.empty() && node.children.empty();
    const float value_width = std::min(sheet.pen.width_of(node.value, metrics.strong) + 1, slot.width / 2);
    const Rect top = slot.lowered(heading ? space::l : space::s);
    const float title =
        sheet.paragraph(node.label, top.without_last(value_width + space::m),
                        heading ? metrics.strong : metrics.body, heading ? palette.accent : palette.text);
    const float value =
        sheet.paragraph(node.value, top.last(value_width), metrics.strong, palette.text, Align::Right);

    Rect rest = top.lowered(std::max(title, value));
    for (const Node& formula : node.children) {
        rest.y += sheet.paragraph(formula.label, rest, {13}, colour_of(sheet, formula));
    }
    if (!node.hint.empty()) {
        rest.y += space::xs;
        const float height =
            sheet.paragraph(node.hint, rest.without_first(field_padding), metrics.small, palette.muted);
        sheet.fill(rest.first(2).with_height(height), palette.warning, 1);
        rest.y += height;
    }
    return rest.y + space::s - slot.y;
}

float place_notice(Sheet& sheet, const Node& node, Rect slot) {
    const Palette& palette = sheet.palette;
    const Font font = sheet.metrics.body;
    const Rgb alarm = node.tone == Tone::Bad ? palette.bad : palette.warning;
    const Rgb colour = node.tone == Tone::Plain ? palette.accent : alarm;
    const std::size_t background = sheet.fill(slot, palette.tint(colour), card_radius - 2);
    const std::size_t frame = sheet.outline(slot, {colour, 0.35F}, card_radius - 2);

    const Rect inside = slot.inset(space::m).without_first(icon_width + field_padding).lowered(space::s);
    const float buttons = flow_width(sheet, node.children);
    const bool beside = buttons > 0 && inside.width - buttons > 340;
    const Rect label = inside.without_last(beside ? buttons + space::m : 0);
    const float words = sheet.height_of(node.label, label.width, font);
    float height = std::max(words + space::xs, beside ? sheet.metrics.control_height : 0);
    const float top = (height - words) / 2;
    sheet.icon(node.tone == Tone::Plain ? Icon::Info : Icon::Alert,
               {slot.x + space::m, inside.y + top, icon_width, font.line_height()}, colour);
    sheet.paragraph(node.label, label.lowered(top), font, palette.text);
    if (beside) {
        place_flow(sheet, node.children, inside.lowered((height - sheet.metrics.control_height) / 2),
                   Align::Right);
    } else if (buttons > 0) {
        height += space::xs +
                  place_flow(sheet, node.children, inside.lowered(height + space::xs), Align::Left) +
                  space::xs;
    }
    height += 2 * space::s;
    sheet.stretch(background, height);
    sheet.stretch(frame, height);
    return height;
}

float place_plot(Sheet& sheet, const Node& node, Rect slot) {
    const float height = height_of(*node.plot, slot.width);
    sheet.control(node, slot.with_height(height));
    return height + place_remark(sheet, node, slot.lowered(height));
}

} // namespace vzorce::ui
