#include "core/locale/format.h"
#include "ui/plots/plots.h"
#include "ui/plots/scale.h"

#include <cmath>

namespace vzorce::ui {
namespace {

constexpr int y_tick_count = 5;

/// Returns the smallest distance between two bars, which is the width available to each.
double bar_pitch(const Series& series) {
    double pitch = series.points.size() > 1 ? series.points.back().x - series.points.front().x : 1;
    for (std::size_t i = 1; i < series.points.size(); ++i) {
        pitch = std::min(pitch, series.points[i].x - series.points[i - 1].x);
    }
    return pitch;
}

class ChartPainter {
public:
    ChartPainter(const PlotContext& context, const Chart& chart)
        : context_(context), chart_(chart), x_(chart.x), y_(chart.y) {
        for (const Series& series : chart.series) {
            for (const Point point : series.points) {
                x_.include(point.x);
                y_.include(point.y);
            }
            if (series.stroke == Stroke::Bars && !series.points.empty()) {
                x_.include_margin(series.points.front().x - bar_pitch(series) / 2);
                x_.include_margin(series.points.back().x + bar_pitch(series) / 2);
                y_.include(0);
            }
        }
        for (const Marker& marker : chart.markers) {
            x_.include(marker.point.x);
            y_.include(marker.point.y);
        }
        y_.round_ends(y_tick_count);
    }

    std::optional<Point> paint() {
        const float legend = draw_legend() + 12;
        const std::vector<Tick> y_ticks = ticks_of(y_, y_tick_count + 1);
        area_ = plot_area(context_, context_.rect.lowered(legend).with_height(context_.rect.height - legend),
                          y_ticks);
        draw_axes(context_, area_, ticks_of(x_, max_tick_count(area_.width, chart_.x)), y_ticks, chart_.x);
        for (std::size_t i = chart_.series.size(); i-- > 0;) {
            const Series& series = chart_.series[i];
            series.stroke == Stroke::Bars ? draw_bars(series, colour(i)) : draw_line(series, colour(i));
        }
        std::vector<Rect> labels;
        for (const Marker& marker : chart_.markers) {
            draw_marker_label(marker, labels);
        }
        for (const Marker& marker : chart_.markers) { // Last, so that no label covers one
            if (can_show(marker.point)) {
                draw_point(context_, position_of(marker.point), context_.palette.text);
            }
        }
        return context_.pointer ? show_tooltip(*context_.pointer) : std::nullopt;
    }

private:
    [[nodiscard]] Rgb colour(std::size_t series) const {
        const std::uint32_t own = chart_.series[series].colour;
        return own != 0 ? context_.palette.legible(own)
                        : context_.palette.series[series % context_.palette.series.size()];
    }
    [[nodiscard]] bool can_show(Point point) const { return x_.can_show(point.x) && y_.can_show(point.y); }
    [[nodiscard]] ImVec2 position_of(Point point) const {
        return {area_.x + x_.position_of(point.x) * area_.width,
                area_.bottom() - y_.position_of(point.y) * area_.height};
    }

    [[nodiscard]] std::vector<Tick> ticks_of(const Scale& scale, int max_ticks) const {
        std::vector<Tick> ticks;
        for (const double value : scale.ticks(max_ticks)) {
            ticks.push_back({scale.position_of(value), scale.label(value, context_.language)});
        }
        return ticks;
    }

    /// Draws the y axis's name, and the names of the series if there are several. Returns the height.
    [[nodiscard]] float draw_legend() const {
        const Painter& painter = context_.painter;
        Rect next = context_.rect.with_height(plot_line_height);
        const auto add = [&](const Message& name, std::optional<Rgb> key) {
            const float indent = key ? 13 : 0;
            const std::string text =
                painter.shorten(translate(name, context_.language), plot_font, context_.rect.width - indent);
            next.width = painter.width_of(text, plot_font) + indent;
            if (next.right() > context_.rect.right() + 1) {
                next = {context_.rect.x, next.bottom(), next.width, next.height};
            }
            if (key) {
                painter.dot(next.x + 4, next.y + next.height / 2, 4, {*key, context_.opacity});
            }
            painter.text(text, next.without_first(indent), plot_font,
                         {key ? context_.palette.text : context_.palette.muted, context_.opacity});
            next.x = next.right() + 14;
        };
        add(chart_.y.label, std::nullopt);
        for (std::size_t i = 0; chart_.series.size() > 1 && i < chart_.series.size(); ++i) {
            add(chart_.series[i].name, colour(i));
        }
        return next.bottom() - context_.rect.y;
    }

