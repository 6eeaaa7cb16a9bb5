// Lays out the nodes that contain other nodes.
#include "ui/layout/layout.h"

#include <cmath>

namespace vzorce::ui {
namespace {

bool is_labelled_control(const Node& node) {
    const bool fits_a_row = node.role == Role::Field || node.role == Role::Toggle ||
                            node.role == Role::Picker || node.role == Role::Segments;
    return fits_a_row && node.look != Look::IconOnly && !is_tab_bar(node);
}

bool is_quiet_button(const Node& node) {
    return node.role == Role::Button && node.look == Look::Quiet;
}

float place_button(SceneBuilder& scene, const Node& node, Rect slot) {
    // A button without a frame lines its icon up with the labels above it.
    return place_flow(scene, std::span(&node, 1), slot.inset(node.look == Look::Quiet ? -space::s : 0),
                      Align::Left);
}

float place_text(SceneBuilder& scene, const Node& node, Rect slot) {
    if (node.look == Look::Primary) {
        const Font font = slot.width < min_wide_card_width ? Font{16, true} : scene.metrics.verdict;
        return scene.paragraph(node.label, slot,
                               scene.painter.font_to_fit_words(node.label, font, slot.width),
                               colour_of(scene, node));
    }
    const Font font = node.tone == Tone::Muted ? scene.metrics.note : scene.metrics.body;
    return scene.paragraph(node.label, slot, scene.painter.font_to_fit_words(node.label, font, slot.width),
                           colour_of(scene, node));
}

float place_lone_card(SceneBuilder& scene, const Node& node, Rect slot) {
    const CardFrame frame = place_card(scene, node, slot);
    finish_card(scene, node, frame, slot.with_height(frame.height));
    return frame.height;
}

float place_tile_title(SceneBuilder& scene, const Node& node, Rect slot) {
    const Font font = scene.metrics.heading;
    const Rect row = slot.with_height(font.line_height());
    const bool leads_on = node.look != Look::Quiet;
    scene.symbol(node, row, scene.palette.accent);
    scene.icon(leads_on ? Icon::Right : Icon::None, row.last(icon_width), scene.palette.muted);
    const Rect label = slot.without_first(symbol_room(node)).without_last(icon_width);
    return scene.paragraph(node.label, label, scene.painter.font_to_fit_words(node.label, font, label.width),
                           node.on ? scene.palette.accent : scene.palette.text);
}

float place_by_role(SceneBuilder& scene, const Node& node, Rect slot) {
    switch (node.role) {
    case Role::Form: return place_all(scene, node.children, slot, space::m);
    case Role::Answer:
    case Role::Section: return place_section(scene, node, slot);
    case Role::Card:
    case Role::Tile: return place_lone_card(scene, node, slot);
    case Role::Columns: return place_columns(scene, node, slot);
    case Role::Summary: return place_summary(scene, node, slot);
    case Role::FieldGrid: return place_field_grid(scene, node, slot);
    case Role::Toolbar: return place_toolbar(scene, node, slot);
    case Role::Grid: return place_grid(scene, node, slot);
    case Role::Results: return place_results(scene, node, slot);
    case Role::Table: return place_table(scene, node, slot);
    case Role::Notice: return place_notice(scene, node, slot);
    case Role::Step: return place_step(scene, node, slot);
    case Role::Plot: return place_plot(scene, node, slot);
    case Role::Text: return place_text(scene, node, slot);
    case Role::Button: return place_button(scene, node, slot);
    case Role::Link: return place_link(scene, node, slot);
    case Role::Fold: return place_fold(scene, node, slot);
    default: return is_tab_bar(node) ? place_tabs(scene, node, slot) : place_labelled(scene, node, slot);
    }
}

/// Returns the gap between two nodes, which is the group's `gap` except for some pairs of roles.
float gap_between(const Node& above, const Node& below, float gap) {
    const auto is = [](const Node& node, Role role) { return node.role == role; };
    const auto is_fold = [&](const Node& node) {
        return is(node, Role::Section) && !node.children.empty() && is(node.children.front(), Role::Fold);
    };
    const auto is_block = [&](const Node& node) {
        return is(node, Role::Card) || is(node, Role::Columns) || is(node, Role::Notice) ||
               is(node, Role::Results);
    };
    if (is(below, Role::Link) && is(above, Role::Link)) {
        return 1;
    }
    const bool titled = is(below, Role::Section) && !below.label.empty();
    const bool heads_a_group = is(above, Role::Fold) || is(above, Role::Link);
    const bool closed_fold = is_fold(above) && above.children.size() == 1;
    if ((closed_fold && is_fold(below)) || (heads_a_group && below.look == Look::Quiet)) {
        return std::min(gap, 2.F);
    }
    if (is(above, Role::Step)) {
        return 0;
    }

    const bool ends_in_hint = is_labelled_control(above) && !above.hint.empty();
    const bool starts_text = is(below, Role::Text) && !is(above, Role::Text);
    const bool leaves_a_group = is(above, Role::Section) && is_labelled_control(below);
    return is_block(above) || is_block(below) || titled || starts_text || leaves_a_group || ends_in_hint
               ? std::max(gap, space::m)
               : gap;
}

/// Places as many controls as fit side by side, and removes them from `nodes`. Returns the height.
float place_row(SceneBuilder& scene, std::span<const Node>& nodes, Rect slot) {
    constexpr float min_column = 290;
    constexpr float gutter = 32;
    const float columns = std::clamp(std::floor((slot.width + gutter) / (min_column + gutter)), 1.F, 2.F);
    const float width = (slot.width - gutter * (columns - 1)) / columns;
    float height = 0;
    for (int column = 0;
         column < static_cast<int>(columns) && !nodes.empty() && is_labelled_control(nodes.front());
         ++column) {
        const Rect cell{slot.x + static_cast<float>(column) * (width + gutter), slot.y, width};
        height = std::max(height, place(scene, nodes.front(), cell));
        nodes = nodes.subspan(1);
    }
    return height;
}

} // namespace

float place(SceneBuilder& scene, const Node& node, Rect slot) {
    const float opacity = std::exchange(scene.opacity, node.stale ? stale_opacity : scene.opacity);
    const float height = place_by_role(scene, node, slot);
    scene.opacity = opacity;
    scene.box(node, slot.with_height(height));
    return height;
}

float place_all(SceneBuilder& scene, std::span<const Node> nodes, Rect slot, float gap) {
    float height = 0;
    while (!nodes.empty()) {
        if (is_labelled_control(nodes.front())) {
            height += place_row(scene, nodes, slot.lowered(height));
        } else if (const auto count = static_cast<std::size_t>(
                       std::ranges::find_if_not(nodes, is_quiet_button) - nodes.begin());
                   count > 1) {
            height +=
                place_flow(scene, nodes.first(count), slot.lowered(height).inset(-space::s), Align::Left);
            nodes = nodes.subspan(count);
        } else {
            height += place(scene, nodes.front(), slot.lowered(height));
            nodes = nodes.subspan(1);
        }
        height += nodes.empty() ? 0 : gap_between(*(nodes.data() - 1), nodes.front(), gap);
    }
    return height;
}

float place_section(SceneBuilder& scene, const Node& node, Rect slot) {
    const bool minor = node.look == Look::Quiet;
    float height = 0;
    if (node.role == Role::Section && !node.label.empty()) {
        height = scene.paragraph(node.label, slot, minor ? scene.metrics.small_strong : scene.metrics.strong,
                                 minor ? scene.palette.muted : scene.palette.text);
    }
    height += place_hint_or_error(scene, node, slot.lowered(height));
    height += height > 0 ? space::control_gap : 0;
    return height + place_all(scene, node.children, slot.lowered(height),
                              node.role == Role::Answer || node.id == "body" ? space::m : space::control_gap);
}

CardFrame place_card(SceneBuilder& scene, const Node& node, Rect slot) {
    const Palette& palette = scene.palette;
    const float padding = slot.width < min_wide_card_width && node.role == Role::Card ? space::m : space::l;
    const Role first = node.children.front().role;
    float top = first == Role::Toolbar || first == Role::Fold ? space::control_gap : padding;
    const float bottom = node.children.back().role == Role::Fold ? space::control_gap : padding;
    CardFrame frame{scene.fill(slot, node.on ? palette.tint(palette.accent) : palette.surface, card_radius),
                    scene.outline(slot, node.on ? palette.accent : palette.line, card_radius), 0};
    if (node.role == Role::Tile) {
        top += place_tile_title(scene, node, slot.inset(padding).lowered(top)) + space::s;
    }
    frame.height =
        top + place_all(scene, node.children, slot.inset(padding).lowered(top), space::control_gap) + bottom;
    return frame;
}

void finish_card(SceneBuilder& scene, const Node& node, const CardFrame& frame, Rect rect) {
    scene.set_height(frame.fill, rect.height);
    scene.set_height(frame.outline, rect.height);
    if (node.role == Role::Tile) {
        scene.control(node, rect);
    }
    scene.box(node, rect);
}

float flow_width(const SceneBuilder& scene, std::span<const Node> nodes) {
    float width = -space::control_gap;
    for (const Node& node : nodes) {
        width += natural_width(scene, node) + space::control_gap;
    }
    return std::max(width, 0.F);
}

float place_flow(SceneBuilder& scene, std::span<const Node> nodes, Rect slot, Align align) {
    const float start =
        align == Align::Right ? std::max(slot.x, slot.right() - flow_width(scene, nodes)) : slot.x;
    Rect next{start, slot.y, 0, 0};
    float bottom = slot.y;
    for (const Node& node : nodes) {
        const float natural = natural_width(scene, node);
        if (next.x > start && next.x + natural > slot.right() + 1) {
            next = {start, bottom + space::control_gap};
        }
        next.width = std::min(natural, slot.width);
        next.height = control_height(scene, node, next.width);
        draw_control(scene, node, next);
        bottom = std::max(bottom, next.bottom());
        next.x = next.right() + space::control_gap;
    }
    return bottom - slot.y;
}

float place_toolbar(SceneBuilder& scene, const Node& node, Rect slot) {
    if (node.label.empty()) {
        return place_flow(scene, node.children, slot, Align::Left);
    }
    const Rect label = slot.without_last(flow_width(scene, node.children));
    if (label.width < slot.width / 2 && !scene.words_fit(node.label, label.width, scene.metrics.heading)) {
        const float top = 2 * space::xs + scene.paragraph(node.label, slot.lowered(space::xs),
                                                          scene.metrics.heading, scene.palette.text);
        return top + place_flow(scene, node.children, slot.lowered(top), Align::Left);
    }
    const Font font = scene.painter.font_to_fit_words(node.label, scene.metrics.heading, label.width);
    const float text_height = scene.height_of(node.label, label.width, font);
    const float height = std::max(scene.metrics.control_height, text_height + space::s);
    scene.paragraph(node.label, label.lowered((height - text_height) / 2), font, scene.palette.text);
    place_flow(scene, node.children,
               slot.inset(-space::s).lowered((height - scene.metrics.control_height) / 2), Align::Right);
    return height;
}

} // namespace vzorce::ui
