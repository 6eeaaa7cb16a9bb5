// Heat maps and range maps.
#include "core/locale/format.h"
#include "ui/plots/plots.h"
#include "ui/plots/scale.h"

#include <cmath>

namespace vzorce::ui {
namespace {

constexpr int contour_count = 8;

/// Returns the position of a value, from 0 to 1, along a heat map's evenly spaced columns or rows. It is
/// empty if the value is outside their range.
std::optional<float> position_among(std::span<const double> values, double value) {
    for (std::size_t i = 0; i + 1 < values.size(); ++i) {
        const double within = (value - values[i]) / (values[i + 1] - values[i]);
        if (within >= 0 && within <= 1) {
            return static_cast<float>((static_cast<double>(i) + within) /
                                      static_cast<double>(values.size() - 1));
        }
    }
    return std::nullopt;
}

std::vector<Tick> ticks_among(std::span<const double> values, const Axis& axis, int max_ticks,
                              Language language) {
    Scale scale(axis);
    for (const double value : values) {
        scale.include(value);
    }
    std::vector<Tick> ticks;
    for (const double value : scale.ticks(max_ticks)) {
        if (const auto position = position_among(values, value)) {
            ticks.push_back({*position, scale.label(value, language)});
        }
    }
    std::ranges::sort(ticks, {}, &Tick::position);
    return ticks;
}

std::size_t index_at(float position, std::size_t count) {
    return static_cast<std::size_t>(
        std::lround(std::clamp(position, 0.F, 1.F) * static_cast<float>(count - 1)));
}

void draw_colours(const PlotContext& context, Rect rect, std::vector<float> values, int rows,
                  const Scale& z) {
    // Contours are evenly spaced: at the ticks, or at the powers of ten.
    const double step = z.tick_step(contour_count);
    const double first = z.logarithmic() ? 1 : std::ceil(z.low() / step) * step;
    const double second = z.logarithmic() ? 10 : first + step;
    const ImVec4 contours(z.position_of(second) - z.position_of(first), z.position_of(first),
                          context.painter.scale, 0);
    context.shaders.draw(context.painter, rect,
                         {Shader::HeatMap,
                          std::move(values),
                          rows,
                          {0, 0, 0, context.opacity},
                          Colour(context.palette.page).vector(),
                          contours});
}

/// Draws the result's name and the colour scale across the top. Returns the height.
float draw_colour_legend(const PlotContext& context, const app::HeatMap& map, const Scale& z) {
    const Painter& painter = context.painter;
    const Rect row = context.rect.with_height(plot_line_height);
    const Rect bar = row.lowered(row.height + 2).with_height(10);
    painter.text(painter.shorten(translate(map.z.label, context.language), plot_font, row.width), row,
                 plot_font, context.palette.text);
    draw_colours(context, bar, {0, 1}, 1, z);
    float next_free_x = bar.x;
    for (const double value : z.ticks(contour_count)) {
        const std::string label = z.label(value, context.language);
        const float width = painter.width_of(label, plot_font);
        const float left = std::max(
            bar.x, std::min(bar.x + z.position_of(value) * bar.width - width / 2, bar.right() - width));
        if (left >= next_free_x) {
            painter.text(label, {left, bar.bottom(), width, row.height}, plot_font, context.palette.muted);
            next_free_x = left + width + 8;
        }
    }
    const Rect y_name = row.lowered(2 * row.height + 18);
    painter.text(painter.shorten(translate(map.y.label, context.language), plot_font, row.width), y_name,
                 plot_font, context.palette.muted);
    return y_name.bottom() + 10 - row.y;
}

struct Grid {
    int columns;
    int rows;
    float cell;
};

constexpr float row_label_width = 34;

/// Whether a range map's legend has a line for each entry.
bool stacks_legend(float width) {
    return width < 290;
}

Grid grid_of(const RangeMap& map, float width) {
    const int columns = width < 520 ? 25 : 50;
    const int rows = std::max(1, (static_cast<int>(map.reach.size()) + columns - 1) / columns);
    return {columns, rows, (width - row_label_width) / static_cast<float>(columns)};
}

} // namespace

float height_of(const app::Plot& plot, float width) {
    if (const auto* chart = std::get_if<LaneChart>(&plot)) {
        return lanes_height(*chart, width);
    }
    if (const auto* movable = std::get_if<app::MovableMap>(&plot)) {
        return map_height(movable->map, width);
    }
    if (const auto* map = std::get_if<RangeMap>(&plot)) {
        const Grid grid = grid_of(*map, width);
        return static_cast<float>(grid.rows) * grid.cell +
               (stacks_legend(width) && map->target ? 2.F : 1.F) * plot_line_height + 8;
    }
    return std::holds_alternative<Chart>(plot) ? std::clamp(width * 0.42F, 250.F, 310.F)
                                               : std::clamp(width * 0.7F, 360.F, 460.F);
}

std::optional<Point> draw(const PlotContext& context, const app::HeatMap& map) {
    Scale z(map.z);
    for (const double value : map.values) {
        z.include(value);
    }
    const float key = draw_colour_legend(context, map, z);
    const std::vector<Tick> y_ticks = ticks_among(map.ys, map.y, 6, context.language);
    const Rect area =
        plot_area(context, context.rect.lowered(key).with_height(context.rect.height - key), y_ticks);
    draw_axes(context, area, ticks_among(map.xs, map.x, max_tick_count(area.width, map.x), context.language),
              y_ticks, map.x);

    std::vector<float> shares(map.values.size());
    std::ranges::transform(map.values, shares.begin(), [&z](double value) {
        return z.can_show(value) ? z.position_of(value) : no_value;
    });
    draw_colours(context, area, std::move(shares), static_cast<int>(map.ys.size()), z);

    const auto mark = [&](Point point, Rgb colour) {
        const auto x = position_among(map.xs, point.x);
        const auto y = position_among(map.ys, point.y);
        const ImVec2 position(area.x + x.value_or(0) * area.width,
                              area.bottom() - y.value_or(0) * area.height);
        if (x && y) {
            draw_point(context, position, colour);
        }
        return position;
    };
    mark(map.current, context.palette.text);
    if (!context.pointer || context.pointer->y < area.y) {
        return std::nullopt;
    }
    const std::size_t column = index_at((context.pointer->x - area.x) / area.width, map.xs.size());
    const std::size_t row = index_at((area.bottom() - context.pointer->y) / area.height, map.ys.size());
    const Point point{map.xs[column], map.ys[row]};
    const std::array<TooltipLine, 3> lines{
        {{tooltip_text(context, map.z.label, map.z.unit, map.values[row * map.xs.size() + column])},
         {tooltip_text(context, map.x.label, map.x.unit, point.x)},
         {tooltip_text(context, map.y.label, map.y.unit, point.y)}}};
    draw_tooltip(context, mark(point, context.palette.accent), lines);
    return point;
}

std::optional<Point> draw(const PlotContext& context, const RangeMap& map) {
    const Painter& painter = context.painter;
    const Palette& palette = context.palette;
    const Grid grid = grid_of(map, context.rect.width);
    const Rect area =
        context.rect.without_first(row_label_width).with_height(static_cast<float>(grid.rows) * grid.cell);
    std::vector<float> reach = map.reach;
    reach.resize(static_cast<std::size_t>(grid.rows) * grid.columns, no_value);
    context.shaders.draw(painter, area,
                         {Shader::RangeMap, std::move(reach), grid.rows,
                          Colour(palette.accent, context.opacity).vector(), Colour(palette.line).vector()});

    const auto cell_of = [&](int place) {
        const std::div_t at = std::div(place - 1, grid.columns);
        return Rect{area.x + static_cast<float>(at.rem) * grid.cell,
                    area.y + static_cast<float>(at.quot) * grid.cell, grid.cell, grid.cell};
    };
    for (int first = 1; first <= grid.rows * grid.columns; first += 100) {
        painter.text(std::to_string(first),
                     {context.rect.x, cell_of(first).y, row_label_width - 6, grid.cell}, plot_font,
                     palette.muted, Align::Right);
    }
    const bool stacked = stacks_legend(context.rect.width);
    Rect legend{area.x, area.bottom() + 8, 0, plot_line_height};
    const auto ring = [&](int place, Text name, Rgb colour) {
        const std::string text = translate({name, {place}}, context.language);
        painter.outline(cell_of(place).inset(-1, -1), colour, 4, 2);
        painter.outline({legend.x, legend.y + 3, 12, 12}, colour, 4, 2);
        painter.text(text, legend.without_first(18), plot_font, palette.text);
        legend.x += stacked ? 0 : painter.width_of(text, plot_font) + 36;
        legend.y += stacked ? plot_line_height : 0;
    };
    ring(map.origin, "ui.map.origin"_t, palette.text);
    if (map.target) {
        ring(*map.target, "ui.map.target"_t, palette.bad);
    }
    if (!context.pointer || context.pointer->x < area.x || context.pointer->y >= area.bottom()) {
        return std::nullopt;
    }
    const ImVec2 at = (*context.pointer - ImVec2(area.x, area.y)) / grid.cell;
    const int index = static_cast<int>(at.y) * grid.columns + static_cast<int>(at.x);
    if (index >= 0 && index < std::ssize(map.reach)) {
        const Text status = map.reach[index] >= 0 ? "ui.map.in_reach"_t : "ui.map.out_of_reach"_t;
        const TooltipLine line{translate({status, {map.place, index + 1}}, context.language)};
        draw_tooltip(context, *context.pointer, std::span(&line, 1));
    }
    return std::nullopt;
}

} // namespace vzorce::ui
