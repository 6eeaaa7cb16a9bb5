// Stable sorting that all callers share: each use of std::sort would add a kilobyte to the page.
#pragma once

#include <cstddef>
#include <functional>
#include <utility>
#include <vector>

namespace vzorce {

/// The indices below `count`, sorted by `before`, which is given `context` and two of them.
std::vector<std::size_t> sorted_indices(std::size_t count, const void* context,
                                        bool (*before)(const void* context, std::size_t a, std::size_t b));

/// Values of which neither comes `before` the other keep their order.
template <typename T, typename Before = std::less<>>
void sort_with(std::vector<T>& values, Before before = {}) {
    const auto compare = [&](std::size_t a, std::size_t b) { return before(values[a], values[b]); };
    std::vector<std::size_t> sources =
        sorted_indices(values.size(), &compare, [](const void* context, std::size_t a, std::size_t b) {
            return (*static_cast<decltype(&compare)>(context))(a, b);
        });
    // Follows each cycle of the permutation, and marks a place as done by making it its own source.
    for (std::size_t start = 0; start < values.size(); ++start) {
        std::size_t place = start;
        for (; sources[place] != start; place = std::exchange(sources[place], place)) {
            std::swap(values[place], values[sources[place]]);
        }
        sources[place] = place;
    }
}

/// By rising key, which is a function or a member. Values with equal keys keep their order.
template <typename T, typename Key>
void sort_by(std::vector<T>& values, Key key) {
    sort_with(values, [&key](const T& a, const T& b) { return std::invoke(key, a) < std::invoke(key, b); });
}

} // namespace vzorce
