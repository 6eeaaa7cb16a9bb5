// Charts, heat maps and range maps. They draw what the core computed, and read it out at the pointer.
#pragma once

#include "app/view_model/node.h"
#include "ui/paint/painter.h"
#include "ui/plots/shaders.h"

#include <optional>
#include <span>
#include <string>

namespace vzorce::ui {

struct PlotContext {
    const Painter& painter;
    const Palette& palette;
    Shaders& shaders;
    Language language;
    Rect rect;
    float opacity;
    std::optional<ImVec2> pointer; ///< In layout units
};

float height_of(const app::Plot& plot, float width);

// Each returns the point that it is reading out, if any.
std::optional<Point> draw(const PlotContext& context, const Chart& chart);
std::optional<Point> draw(const PlotContext& context, const app::HeatMap& map);
std::optional<Point> draw(const PlotContext& context, const RangeMap& map);

// What they share.

inline constexpr Font plot_font{12};
inline constexpr float plot_line_height = 18;

struct Tick {
    float place; ///< From 0 to 1, rightwards or upwards
    std::string label;
};

/// Inside `rect`, with room for the labels of these ticks on its left, and for two lines below.
Rect plot_area(const PlotContext& context, Rect rect, std::span<const Tick> y_ticks);
void draw_axes(const PlotContext& context, Rect area, std::span<const Tick> x_ticks,
               std::span<const Tick> y_ticks, const Axis& x);
/// How many ticks a length of axis has room for.
int ticks_along(float length, const Axis& axis);

struct ReadoutLine {
    std::string text;
    std::optional<Rgb> key{};
};

/// "Label: value".
std::string reading(const PlotContext& context, const Message& label, Unit unit, double value);
/// In a box that keeps clear of the point and inside the easel.
void draw_readout(const PlotContext& context, ImVec2 point, std::span<const ReadoutLine> lines);
void draw_point(const PlotContext& context, ImVec2 point, Rgb colour);

} // namespace vzorce::ui
