// Rows of bars along one axis.
#include "core/locale/format.h"
#include "ui/plots/plots.h"
#include "ui/plots/scale.h"

#include <cmath>

namespace vzorce::ui {
namespace {

constexpr float lane_height = 32;
constexpr float min_legend_width = 150;
constexpr float legend_key_width = 14;

std::size_t legend_columns(float width) {
    return static_cast<std::size_t>(std::max(1.F, width / min_legend_width));
}

float legend_height(const LaneChart& chart, float width) {
    const std::size_t rows = (chart.legend.size() + legend_columns(width) - 1) / legend_columns(width);
    return static_cast<float>(rows) * plot_line_height + 6;
}

/// Kinds beyond the palette's series get paler shades of the same colours.
Rgb colour_of_kind(const Palette& palette, std::size_t kind) {
    const std::size_t round = kind / palette.series.size();
    return mix(palette.series[kind % palette.series.size()], palette.surface,
               std::min(0.6F, 0.35F * static_cast<float>(round)));
}

void draw_legend(const PlotContext& context, const LaneChart& chart) {
    const std::size_t columns = legend_columns(context.rect.width);
    const float width = context.rect.width / static_cast<float>(columns);
    for (std::size_t kind = 0; kind < chart.legend.size(); ++kind) {
        const std::size_t row = kind / columns;
        const Rect entry{context.rect.x + static_cast<float>(kind % columns) * width,
                         context.rect.y + static_cast<float>(row) * plot_line_height, width,
                         plot_line_height};
        const Rect label = entry.without_first(legend_key_width);
        context.painter.dot(entry.x + 4, entry.y + entry.height / 2, 4,
                            {colour_of_kind(context.palette, kind), context.opacity});
        context.painter.text(context.painter.shorten(translate(chart.legend[kind], context.language),
                                                     plot_font, label.width - 6),
                             label, plot_font, {context.palette.text, context.opacity});
    }
}

Scale scale_of(const LaneChart& chart) {
    Scale scale(chart.x);
    scale.include(0);
    for (const Lane& lane : chart.lanes) {
        for (const Span& span : lane.spans) {
            scale.include(span.from);
            scale.include(span.to);
        }
    }
    return scale;
}

/// A label that does not fit is left to the tooltip.
void draw_bar(const PlotContext& context, const Span& span, Rect bar) {
    constexpr float min_labelled_width = 44;
    context.painter.fill(bar, {colour_of_kind(context.palette, span.kind), context.opacity},
                         std::min(3.F, bar.width / 2));
    if (bar.width < min_labelled_width || span.kind >= context.palette.series.size()) {
        return;
    }
    const Rect inside = bar.inset(5);
    if (const std::string label = translate(span.label, context.language);
        context.painter.width_of(label, plot_font) <= inside.width) {
        context.painter.text(label, inside, plot_font, context.palette.on_accent);
    }
}

} // namespace

float lanes_height(const LaneChart& chart, float width) {
    return legend_height(chart, width) + static_cast<float>(chart.lanes.size()) * lane_height +
           2 * plot_line_height + 4;
}

std::optional<Point> draw(const PlotContext& context, const LaneChart& chart) {
    draw_legend(context, chart);
    const auto lanes = static_cast<float>(chart.lanes.size());
    std::vector<Tick> names;
    names.reserve(chart.lanes.size());
    for (const Lane& lane : chart.lanes) {
        names.push_back(
            {1 - (static_cast<float>(names.size()) + 0.5F) / lanes, translate(lane.name, context.language)});
    }
    const float top = legend_height(chart, context.rect.width);
    const Rect area =
        plot_area(context, context.rect.lowered(top).with_height(context.rect.height - top), names);
    const Scale scale = scale_of(chart);
    std::vector<Tick> ticks;
    for (const double value : scale.ticks(max_tick_count(area.width, chart.x))) {
        ticks.push_back({scale.position_of(value),
                         scale.label(chart.mirrored ? std::abs(value) : value, context.language)});
    }
    draw_axes(context, area, ticks, names, chart.x);

    const auto x_of = [&](double value) { return area.x + scale.position_of(value) * area.width; };
    const Span* pointed = nullptr;
    for (Rect row = area.with_height(lane_height); const Lane& lane : chart.lanes) {
        for (const Span& span : lane.spans) {
            const Rect bar{x_of(span.from), row.y + 4, std::max(1.F, x_of(span.to) - x_of(span.from) - 1),
                           row.height - 8};
            draw_bar(context, span, bar);
            const ImVec2 at = context.pointer.value_or(ImVec2(-1, -1));
            pointed = at.x >= bar.x - 1 && at.x <= bar.right() + 1 && at.y >= row.y && at.y < row.bottom()
                          ? &span
                          : pointed;
        }
        row.y += lane_height;
    }
    if (chart.mirrored) {
        context.painter.fill({x_of(0) - 1, area.y, 2, area.height}, context.palette.text);
    }
    if (pointed != nullptr && context.pointer) {
        const TooltipLine line{translate(pointed->label, context.language),
                               colour_of_kind(context.palette, pointed->kind)};
        draw_tooltip(context, *context.pointer, {&line, 1});
    }
    return std::nullopt;
}

} // namespace vzorce::ui
