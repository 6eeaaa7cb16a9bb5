// Paints a session's page with Dear ImGui.
#pragma once

#include "app/session.h"
#include "ui/overlay.h"
#include "ui/paint/scene.h"
#include "ui/plots/shaders.h"
#include "ui/widgets.h"

#include <string>
#include <utility>
#include <vector>

namespace vzorce::ui {

class View {
public:
    /// Sets up the current Dear ImGui context, which takes the clicks and keys.
    explicit View(app::Session& session);
    /// The overlay takes the clicks and keys instead.
    View(app::Session& session, Overlay& overlay);

    /// Between ImGui::NewFrame and ImGui::Render.
    void frame(const Screen& screen);

    [[nodiscard]] const Palette& palette() const { return palette_; }
    Shaders& shaders() { return shaders_; }
    /// Lays the page out again in the next frame.
    void invalidate() { laid_out_for_ = {}; }

    /// The id of each control, with its place in the window in pixels as of the last frame.
    [[nodiscard]] std::vector<std::pair<std::string, Rect>> controls() const;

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

    void update_scene(const Screen& screen);
    void apply_style() const;
    void paint_pane(const Pane& pane, bool covered);
    void paint_mark(const Mark& mark, bool covered);
    void paint_field_text(const Mark& mark) const;
    void paint_plot(const Mark& mark, bool covered);
    void read_shortcuts();
    [[nodiscard]] float scroll_of(const app::Node& pane) const;

    app::Session* session_;
    Overlay* overlay_ = nullptr;
    Painter painter_;
    Palette palette_{false, 0};
    Shaders shaders_;
    Widgets widgets_;
    /// Null with an overlay. A direct call would link Dear ImGui's text editor into the page.
    decltype(&Widgets::operate) operate_ = nullptr;
    Intents intents_;
    Scene scene_;
    Conditions laid_out_for_;
    std::string calculator_;
    std::string overlay_editing_;
    std::vector<std::pair<std::string, float>> scrolls_; ///< Of each pane, in layout units
    float zoom_ = 1;
    int focus_serial_ = 0;
};

} // namespace vzorce::ui
