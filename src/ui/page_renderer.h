// Lays a session's page out and paints it into a draw list. The two views add scrolling and input.
#pragma once

#include "app/session.h"
#include "ui/layout/scene_builder.h"
#include "ui/plots/plots.h"
#include "ui/plots/shaders.h"

#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace vzorce::ui {

struct Screen {
    float density = 1; ///< Dear ImGui's pixels to one of CSS's
    bool dark = false; ///< The system's preference
    bool touch = false;
};

class PageRenderer {
public:
    explicit PageRenderer(app::Session& session) : session_(&session) {}

    /// Lays the page out if it or the window has changed, and returns whether it did. `size` is in pixels.
    bool start_frame(const Screen& screen, ImVec2 size);
    /// The next frame lays the page out again.
    void invalidate() { laid_out_for_ = {}; }

    /// The pane's corners in the window, in pixels.
    [[nodiscard]] std::pair<ImVec2, ImVec2> corners_of(const Pane& pane) const;
    /// Whether the pane takes no input, as it lies behind a dialog or is a toast.
    [[nodiscard]] bool is_inert(const Pane& pane) const;

    /// What follows is painted into `list`, as part of this pane. `scroll` is in layout units, and a pane
    /// that follows another ignores it.
    void start_pane(const Pane& pane, ImDrawList& list, Offset scroll);
    /// Paints nothing for a control.
    void paint(const Mark& mark) const;
    void paint_field_text(const Mark& mark) const;
    /// Returns the point that the plot reads out for the `pointer`, which is in pixels like the gestures.
    std::optional<Point> paint_plot(const Mark& mark, std::optional<ImVec2> pointer,
                                    std::vector<Gesture> gestures = {});

    [[nodiscard]] const Scene& scene() const { return scene_; }
    [[nodiscard]] const Palette& palette() const { return palette_; }
    [[nodiscard]] const Painter& painter() const { return painter_; }
    Painter& painter() { return painter_; }
    Shaders& shaders() { return shaders_; }
    /// The player's text size as a factor, as far as the window has room for it.
    [[nodiscard]] float zoom() const { return zoom_; }
    [[nodiscard]] Metrics metrics() const { return {laid_out_for_.touch, zoom_}; }
    /// As of the last frame, in layout units.
    [[nodiscard]] Offset scroll_of(const app::Node& pane) const;

private:
    /// All that the layout depends on.
    struct Conditions {
        int revision = 0;
        float width = 0;
        float height = 0;
        float scale = 0;
        bool dark = false;
        bool touch = false;

        friend bool operator==(const Conditions&, const Conditions&) = default;
    };

    bool update_scene(const Screen& screen, ImVec2 pixels);

    app::Session* session_;
    Painter painter_;
    Palette palette_{false, 0};
    Shaders shaders_;
    Scene scene_;
    Conditions laid_out_for_;
    std::vector<std::pair<std::string, Offset>> scrolls_;
    float zoom_ = 1;
};

} // namespace vzorce::ui
