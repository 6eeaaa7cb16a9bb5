#include "ui/plots/plots.h"

#include "core/locale/format.h"

namespace vzorce::ui {

Rect plot_area(const PlotContext& context, Rect rect, std::span<const Tick> y_ticks) {
    float widest = 0;
    for (const Tick& tick : y_ticks) {
        widest = std::max(widest, context.painter.width_of(tick.label, plot_font));
    }
    return rect.without_first(std::min(widest + 8, rect.width / 2))
        .without_last(6)
        .with_height(rect.height - 2 * plot_line_height - 4);
}

void draw_axes(const PlotContext& context, Rect area, std::span<const Tick> x_ticks,
               std::span<const Tick> y_ticks, const Axis& x) {
    const Painter& painter = context.painter;
    const Colour text_colour(context.palette.muted, context.opacity);
    for (const Tick& tick : y_ticks) {
        const float y = area.bottom() - tick.position * area.height;
        painter.fill({area.x, y, area.width, 1}, context.palette.line);
        painter.text(tick.label, {context.rect.x, y - 8, area.x - context.rect.x - 8, 16}, plot_font,
                     text_colour, Align::Right);
    }
    float next_free_x = context.rect.x;
    for (const Tick& tick : x_ticks) {
        const float middle = area.x + tick.position * area.width;
        const float width = painter.width_of(tick.label, plot_font);
        const float left = std::min(middle - width / 2, context.rect.right() - width);
        painter.fill({middle, area.bottom(), 1, 4}, context.palette.frame);
        if (left >= next_free_x) {
            painter.text(tick.label, {left, area.bottom() + 4, width, plot_line_height}, plot_font,
                         text_colour);
            next_free_x = left + width + 8;
        }
    }
    painter.fill({area.x, area.bottom(), area.width, 1}, context.palette.frame);
    painter.text(painter.shorten(translate(x.label, context.language), plot_font, area.width),
                 {area.x, area.bottom() + 4 + plot_line_height, area.width, plot_line_height}, plot_font,
                 text_colour, Align::Centre);
}

int max_tick_count(float length, const Axis& axis) {
    return std::max(2, static_cast<int>(length / (axis.unit == Unit::Seconds ? 76.F : 58.F)));
}

std::string tooltip_text(const PlotContext& context, const Message& label, Unit unit, double value) {
    return translate(label, context.language) + ": " +
           format_value(Quantity(value).in(unit), context.language);
}

void draw_tooltip(const PlotContext& context, ImVec2 point, std::span<const TooltipLine> lines) {
    constexpr float padding = 8;
    constexpr float key_width = 14;
    constexpr float clearance = 14;
    const Painter& painter = context.painter;
    Rect box{0, 0, 0, static_cast<float>(lines.size()) * plot_line_height + padding};
    for (const TooltipLine& line : lines) {
        box.width = std::max(box.width, painter.width_of(line.text, plot_font) + 2 * padding +
                                            (line.key ? key_width : 0));
    }
    box.width = std::min(box.width, context.rect.width);
    const bool fits_right = point.x + clearance + box.width <= context.rect.right();
    box.x = fits_right ? point.x + clearance : std::max(context.rect.x, point.x - clearance - box.width);
    box.y = point.y - clearance - box.height >= context.rect.y
                ? point.y - clearance - box.height
                : std::min(point.y + clearance, context.rect.bottom() - box.height);
    painter.fill(box, context.palette.surface, 6);
    painter.outline(box, context.palette.frame, 6);

    Rect row = box.inset(padding).lowered(padding / 2).with_height(plot_line_height);
    for (const TooltipLine& line : lines) {
        if (line.key) {
            painter.dot(row.x + 4, row.y + row.height / 2, 4, *line.key);
        }
        const Rect text_rect = row.without_first(line.key ? key_width : 0);
        painter.text(painter.shorten(line.text, plot_font, text_rect.width), text_rect, plot_font,
                     context.palette.text);
        row.y += row.height;
    }
}

void draw_point(const PlotContext& context, ImVec2 point, Rgb colour) {
    context.painter.dot(point.x, point.y, 6.5F, context.palette.surface);
    context.painter.dot(point.x, point.y, 4.5F, {colour, context.opacity});
}

} // namespace vzorce::ui
