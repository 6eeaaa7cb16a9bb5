// The builder that the layout adds shapes and text to, and the layout's sizes and fonts.
#pragma once

#include "ui/paint/scene.h"

#include <algorithm>
#include <cmath>
#include <functional>

namespace vzorce::ui {

using app::Icon;
using app::Look;
using app::Node;
using app::Role;

/// The spacing scale.
namespace space {
inline constexpr float xs = 4;
inline constexpr float control_gap = 6; ///< Between controls
inline constexpr float s = 8;
inline constexpr float m = 12;
inline constexpr float l = 16;
inline constexpr float xl = 24;
} // namespace space

inline constexpr float control_radius = 7;
inline constexpr float card_radius = 12;
inline constexpr float min_wide_card_width = 420; ///< A narrower card has smaller margins and headlines
inline constexpr float icon_width = 16;
inline constexpr float symbol_width = 26; ///< With the gap after it
inline constexpr float stale_opacity = 0.42F;

struct Metrics {
    /// `zoom` is the text size as a factor. A finger does not grow with the text, so its target need not
    /// either.
    Metrics(bool for_touch, float zoom)
        : touch(for_touch),
          control_height(touch ? std::clamp(std::ceil(44 / zoom), 34.F, 44.F) : 32),
          body{touch ? 15.F : 14.F},
          strong{body.size, true},
          // Safari zooms in on a field whose text is smaller than 16.
          field{touch ? 16.F : 14.F} {}

    bool touch;
    float control_height;
    Font body;
    Font strong;
    Font field;
    Font note{13};
    Font small{12.5F};
    Font small_strong{12.5F, true};
    Font heading{15, true};
    Font verdict{18, true};
    Font title{21, true};
    Font headline{32, true};
};

/// The width that the node's symbol or icon takes before its label.
inline float symbol_room(const Node& node) {
    return node.symbol != nullptr || (node.icon != Icon::None && node.role != Role::Field) ? symbol_width : 0;
}

class SceneBuilder {
public:
    SceneBuilder(const Painter& text_measurer, const Palette& colours, const Metrics& sizes)
        : painter(text_measurer), palette(colours), metrics(sizes) {}

    /// Adds a pane and makes it the one that later marks go into. Returns its index.
    std::size_t start_pane(const Node* node);
    Pane& pane(std::size_t index) { return scene_.panes[index]; }
    /// Sets the pane's rectangle in the window and the height of its content.
    void set_pane_frame(std::size_t index, Rect frame, float content_height);
    void select_pane(std::size_t index) { pane_ = index; }

    /// Both return a handle for `set_height`, as a background is added before its height is known.
    std::size_t fill(Rect rect, Colour colour, float radius = 0);
    std::size_t outline(Rect rect, Colour colour, float radius);
    void set_height(std::size_t mark, float height);

    /// Adds one line, centred vertically and truncated to the width.
    void line(std::string_view text, Rect rect, Font font, Colour colour, Align align = Align::Left);
    /// Adds text wrapped to the slot's width. Returns its height.
    float paragraph(std::string_view text, Rect slot, Font font, Colour colour, Align align = Align::Left);
    /// Like paragraph, but truncates the text after two lines.
    float two_lines(std::string_view text, Rect slot, Font font, Colour colour);
    [[nodiscard]] float height_of(std::string_view text, float width, Font font) const;
    /// Whether the text can be wrapped to the width without breaking a word.
    [[nodiscard]] bool words_fit(std::string_view text, float width, Font font) const {
        return painter.longest_word(text, font) <= width;
    }
    void icon(Icon icon, Rect rect, Colour colour);
    /// Adds the node's symbol or icon, if any, at the start of the row. A resource has its own colour.
    void symbol(const Node& node, Rect row, Rgb colour);

    /// Makes the rectangle receive the node's clicks and keys. A field's text or a plot is painted there too.
    void control(const Node& node, Rect rect, Font font = {0});
    void box(const Node& node, Rect rect);
    /// Returns the control's rectangle in window coordinates, or an empty one if it is not laid out.
    [[nodiscard]] Rect find_control(std::string_view id,
                                    const std::function<Offset(const Node&)>& scroll_of) const;

    Scene finish() { return std::move(scene_); }

    const Painter& painter;
    const Palette& palette;
    Metrics metrics;
    float opacity = 1; ///< Applies to every mark that is added

private:
    std::size_t add(Mark mark);

    Scene scene_;
    std::size_t pane_ = 0;
};

} // namespace vzorce::ui
