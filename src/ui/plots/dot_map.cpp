// A map of dots, with its cells, rings and legend.
#include "core/locale/format.h"
#include "ui/plots/plots.h"

#include <algorithm>
#include <cmath>

namespace vzorce::ui {
namespace {

constexpr float dot_legend_width = 140;
constexpr float dot_legend_gap = 8;

int dot_legend_columns(float width) {
    return std::max(1, static_cast<int>(width / dot_legend_width));
}

float plane_height(float width) {
    return std::clamp(width * 0.75F, 300.F, 480.F);
}

/// Converts between the map's units and the layout's.
struct Camera {
    Rect area;
    const app::MapView& view;

    [[nodiscard]] float side() const { return std::min(area.width, area.height); }
    [[nodiscard]] float scale() const { return side() / static_cast<float>(view.span); }
    [[nodiscard]] ImVec2 middle() const { return {area.x + area.width / 2, area.y + area.height / 2}; }
    [[nodiscard]] ImVec2 position_of(Point point) const {
        return middle() + ImVec2(static_cast<float>(point.x - view.centre.x),
                                 static_cast<float>(point.y - view.centre.y)) *
                              scale();
    }
    [[nodiscard]] Point point_at(ImVec2 position) const {
        const ImVec2 offset = (position - middle()) / scale();
        return {view.centre.x + offset.x, view.centre.y + offset.y};
    }
    [[nodiscard]] Point as_shares(ImVec2 length) const { return {length.x / side(), length.y / side()}; }
};

/// Whether it would hide one of the dots that lie on top of all others.
bool hides_top_dot(Rect box, const DotMap& map, const Camera& camera) {
    constexpr float margin = 4;
    for (auto dot = map.dots->rbegin(); dot != map.dots->rend() && dot->kind == 0; ++dot) {
        const ImVec2 at = camera.position_of({dot->x, dot->y});
        if (at.x > box.x - margin && at.x < box.right() + margin && at.y > box.y - margin &&
            at.y < box.bottom() + margin) {
            return true;
        }
    }
    return false;
}

/// A label that can be read on top of the dots. It moves down to leave the player's own in sight.
void draw_tag(const PlotContext& context, const DotMap& map, const Camera& camera, const std::string& text,
              ImVec2 corner) {
    Rect box{corner.x, corner.y, context.painter.width_of(text, plot_font) + 8, 16};
    for (int tries = 0; hides_top_dot(box, map, camera); ++tries) {
        if (tries == 2) {
            return;
        }
        box.y += box.height;
    }
    context.painter.fill(box, {context.palette.page, 0.85F}, 4);
    context.painter.text(text, box, plot_font, context.palette.muted, Align::Centre);
}

void draw_cells(const PlotContext& context, const DotMap& map, const Camera& camera) {
    const Rect& area = camera.area;
    const ImVec2 origin = camera.position_of({});
    const float size = static_cast<float>(map.cell_size) * camera.scale();
    const Colour line(context.palette.frame, 0.5F);
    for (int column = 0; column < map.cells; ++column) {
        for (int row = 0; row < map.cells; ++row) {
            const ImVec2 corner = origin + ImVec2(static_cast<float>(column), static_cast<float>(row)) * size;
            // A cell's number stays in sight while the cell is.
            const ImVec2 seen(std::max(corner.x, area.x), std::max(corner.y, area.y));
            const ImVec2 room(std::min(corner.x + size, area.right()) - seen.x,
                              std::min(corner.y + size, area.bottom()) - seen.y);
            if (room.x <= 0 || room.y <= 0) {
                continue;
            }
            context.painter.fill({corner.x - 1, seen.y, 1, room.y}, line);
            context.painter.fill({seen.x, corner.y - 1, room.x, 1}, line);
            if (std::min(room.x, room.y) > 40) {
                draw_tag(context, map, camera, std::to_string(column * map.cells + row), seen + ImVec2(4, 4));
            }
        }
    }
}

void draw_rings(const PlotContext& context, const DotMap& map, const Camera& camera) {
    constexpr float least_gap = 34;
    const Painter& painter = context.painter;
    const ImVec2 centre = camera.position_of(map.centre);
    const ImVec2 off_middle = centre - camera.middle();
    const float distance = std::hypot(off_middle.x, off_middle.y);
    float last = 0;
    for (const Ring& ring : map.rings) {
        const float radius = static_cast<float>(ring.radius) * camera.scale();
        if (radius - last < least_gap ||
            std::abs(radius - distance) > camera.area.width + camera.area.height) {
            continue;
        }
        last = radius;
        painter.list().AddCircle(painter.pixel(centre.x, centre.y), radius * painter.scale,
                                 Colour(context.palette.text, 0.45F).packed(), 128, painter.scale);
        const float along = radius * 0.7071F;
        draw_tag(context, map, camera, format_value(ring.label, context.language),
                 centre + ImVec2(along - 12, -along - 8));
    }
}

void draw_dots(const PlotContext& context, const DotMap& map, const Camera& camera) {
    std::vector<float> colours;
    for (const DotKind& kind : map.legend) {
        const ImVec4 colour = Colour(kind.colour, context.opacity).vector();
        colours.insert(colours.end(), {colour.x, colour.y, colour.z, colour.w});
    }
    const float pixels = context.painter.scale;
    const float diameter = std::clamp(1.5F * std::sqrt(camera.scale()), 1.4F, 16.F);
    context.shaders.draw(
        context.painter, camera.area,
        {.shader = Shader::Dots,
         .values = std::move(colours),
         .rows = static_cast<int>(map.legend.size()),
         .parameters = {static_cast<float>(camera.view.centre.x), static_cast<float>(camera.view.centre.y),
                        camera.scale() * pixels, diameter * pixels},
         .dots = map.dots});
}

void draw_dot_legend(const PlotContext& context, const DotMap& map, Rect area) {
    const int columns = dot_legend_columns(area.width);
    const float width = area.width / static_cast<float>(columns);
    for (int index = 0; const DotKind& kind : map.legend) {
        const std::div_t at = std::div(index++, columns);
        const Rect entry{area.x + static_cast<float>(at.rem) * width,
                         area.bottom() + dot_legend_gap + static_cast<float>(at.quot) * plot_line_height,
                         width - 4, plot_line_height};
        const Rect words = entry.without_first(14);
        context.painter.dot(entry.x + 5, entry.y + entry.height / 2, 4.5F, kind.colour);
        context.painter.text(
            context.painter.shorten(translate(kind.name, context.language), plot_font, words.width), words,
            plot_font, context.palette.text);
    }
}

} // namespace

float map_height(const DotMap& map, float width) {
    const Amount rows = divide_up(std::ssize(map.legend), dot_legend_columns(width));
    return plane_height(width) + dot_legend_gap + static_cast<float>(rows) * plot_line_height;
}

std::optional<Point> draw(const PlotContext& context, const app::MovableMap& movable) {
    constexpr float pointer_reach = 16;
    const DotMap& map = movable.map;
    const Painter& painter = context.painter;
    const Camera camera{context.rect.with_height(plane_height(context.rect.width)), *movable.view};
    const Rect& area = camera.area;
    for (const Gesture& gesture : context.gestures) {
        movable.view->move(map, camera.as_shares(gesture.shift), gesture.zoom,
                           camera.as_shares(gesture.at - camera.middle()));
    }

    painter.fill(area, context.palette.page, 6);
    painter.list().PushClipRect(painter.pixel(area.x, area.y), painter.pixel(area.right(), area.bottom()),
                                true);
    draw_dots(context, map, camera);
    draw_cells(context, map, camera);
    draw_rings(context, map, camera);
    painter.list().PopClipRect();
    draw_dot_legend(context, map, area);

    if (!context.pointer || context.pointer->y > area.bottom()) {
        return std::nullopt;
    }
    const auto index = map.nearest_dot(camera.point_at(*context.pointer), pointer_reach / camera.scale());
    if (!index) {
        return std::nullopt;
    }
    const MapDot& dot = (*map.dots)[*index];
    std::vector<TooltipLine> lines;
    for (const Quantity& line : map.describe(*index)) {
        lines.push_back({format_value(line, context.language)});
    }
    const Point point{dot.x, dot.y};
    draw_point(context, camera.position_of(point), map.legend[dot.kind].colour);
    draw_tooltip(context, camera.position_of(point), lines);
    return point;
}

} // namespace vzorce::ui
