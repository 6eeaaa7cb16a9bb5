#pragma once

#include <compare>
#include <concepts>
#include <type_traits>

namespace vzorce {

/// Three numbers, written as 3:22:1. Each counts from 1, and the game decides what they mean.
struct Coordinates {
    int first = 1;
    int second = 1;
    int third = 1;

    friend auto operator<=>(const Coordinates&, const Coordinates&) = default;
};

/// Coordinates, or a game's own type for them: an aggregate of three ints with an `operator Coordinates`.
/// Inputs read as such a type, and a Quantity shows it.
template <typename T>
concept CoordinatesLike = std::is_aggregate_v<T> && std::convertible_to<T, Coordinates>;

template <CoordinatesLike T>
constexpr T coordinates_cast(Coordinates coordinates) {
    return {coordinates.first, coordinates.second, coordinates.third};
}

} // namespace vzorce
