// The page on a canvas under an overlay, which takes the clicks and keys and does the scrolling.
// It paints into one draw list and starts no Dear ImGui frame, so the browser need not load Dear ImGui's
// windows, navigation and widgets.
#pragma once

#include "app/session.h"
#include "ui/overlay.h"
#include "ui/page_renderer.h"

#include <optional>
#include <string>

namespace vzorce::ui {

class OverlayView {
public:
    /// Uses the fonts and the renderer of the current Dear ImGui context.
    OverlayView(app::Session& session, Overlay& overlay);

    /// The result is valid until the next call. `size` is in pixels.
    ImDrawData& frame(const Screen& screen, ImVec2 size);

    /// The next frame reads out the plot at this pixel, and on a click picks its point.
    void point(ImVec2 pixel, bool click);
    /// The next frame moves the page's map. It is in pixels.
    void move_map(const Gesture& gesture) { gestures_.push_back(gesture); }

    PageRenderer& renderer() { return renderer_; }

private:
    struct Pick {
        std::string plot;
        Point point;
    };

    void paint_pane(const Pane& pane, std::string_view editing);
    void paint_plot(const Mark& mark, bool inert);

    app::Session* session_;
    Overlay* overlay_;
    PageRenderer renderer_;
    ImDrawList list_;
    ImDrawData draw_data_;
    ImVec2 pointer_{-1, -1};
    std::optional<ImVec2> click_;
    std::vector<Gesture> gestures_;
    std::optional<Pick> pick_;
    int frames_ = 0;
};

} // namespace vzorce::ui
