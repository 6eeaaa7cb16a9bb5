// Lays the page's tree out. Each `place` function fills a slot's width from its top, and returns the height.
#pragma once

#include "ui/layout/scene_builder.h"

#include <functional>
#include <span>

namespace vzorce::ui {

/// Below this width the navigation moves into a dialog.
inline constexpr float min_width_for_sidebar = 1080;
/// Below this width the answer moves under the inputs.
inline constexpr float min_width_for_columns = 740;

/// `scroll_of` tells how far a pane has been scrolled, for a dialog to open beside its control.
Scene lay_out(const Node& page, SceneBuilder scene, Rect window,
              const std::function<float(const Node&)>& scroll_of);

/// Any node, by its role.
float place(SceneBuilder& scene, const Node& node, Rect slot);

/// One below another, with short controls side by side where there is room.
float place_all(SceneBuilder& scene, std::span<const Node> nodes, Rect slot, float gap);

/// The children of `parent` on either side of one of them.
inline std::span<const Node> before(const Node& parent, const Node& child) {
    return {parent.children.data(), &child};
}
inline std::span<const Node> after(const Node& parent, const Node& child) {
    return std::span(parent.children).subspan(before(parent, child).size() + 1);
}

// window.cpp

/// A pane that scrolls the node, with `end` left free below it.
void lay_out_column(SceneBuilder& scene, const Node& node, Rect frame, Rect slot, float end);

// floating.cpp

/// `anchor` is the control that opened it.
void lay_out_dialog(SceneBuilder& scene, const Node& node, Rect window, Rect anchor, bool one_column);
/// A toast, or the progress of a job, with its bottom edge at `bottom`. Returns its top.
float lay_out_floating(SceneBuilder& scene, const Node& node, Rect window, float bottom);

// groups.cpp
float place_section(SceneBuilder& scene, const Node& node, Rect slot);
float place_card(SceneBuilder& scene, const Node& node, Rect slot);
float place_toolbar(SceneBuilder& scene, const Node& node, Rect slot);

/// Side by side at their own widths, on as many lines as it takes.
float place_flow(SceneBuilder& scene, std::span<const Node> nodes, Rect slot, Align align);
float flow_width(const SceneBuilder& scene, std::span<const Node> nodes);

// controls.cpp
/// Of the control alone, without its label.
float natural_width(const SceneBuilder& scene, const Node& node);
void draw_control(SceneBuilder& scene, const Node& node, Rect rect);
/// A label with its control, and its hint or error below.
float place_labelled(SceneBuilder& scene, const Node& node, Rect slot);
float place_link(SceneBuilder& scene, const Node& node, Rect slot);
float place_fold(SceneBuilder& scene, const Node& node, Rect slot);
/// The node's error, or else its hint.
float place_remark(SceneBuilder& scene, const Node& node, Rect slot);

// answers.cpp
float place_results(SceneBuilder& scene, const Node& node, Rect slot);
/// On one line, for a phone's header.
float place_headlines(SceneBuilder& scene, const Node& node, Rect slot);
float place_step(SceneBuilder& scene, const Node& node, Rect slot);
float place_notice(SceneBuilder& scene, const Node& node, Rect slot);
float place_plot(SceneBuilder& scene, const Node& node, Rect slot);
/// Its own colour if it has one, else its tone's.
Rgb colour_of(const SceneBuilder& scene, const Node& node);

// table.cpp and grid.cpp
float place_table(SceneBuilder& scene, const Node& node, Rect slot);
float place_grid(SceneBuilder& scene, const Node& node, Rect slot);

} // namespace vzorce::ui
