#include "core/base/sort.h"

#include <algorithm>
#include <numeric>

namespace vzorce {

std::vector<std::size_t> sorted_indices(std::size_t count, const void* context,
                                        bool (*before)(const void* context, std::size_t a, std::size_t b)) {
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    // Of two equal values the earlier goes first, which makes the sort stable.
    std::ranges::sort(indices, [=](std::size_t a, std::size_t b) {
        return a < b ? !before(context, b, a) : before(context, a, b);
    });
    return indices;
}

} // namespace vzorce
