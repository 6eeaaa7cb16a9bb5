#include "ui/paint/symbols.h"

#include "core/base/digits.h"
#include "core/base/unicode_text.h"

#include <algorithm>
#include <vector>

namespace vzorce::ui {
namespace {

using Outline = std::vector<ImVec2>;

Outline read_points(std::string_view text) {
    Outline points;
    for (const std::string_view point : split(text, ' ')) {
        const std::size_t comma = point.find(',');
        points.emplace_back(static_cast<float>(read_digits(point.substr(0, comma)).value()),
                            static_cast<float>(read_digits(point.substr(comma + 1)).value()));
    }
    return points;
}

/// The other half of a symmetrical outline, in the order that continues it.
Outline mirrored(const Outline& points) {
    Outline other(points.rbegin(), points.rend());
    for (ImVec2& point : other) {
        point.x = symbol_grid - point.x;
    }
    return other;
}

/// Dear ImGui smooths only the edge of a polygon that runs clockwise and repeats no point.
Outline clockwise(Outline points) {
    points.erase(std::ranges::unique(points).begin(), points.end());
    if (points.front() == points.back()) {
        points.pop_back();
    }
    float area = 0;
    for (ImVec2 previous = points.back(); const ImVec2 point : points) {
        area += previous.x * point.y - point.x * previous.y;
        previous = point;
    }
    if (area < 0) {
        std::ranges::reverse(points);
    }
    return points;
}

} // namespace

void draw_symbol(ImDrawList& list, const Symbol& symbol, ImVec2 corner, float scale, ImU32 colour) {
    const float thickness = 1.5F * scale;
    const auto trace = [&](const Outline& points) {
        for (const ImVec2 point : points) {
            list.PathLineTo(corner + point * scale);
        }
    };
    const auto fill = [&](const Outline& points) {
        trace(clockwise(points));
        list.PathFillConcave(colour);
    };
    for (const std::string_view shape : split(symbol.shapes, ';')) {
        Outline points = read_points(shape.substr(1));
        switch (shape.front()) {
        case 'S': std::ranges::copy(mirrored(points), std::back_inserter(points)); [[fallthrough]];
        case 'F': fill(points); break;
        case 'P':
            fill(points);
            fill(mirrored(points));
            break;
        case 'D': list.AddCircleFilled(corner + points[0] * scale, points[1].x * scale, colour); break;
        case 'R':
            list.AddCircle(corner + points[0] * scale, points[1].x * scale, colour, 0, thickness);
            break;
        default: trace(points); list.PathStroke(colour, 0, thickness);
        }
    }
}

} // namespace vzorce::ui
