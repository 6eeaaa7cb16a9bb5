#include "ui/plots/plots.h"

#include "core/format.h"

namespace vzorce::ui {

Rect plot_area(const Easel& easel, Rect rect, std::span<const Tick> y_ticks) {
    float widest = 0;
    for (const Tick& tick : y_ticks) {
        widest = std::max(widest, easel.pen.width_of(tick.label, plot_font));
    }
    return rect.without_first(std::min(widest + 8, rect.width / 2))
        .without_last(6)
        .with_height(rect.height - 2 * plot_line_height - 4);
}

void draw_axes(const Easel& easel, Rect area, std::span<const Tick> x_ticks, std::span<const Tick> y_ticks,
               const Axis& x) {
    const Pen& pen = easel.pen;
    const Ink words(easel.palette.muted, easel.opacity);
    for (const Tick& tick : y_ticks) {
        const float y = area.bottom() - tick.place * area.height;
        pen.fill({area.x, y, area.width, 1}, easel.palette.line);
        pen.text(tick.label, {easel.rect.x, y - 8, area.x - easel.rect.x - 8, 16}, plot_font, words,
                 Align::Right);
    }
    float free_from = easel.rect.x;
    for (const Tick& tick : x_ticks) {
        const float middle = area.x + tick.place * area.width;
        const float width = pen.width_of(tick.label, plot_font);
        const float left = std::min(middle - width / 2, easel.rect.right() - width);
        pen.fill({middle, area.bottom(), 1, 4}, easel.palette.frame);
        if (left >= free_from) {
            pen.text(tick.label, {left, area.bottom() + 4, width, plot_line_height}, plot_font, words);
            free_from = left + width + 8;
        }
    }
    pen.fill({area.x, area.bottom(), area.width, 1}, easel.palette.frame);
    pen.text(pen.shorten(say(x.label, easel.language), plot_font, area.width),
             {area.x, area.bottom() + 4 + plot_line_height, area.width, plot_line_height}, plot_font, words,
             Align::Centre);
}

int ticks_along(float length, const Axis& axis) {
    return std::max(2, static_cast<int>(length / (axis.unit == Unit::Seconds ? 76.F : 58.F)));
}

std::string reading(const Easel& easel, const Message& label, Unit unit, double value) {
    return say(label, easel.language) + ": " + show(Quantity(value).in(unit), easel.language);
}

void draw_readout(const Easel& easel, ImVec2 point, std::span<const ReadoutLine> lines) {
    constexpr float padding = 8;
    constexpr float key_width = 14;
    constexpr float clearance = 14;
    const Pen& pen = easel.pen;
    Rect box{0, 0, 0, static_cast<float>(lines.size()) * plot_line_height + padding};
    for (const ReadoutLine& line : lines) {
        box.width = std::max(box.width,
                             pen.width_of(line.text, plot_font) + 2 * padding + (line.key ? key_width : 0));
    }
    box.width = std::min(box.width, easel.rect.width);
    const bool fits_right = point.x + clearance + box.width <= easel.rect.right();
    box.x = fits_right ? point.x + clearance : std::max(easel.rect.x, point.x - clearance - box.width);
    box.y = point.y - clearance - box.height >= easel.rect.y ? point.y - clearance - box.height
                                                             : point.y + clearance;
    pen.fill(box, easel.palette.surface, 6);
    pen.outline(box, easel.palette.frame, 6);

    Rect row = box.inset(padding).lowered(padding / 2).with_height(plot_line_height);
    for (const ReadoutLine& line : lines) {
        if (line.key) {
            pen.dot(row.x + 4, row.y + row.height / 2, 4, *line.key);
        }
        const Rect words = row.without_first(line.key ? key_width : 0);
        pen.text(pen.shorten(line.text, plot_font, words.width), words, plot_font, easel.palette.text);
        row.y += row.height;
    }
}

void draw_point(const Easel& easel, ImVec2 point, Rgb colour) {
    easel.pen.dot(point.x, point.y, 6.5F, easel.palette.surface);
    easel.pen.dot(point.x, point.y, 4.5F, {colour, easel.opacity});
}

} // namespace vzorce::ui
