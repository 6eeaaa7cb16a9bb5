#include "core/sort.h"

#include <algorithm>
#include <numeric>

namespace vzorce {

std::vector<std::size_t> sorted_indices(std::size_t count, const void* context,
                                        bool (*before)(const void* context, std::size_t a, std::size_t b)) {
    std::vector<std::size_t> indices(count);
    std::iota(indices.begin(), indices.end(), 0);
    std::ranges::stable_sort(indices, [=](std::size_t a, std::size_t b) { return before(context, a, b); });
    return indices;
}

} // namespace vzorce