    /// The shader takes the line as one height for each column of pixels.
    void draw_line(const Series& series, Rgb rgb) const {
        constexpr float margin = 3; // Leaves room for the line's thickness
        const float scale = context_.painter.scale;
        const Rect quad = area_.inset(-margin, -margin);
        std::vector<float> heights(static_cast<std::size_t>(std::max(1.F, quad.width * scale)), no_value);
        const auto pixel_of = [&](Point point) {
            return (position_of(point) - ImVec2(quad.x, quad.y)) * scale;
        };
        for (std::size_t i = 0; i < series.points.size(); ++i) {
            if (!can_show(series.points[i])) {
                continue;
            }
            const bool joined = i + 1 < series.points.size() && can_show(series.points[i + 1]);
            const ImVec2 from = pixel_of(series.points[i]);
            const ImVec2 to = joined ? pixel_of(series.points[i + 1]) : from;
            for (auto column = static_cast<std::size_t>(std::max(0.F, from.x));
                 column < heights.size() && static_cast<float>(column) <= to.x; ++column) {
                const bool level = series.stroke == Stroke::Stairs || to.x <= from.x;
                heights[column] =
                    level
                        ? from.y
                        : std::lerp(from.y, to.y,
                                    std::clamp((static_cast<float>(column) + 0.5F - from.x) / (to.x - from.x),
                                               0.F, 1.F));
            }
        }
        const float area = chart_.series.size() == 1 ? 0.2F : 0;
        context_.shaders.draw(context_.painter, quad,
                              {Shader::Line,
                               std::move(heights),
                               1,
                               Colour(rgb, context_.opacity).vector(),
                               {},
                               {1.1F * scale, area, 0, 0}});
    }

    void draw_bars(const Series& series, Rgb rgb) const {
        const auto pitch = static_cast<float>(bar_pitch(series) / (x_.high() - x_.low())) * area_.width;
        const float width = std::clamp(pitch * 0.84F, 1.5F, 64.F);
        const float base = y_.can_show(0) ? position_of({x_.low(), 0}).y : area_.bottom();
        const Colour bar_colour(rgb, context_.opacity * (chart_.series.size() > 1 ? 0.6F : 0.85F));
        for (const Point point : series.points) {
            if (can_show(point) && point.y != 0) {
                const ImVec2 top = position_of(point);
                context_.painter.fill(
                    {top.x - width / 2, std::min(top.y, base), width, std::abs(base - top.y)}, bar_colour, 2);
            }
        }
    }

    /// `labels` holds the labels drawn so far, which the new one must not overlap.
    void draw_marker_label(const Marker& marker, std::vector<Rect>& labels) const {
        if (!can_show(marker.point)) {
            return;
        }
        const Painter& painter = context_.painter;
        const Font font{plot_font.size, true};
        const ImVec2 point = position_of(marker.point);
        const std::string text =
            painter.shorten(translate(marker.label, context_.language), font, area_.width);
        const float width = painter.width_of(text, font) + 8;
        const bool above = point.y - 28 > area_.y - 10;
        Rect label{std::max(area_.x, std::min(point.x - width / 2, area_.right() - width)),
                   point.y + (above ? -27.F : 9.F), width, plot_line_height};
        const auto overlaps = [&](Rect other) {
            return label.x < other.right() && other.x < label.right() &&
                   std::abs(label.y - other.y) < label.height;
        };
        while (std::ranges::any_of(labels, overlaps)) {
            label.y += (point.y > area_.y + area_.height / 2 ? -1.F : 1.F) * (label.height + 1);
        }
        labels.push_back(label);
        painter.fill({point.x, point.y, 1, area_.bottom() - point.y}, {context_.palette.frame, 0.6F});
        painter.fill(label, {context_.palette.surface, 0.85F}, 4);
        painter.text(text, label, font, {context_.palette.text, context_.opacity}, Align::Centre);
    }

    [[nodiscard]] const Point* nearest_point(const Series& series, float x) const {
        const Point* nearest = nullptr;
        for (const Point& point : series.points) {
            if (can_show(point) && (nearest == nullptr || std::abs(position_of(point).x - x) <
                                                              std::abs(position_of(*nearest).x - x))) {
                nearest = &point;
            }
        }
        return nearest;
    }

    [[nodiscard]] std::optional<Point> show_tooltip(ImVec2 pointer) const {
        const Point* nearest = nullptr;
        for (const Series& series : chart_.series) {
            const Point* point = nearest_point(series, pointer.x);
            if (point != nullptr &&
                (nearest == nullptr || std::abs(position_of(*point).x - pointer.x) <
                                           std::abs(position_of(*nearest).x - pointer.x))) {
                nearest = point;
            }
        }
        if (nearest == nullptr) {
            return std::nullopt;
        }
        context_.painter.fill({position_of(*nearest).x, area_.y, 1, area_.height}, context_.palette.frame);
        std::vector<TooltipLine> lines{{tooltip_text(context_, chart_.x.label, chart_.x.unit, nearest->x)}};
        for (std::size_t i = 0; i < chart_.series.size(); ++i) {
            const Point* point = nearest_point(chart_.series[i], position_of(*nearest).x);
            if (point != nullptr && point->x == nearest->x) {
                const Message& name = chart_.series.size() > 1 ? chart_.series[i].name : chart_.y.label;
                lines.push_back({tooltip_text(context_, name, chart_.y.unit, point->y), colour(i)});
                draw_point(context_, position_of(*point), colour(i));
            }
        }
        draw_tooltip(context_, position_of(*nearest), lines);
        return *nearest;
    }

    const PlotContext& context_;
    const Chart& chart_;
    Scale x_;
    Scale y_;
    Rect area_;
};

} // namespace

std::optional<Point> draw(const PlotContext& context, const Chart& chart) {
    return ChartPainter(context, chart).paint();
}

} // namespace vzorce::ui
