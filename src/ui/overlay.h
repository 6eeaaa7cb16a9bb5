// What the drawing code tells the HTML that lies over the canvas, and asks of it.
#pragma once

#include "app/view_model/node.h"
#include "ui/paint/rect.h"

#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace vzorce::ui {

/// Where one node lies within its parent, in CSS pixels. A width of 0 means nowhere, and such a control is
/// hidden.
struct Placement {
    float x = 0, y = 0, width = 0, height = 0;
    /// The part that takes clicks and keys, within the above.
    float control_x = 0, control_y = 0, control_width = 0, control_height = 0;
    /// Above 0 for a pane, whose place counts from the window's corner: the height of what it scrolls.
    float content_height = 0;
    float content_width = 0; ///< Of a pane that may scroll sideways
};

/// How the overlay has to look to match the canvas. Colours are 0xRRGGBB.
struct Styling {
    std::uint32_t accent;
    float field_text_size;
    float zoom;
};

/// Real HTML controls laid over the painted ones. The browser then does the typing, the focus and the
/// scrolling.
class Overlay {
public:
    virtual ~Overlay() = default;

    /// One placement for each node, parents before their children.
    virtual void show(const app::Node& page, std::span<const Placement> placements,
                      const Styling& styling) = 0;
    /// In CSS pixels.
    virtual Offset scroll_of(std::string_view pane) = 0;
    /// The id of the field whose text the overlay is showing itself.
    virtual std::string editing() = 0;
};

} // namespace vzorce::ui
