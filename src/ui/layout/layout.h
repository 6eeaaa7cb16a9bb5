// Lays out the page's tree. Each `place` function puts a node at the top of `slot`, using the slot's width,
// and returns the height that it took.
#pragma once

#include "ui/layout/scene_builder.h"

#include <functional>
#include <span>

namespace vzorce::ui {

/// Below this width or height the navigation moves into a dialog.
inline constexpr float min_width_for_sidebar = 1080;
inline constexpr float min_height_for_sidebar = 480;
/// Below this width the answer moves under the inputs.
inline constexpr float min_width_for_columns = 740;
/// Nothing is laid out for less than this.
inline constexpr float min_width = 260;

/// `scroll_of` tells how far a pane has been scrolled, for a dialog to open beside its control.
Scene lay_out(const Node& page, SceneBuilder scene, Rect window,
              const std::function<Offset(const Node&)>& scroll_of);

/// Places any node according to its role.
float place(SceneBuilder& scene, const Node& node, Rect slot);

/// Stacks the nodes vertically, with short controls side by side where there is room.
float place_all(SceneBuilder& scene, std::span<const Node> nodes, Rect slot, float gap);

/// These return the children of `parent` before and after `child`.
inline std::span<const Node> before(const Node& parent, const Node& child) {
    return {parent.children.data(), &child};
}
inline std::span<const Node> after(const Node& parent, const Node& child) {
    return std::span(parent.children).subspan(before(parent, child).size() + 1);
}

// window.cpp

/// Adds a scrolling pane for the node, with `end_padding` left free below it.
void lay_out_column(SceneBuilder& scene, const Node& node, Rect frame, Rect slot, float end_padding);

// sheet.cpp

/// Adds the panes of a sheet: its cells, and the headings of its columns and of its rows.
void lay_out_sheet(SceneBuilder& scene, const Node& node, Rect frame);

// floating.cpp

/// `anchor` is the control that opened it.
void lay_out_dialog(SceneBuilder& scene, const Node& node, Rect window, Rect anchor, bool one_column);
/// Lays out a toast or a progress bar with its bottom edge at `bottom`. Returns its top edge.
float lay_out_floating(SceneBuilder& scene, const Node& node, Rect window, float bottom);

// groups.cpp
float place_section(SceneBuilder& scene, const Node& node, Rect slot);
/// The background of a card or a tile, which can be made taller once its neighbours are placed.
struct CardFrame {
    std::size_t fill;
    std::size_t outline;
    float height;
};
CardFrame place_card(SceneBuilder& scene, const Node& node, Rect slot);
void finish_card(SceneBuilder& scene, const Node& node, const CardFrame& frame, Rect rect);
float place_toolbar(SceneBuilder& scene, const Node& node, Rect slot);

/// Places the nodes side by side at their natural widths, wrapping onto more lines as needed.
float place_flow(SceneBuilder& scene, std::span<const Node> nodes, Rect slot, Align align);
float flow_width(const SceneBuilder& scene, std::span<const Node> nodes);

// columns.cpp. The children of Columns are cards or tiles.
float place_columns(SceneBuilder& scene, const Node& node, Rect slot);
float place_summary(SceneBuilder& scene, const Node& node, Rect slot);
float place_field_grid(SceneBuilder& scene, const Node& node, Rect slot);

// tabs.cpp
inline bool is_tab_bar(const Node& node) {
    return node.role == Role::Segments && node.look == Look::Quiet;
}
float tabs_width(const SceneBuilder& scene, const Node& node);
float tabs_height(const SceneBuilder& scene, const Node& node, float width);
float place_tabs(SceneBuilder& scene, const Node& node, Rect slot);

// controls.cpp
/// Returns the width that the control needs, without its label.
float natural_width(const SceneBuilder& scene, const Node& node);
/// Returns the height that the control needs at this width.
float control_height(const SceneBuilder& scene, const Node& node, float width);
void draw_control(SceneBuilder& scene, const Node& node, Rect rect);
/// Places a label with its control, and the hint or error below them.
float place_labelled(SceneBuilder& scene, const Node& node, Rect slot);
float place_link(SceneBuilder& scene, const Node& node, Rect slot);
float place_fold(SceneBuilder& scene, const Node& node, Rect slot);
/// Places the node's error, or its hint if it has no error.
float place_hint_or_error(SceneBuilder& scene, const Node& node, Rect slot);

// answers.cpp
float place_results(SceneBuilder& scene, const Node& node, Rect slot);
float place_step(SceneBuilder& scene, const Node& node, Rect slot);
float place_notice(SceneBuilder& scene, const Node& node, Rect slot);
float place_plot(SceneBuilder& scene, const Node& node, Rect slot);
/// Empty unless the node's symbol is a resource's.
std::optional<Rgb> resource_colour(const SceneBuilder& scene, const Node& node);
/// Returns the node's own colour if it has one, or else the colour of its tone.
Rgb colour_of(const SceneBuilder& scene, const Node& node);
/// A plain headline has the colour of its resource, or else the accent if it is the first.
Rgb headline_colour(const SceneBuilder& scene, const Node& node, bool first);

// headlines.cpp, table.cpp and grid.cpp
float place_headlines(SceneBuilder& scene, const Node& node, Rect slot);
float place_table(SceneBuilder& scene, const Node& node, Rect slot);
/// Whether no column of the table would go on a second line.
bool fits_on_one_line(const SceneBuilder& scene, const Node& table, float width);
float place_grid(SceneBuilder& scene, const Node& node, Rect slot);
/// The width at which a control in a grid or a sheet shows its whole text.
float cell_width_for(const SceneBuilder& scene, const Node& control);

} // namespace vzorce::ui
