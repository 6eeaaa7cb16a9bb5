// The tables, charts and maps of an answer. They hold finished values: the page only draws them.
#pragma once

#include "core/base/quantity.h"
#include "core/calculator/action.h"

#include <cstdint>
#include <optional>
#include <variant>
#include <vector>

namespace vzorce {

struct Row {
    std::vector<Quantity> cells;
    bool highlighted = false;       ///< The player's own case, the best one, or a total
    std::optional<Action> action{}; ///< On a click
};

/// Columns that do not fit go on a second line and a long table is cut short, so put what matters first.
struct Table {
    Message title;
    std::vector<Message> columns;
    std::vector<Row> rows{};
    std::vector<Action> actions{}; ///< Buttons that go with it
};

struct Point {
    double x = 0;
    double y = 0;
};

struct Axis {
    Message label;
    Unit unit = Unit::Plain;
    bool logarithmic = false;
};

enum class Stroke : std::uint8_t { Line, Stairs, Bars };

struct Series {
    Message name;
    std::vector<Point> points{}; ///< By rising x. A y that is NaN leaves a gap
    Stroke stroke = Stroke::Line;
};

struct Marker {
    Message label;
    Point point;
};

struct Chart {
    Message title;
    Axis x;
    Axis y;
    std::vector<Series> series{};
    std::vector<Marker> markers{}; ///< Such as where the player stands
};

/// A row of numbered places, and which of them lie in reach of one.
struct RangeMap {
    Message title;
    Message place; ///< What a place is called, such as "System"
    /// From place 1 on: below 0 out of reach, else from 0 at the origin to 1 at the limit.
    std::vector<float> reach{};
    int origin = 1;
    std::optional<int> target{};
};

using Figure = std::variant<Table, Chart, RangeMap>;

} // namespace vzorce
