// The tables, charts and maps of an answer. They hold finished values: the page only draws them.
#pragma once

#include "core/base/quantity.h"
#include "core/calculator/action.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <variant>
#include <vector>

namespace vzorce {

struct Row {
    std::vector<Quantity> cells;
    bool highlighted = false;       ///< The player's own case, the best one, or a total
    std::optional<Action> action{}; ///< Runs when the row is clicked
    std::vector<Action> menu{};     ///< In its place: a click offers these
};

/// Columns that do not fit go on a second line and a long table is cut short, so put what matters first.
struct Table {
    Message title;
    std::vector<Message> columns;
    std::vector<Row> rows{};
    std::vector<Action> actions{}; ///< Buttons shown with the table
    bool leads = false; ///< The player works from it, so the figures come before the detailed results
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
    std::vector<Point> points{}; ///< Sorted by x. A y of NaN leaves a gap
    Stroke stroke = Stroke::Line;
    std::uint32_t colour = 0; ///< 0xRRGGBB. The page gives one to a series that is named after a resource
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
    std::vector<Marker> markers{}; ///< Labelled points, such as the player's current value
};

/// A row of numbered places that shows which of them are in range of the origin.
struct RangeMap {
    Message title;
    Message place; ///< What a place is called, such as "System"
    /// One value for each place, starting with place 1. It runs from 0 at the origin to 1 at the limit of the
    /// range, and is negative beyond it.
    std::vector<float> reach{};
    int origin = 1;
    std::optional<int> target{};
};

struct Span {
    double from = 0;
    double to = 0;
    Message label;
    std::size_t kind = 0; ///< Its colour, as an index into the chart's legend
};

struct Lane {
    Message name;
    std::vector<Span> spans{};
};

/// Rows of bars along one axis: the queues of a plan, or the rounds of a battle.
struct LaneChart {
    Message title;
    Axis x;
    std::vector<Lane> lanes{};
    std::vector<Message> legend{};
    bool mirrored = false; ///< Two sides face each other across 0, so the axis shows no signs
};

struct MapDot {
    float x = 0;
    float y = 0;           ///< Downwards
    std::uint8_t kind = 0; ///< An index into the map's legend
    bool faded = false;    ///< It is not what the player is looking for
};

struct DotKind {
    Message name;
    std::uint32_t colour; ///< 0xRRGGBB
};

struct Ring {
    double radius = 0;
    Quantity label;
};

/// Very many dots on a plane, which the player drags and zooms.
struct DotMap {
    static constexpr std::size_t max_kinds = 12;

    Message title;
    Message description; ///< For those who cannot see it
    /// Later ones lie on top, and those of the first kind are drawn larger.
    std::shared_ptr<const std::vector<MapDot>> dots;
    std::vector<DotKind> legend{};
    Point centre{};
    double span = 0;           ///< How much of the plane the view shows at first
    std::vector<Ring> rings{}; ///< Round the centre, from the smallest
    int cell_size = 0;         ///< The plane is a square of `cells` × `cells`, numbered column by column
    int cells = 0;
    /// A dot's name, and further lines about it.
    std::function<std::vector<Quantity>(std::size_t dot)> describe{};
    std::function<std::vector<Action>(std::size_t dot)> menu{};

    [[nodiscard]] std::optional<std::size_t> nearest_dot(Point point, double within) const;
};

using Figure = std::variant<Table, Chart, RangeMap, LaneChart, DotMap>;

} // namespace vzorce
