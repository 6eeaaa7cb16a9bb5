// The page in a desktop window, where Dear ImGui takes the clicks and keys and does the scrolling.
#pragma once

#include "app/session.h"
#include "ui/page_renderer.h"
#include "ui/widgets.h"

#include <string>
#include <utility>
#include <vector>

namespace vzorce::ui {

class View {
public:
    /// Sets up the current Dear ImGui context.
    explicit View(app::Session& session);

    /// Call it between ImGui::NewFrame and ImGui::Render.
    void frame(const Screen& screen);

    [[nodiscard]] const Palette& palette() const { return renderer_.palette(); }

    /// The id of each control, with its place in the window in pixels as of the last frame.
    [[nodiscard]] std::vector<std::pair<std::string, Rect>> controls() const;

private:
    void apply_style() const;
    void paint_pane(const Pane& pane);
    void paint_control(const Mark& mark, bool inert);
    void paint_plot(const Mark& mark, bool inert);
    void read_shortcuts();

    app::Session* session_;
    PageRenderer renderer_;
    Widgets widgets_;
    Commands commands_;
    std::string address_;
    int focus_serial_ = 0;
};

} // namespace vzorce::ui
