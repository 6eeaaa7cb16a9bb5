#include "core/locale/format.h"
#include "ui/plots/plots.h"
#include "ui/plots/scale.h"

#include <cmath>

namespace vzorce::ui {
namespace {

constexpr int y_tick_count = 5;

/// The least distance between two bars, which is the room for each.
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
        : easel_(context), chart_(chart), x_(chart.x), y_(chart.y) {
        for (const Series& series : chart.series) {
            for (const Point point : series.points) {
                x_.include(point.x);
                y_.include(point.y);
            }
            if (series.stroke == Stroke::Bars && !series.points.empty()) {
                x_.make_room(series.points.front().x - bar_pitch(series) / 2);
                x_.make_room(series.points.back().x + bar_pitch(series) / 2);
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
        area_ =
            plot_area(easel_, easel_.rect.lowered(legend).with_height(easel_.rect.height - legend), y_ticks);
        draw_axes(easel_, area_, ticks_of(x_, ticks_along(area_.width, chart_.x)), y_ticks, chart_.x);
        for (std::size_t i = chart_.series.size(); i-- > 0;) {
            const Series& series = chart_.series[i];
            series.stroke == Stroke::Bars ? draw_bars(series, colour(i)) : draw_line(series, colour(i));
        }
        std::vector<Rect> labelled;
        for (const Marker& marker : chart_.markers) {
            draw_marker(marker, labelled);
        }
        return easel_.pointer ? read_out(*easel_.pointer) : std::nullopt;
    }

private:
    [[nodiscard]] Rgb colour(std::size_t series) const {
        return easel_.palette.series[series % easel_.palette.series.size()];
    }
    [[nodiscard]] bool holds(Point point) const { return x_.holds(point.x) && y_.holds(point.y); }
    [[nodiscard]] ImVec2 place_of(Point point) const {
        return {area_.x + x_.place_of(point.x) * area_.width,
                area_.bottom() - y_.place_of(point.y) * area_.height};
    }

    [[nodiscard]] std::vector<Tick> ticks_of(const Scale& scale, int most) const {
        std::vector<Tick> ticks;
        for (const double value : scale.ticks(most)) {
            ticks.push_back({scale.place_of(value), scale.label(value, easel_.language)});
        }
        return ticks;
    }

    /// The y axis's name, and the series' if there are several. Returns its height.
    [[nodiscard]] float draw_legend() const {
        const Painter& painter = easel_.painter;
        Rect next = easel_.rect.with_height(plot_line_height);
        const auto add = [&](const Message& name, std::optional<Rgb> key) {
            const float indent = key ? 13 : 0;
            const std::string words =
                painter.shorten(translate(name, easel_.language), plot_font, easel_.rect.width - indent);
            next.width = painter.width_of(words, plot_font) + indent;
            if (next.right() > easel_.rect.right() + 1) {
                next = {easel_.rect.x, next.bottom(), next.width, next.height};
            }
            if (key) {
                painter.dot(next.x + 4, next.y + next.height / 2, 4, {*key, easel_.opacity});
            }
            painter.text(words, next.without_first(indent), plot_font,
                         {key ? easel_.palette.text : easel_.palette.muted, easel_.opacity});
            next.x = next.right() + 14;
        };
        add(chart_.y.label, std::nullopt);
        for (std::size_t i = 0; chart_.series.size() > 1 && i < chart_.series.size(); ++i) {
            add(chart_.series[i].name, colour(i));
        }
        return next.bottom() - easel_.rect.y;
    }

    /// The shader takes the line as one height for each column of pixels.
    void draw_line(const Series& series, Rgb rgb) const {
        constexpr float bleed = 3; // For the line's own width
        const float scale = easel_.painter.scale;
        const Rect quad = area_.inset(-bleed, -bleed);
        std::vector<float> heights(static_cast<std::size_t>(std::max(1.F, quad.width * scale)), no_value);
        const auto pixel_of = [&](Point point) { return (place_of(point) - ImVec2(quad.x, quad.y)) * scale; };
        for (std::size_t i = 0; i < series.points.size(); ++i) {
            if (!holds(series.points[i])) {
                continue;
            }
            const bool joined = i + 1 < series.points.size() && holds(series.points[i + 1]);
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
        easel_.shaders.draw(easel_.painter, quad,
                            {Shader::Line,
                             std::move(heights),
                             1,
                             Colour(rgb, easel_.opacity).vector(),
                             {},
                             {1.1F * scale, area, 0, 0}});
    }

    void draw_bars(const Series& series, Rgb rgb) const {
        const auto pitch = static_cast<float>(bar_pitch(series) / (x_.high() - x_.low())) * area_.width;
        const float width = std::clamp(pitch * 0.84F, 1.5F, 64.F);
        const float base = y_.holds(0) ? place_of({x_.low(), 0}).y : area_.bottom();
        const Colour ink(rgb, easel_.opacity * (chart_.series.size() > 1 ? 0.6F : 0.85F));
        for (const Point point : series.points) {
            if (holds(point) && point.y != 0) {
                const ImVec2 top = place_of(point);
                easel_.painter.fill({top.x - width / 2, std::min(top.y, base), width, std::abs(base - top.y)},
                                    ink, 2);
            }
        }
    }

    /// `labelled` holds the labels so far, which this one keeps clear of.
    void draw_marker(const Marker& marker, std::vector<Rect>& labelled) const {
        if (!holds(marker.point)) {
            return;
        }
        const Painter& painter = easel_.painter;
        const Font font{plot_font.size, true};
        const ImVec2 point = place_of(marker.point);
        const std::string words =
            painter.shorten(translate(marker.label, easel_.language), font, area_.width);
        const float width = painter.width_of(words, font) + 8;
        const bool above = point.y - 28 > area_.y - 10;
        Rect label{std::max(area_.x, std::min(point.x - width / 2, area_.right() - width)),
                   point.y + (above ? -27.F : 9.F), width, plot_line_height};
        const auto overlaps = [&](Rect other) {
            return label.x < other.right() && other.x < label.right() &&
                   std::abs(label.y - other.y) < label.height;
        };
        while (std::ranges::any_of(labelled, overlaps)) {
            label.y += (point.y > area_.y + area_.height / 2 ? -1.F : 1.F) * (label.height + 1);
        }
        labelled.push_back(label);
        painter.fill({point.x, point.y, 1, area_.bottom() - point.y}, {easel_.palette.frame, 0.6F});
        painter.fill(label, {easel_.palette.surface, 0.85F}, 4);
        painter.text(words, label, font, {easel_.palette.text, easel_.opacity}, Align::Centre);
        draw_point(easel_, point, easel_.palette.text);
    }

    [[nodiscard]] const Point* nearest_point(const Series& series, float x) const {
        const Point* nearest = nullptr;
        for (const Point& point : series.points) {
            if (holds(point) && (nearest == nullptr ||
                                 std::abs(place_of(point).x - x) < std::abs(place_of(*nearest).x - x))) {
                nearest = &point;
            }
        }
        return nearest;
    }

    [[nodiscard]] std::optional<Point> read_out(ImVec2 pointer) const {
        const Point* read = nullptr;
        for (const Series& series : chart_.series) {
            const Point* point = nearest_point(series, pointer.x);
            if (point != nullptr && (read == nullptr || std::abs(place_of(*point).x - pointer.x) <
                                                            std::abs(place_of(*read).x - pointer.x))) {
                read = point;
            }
        }
        if (read == nullptr) {
            return std::nullopt;
        }
        easel_.painter.fill({place_of(*read).x, area_.y, 1, area_.height}, easel_.palette.frame);
        std::vector<ReadoutLine> lines{{reading(easel_, chart_.x.label, chart_.x.unit, read->x)}};
        for (std::size_t i = 0; i < chart_.series.size(); ++i) {
            const Point* point = nearest_point(chart_.series[i], place_of(*read).x);
            if (point != nullptr && point->x == read->x) {
                const Message& name = chart_.series.size() > 1 ? chart_.series[i].name : chart_.y.label;
                lines.push_back({reading(easel_, name, chart_.y.unit, point->y), colour(i)});
                draw_point(easel_, place_of(*point), colour(i));
            }
        }
        draw_readout(easel_, place_of(*read), lines);
        return *read;
    }

    const PlotContext& easel_;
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
