// The page laid out: what to paint where. It is made once for each change and painted for each frame.
#pragma once

#include "app/view_model/node.h"
#include "ui/paint/painter.h"

#include <cstdint>
#include <string>
#include <unordered_map>
#include <vector>

namespace vzorce::ui {

struct Mark {
    enum class Shape : std::uint8_t { Fill, Outline, Text, Icon, Symbol, Control };

    Shape shape;
    Rect rect;
    Colour colour;
    float radius = 0;
    Font font{0};
    Align align = Align::Left;
    app::Icon icon = app::Icon::None;
    std::string text{};
    const app::Node* node = nullptr; ///< Of a control
    const Symbol* symbol = nullptr;
};

/// A part of the window that scrolls by itself. Its marks count from its own corner.
struct Pane {
    /// A sheet's headings are panes of the same node that come after it, and move with it along one axis.
    enum class Follows : std::uint8_t { Nothing, Across, Down };

    const app::Node* node; ///< Null for the backdrop behind a dialog
    Follows follows = Follows::Nothing;
    Rect frame{};
    float content_width = 0; ///< 0 unless it may scroll sideways
    float content_height = 0;
    std::vector<Mark> marks{};
};

struct Box {
    Rect rect{};
    Rect control{};
};

struct Scene {
    std::vector<Pane> panes; ///< From the back to the front
    std::unordered_map<const app::Node*, Box> boxes;

    /// Null if the node is no pane.
    [[nodiscard]] const Pane* pane_of(const app::Node& node) const {
        const auto pane = std::ranges::find(panes, &node, &Pane::node);
        return pane != panes.end() ? &*pane : nullptr;
    }
};

/// The room between a field's frame and its text.
inline constexpr float field_padding = 10;

} // namespace vzorce::ui
