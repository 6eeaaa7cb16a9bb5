#pragma once

namespace vzorce::ui {

/// How far a pane is scrolled.
struct Offset {
    float x = 0;
    float y = 0;
};

/// In layout units: CSS pixels at the normal text size.
struct Rect {
    float x = 0;
    float y = 0;
    float width = 0;
    float height = 0;

    [[nodiscard]] constexpr float right() const { return x + width; }
    [[nodiscard]] constexpr float bottom() const { return y + height; }
    [[nodiscard]] constexpr Rect inset(float sides, float ends = 0) const {
        return {x + sides, y + ends, width - 2 * sides, height - 2 * ends};
    }
    [[nodiscard]] constexpr Rect with_height(float new_height) const { return {x, y, width, new_height}; }
    [[nodiscard]] constexpr Rect lowered(float by) const { return {x, y + by, width, height}; }
    [[nodiscard]] constexpr Rect first(float part) const { return {x, y, part, height}; }
    [[nodiscard]] constexpr Rect last(float part) const { return {right() - part, y, part, height}; }
    [[nodiscard]] constexpr Rect without_first(float part) const { return last(width - part); }
    [[nodiscard]] constexpr Rect without_last(float part) const { return first(width - part); }
};

} // namespace vzorce::ui
