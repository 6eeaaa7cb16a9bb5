// Draws charts and maps, with a tooltip for the values at the pointer.
#pragma once

#include "app/view_model/node.h"
#include "ui/paint/painter.h"
#include "ui/plots/shaders.h"

#include <optional>
#include <span>
#include <string>

namespace vzorce::ui {

/// A step of a drag, a pinch or the wheel.
struct Gesture {
    ImVec2 at;    ///< Where it has got to
    ImVec2 shift; ///< How far it has come
    float zoom = 1;
};

struct PlotContext {
    const Painter& painter;
    const Palette& palette;
    Shaders& shaders;
    Language language;
    Rect rect;
    float opacity;
    std::optional<ImVec2> pointer; ///< In layout units, like the gestures
    std::span<const Gesture> gestures{};
};

float height_of(const app::Plot& plot, float width);

// Each returns the data point that the tooltip shows, if any.
std::optional<Point> draw(const PlotContext& context, const Chart& chart);
std::optional<Point> draw(const PlotContext& context, const app::HeatMap& map);
std::optional<Point> draw(const PlotContext& context, const RangeMap& map);
std::optional<Point> draw(const PlotContext& context, const LaneChart& chart);
std::optional<Point> draw(const PlotContext& context, const app::MovableMap& movable);
float lanes_height(const LaneChart& chart, float width);
float map_height(const DotMap& map, float width);

// Helpers that all the plots share.

inline constexpr Font plot_font{12};
inline constexpr float plot_line_height = 18;

struct Tick {
    float position; ///< From 0 to 1, rightwards or upwards
    std::string label;
};

/// Returns the part of `rect` that is left beside the y ticks' labels and above the x axis's two lines of
/// text.
Rect plot_area(const PlotContext& context, Rect rect, std::span<const Tick> y_ticks);
void draw_axes(const PlotContext& context, Rect area, std::span<const Tick> x_ticks,
               std::span<const Tick> y_ticks, const Axis& x);
/// Returns how many ticks fit on an axis of this length.
int max_tick_count(float length, const Axis& axis);

struct TooltipLine {
    std::string text;
    std::optional<Rgb> key{};
};

/// Formats a tooltip line as "Label: value".
std::string tooltip_text(const PlotContext& context, const Message& label, Unit unit, double value);
/// Draws the lines in a box beside the point, inside the plot's rectangle.
void draw_tooltip(const PlotContext& context, ImVec2 point, std::span<const TooltipLine> lines);
void draw_point(const PlotContext& context, ImVec2 point, Rgb colour);

} // namespace vzorce::ui
