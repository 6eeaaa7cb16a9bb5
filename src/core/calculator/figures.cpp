#include "core/calculator/figures.h"

namespace vzorce {

std::optional<std::size_t> DotMap::nearest_dot(Point point, double within) const {
    std::optional<std::size_t> nearest;
    double least = within * within;
    for (std::size_t index = 0; const MapDot& dot : *dots) {
        const double across = dot.x - point.x;
        const double down = dot.y - point.y;
        if (const double square = across * across + down * down; square <= least) {
            least = square;
            nearest = index;
        }
        ++index;
    }
    return nearest;
}

} // namespace vzorce
