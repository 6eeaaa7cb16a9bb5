// Buttons, fields, switches and list entries.
#include "ui/layout/layout.h"

namespace vzorce::ui {
namespace {

constexpr float field_width = 136;
constexpr float switch_width = 38;
constexpr float switch_height = 22;

const std::string& caption_of(const Node& button) {
    return button.value.empty() ? button.label : button.value;
}

void draw_frame(SceneBuilder& scene, const Node& node, Rect rect) {
    scene.fill(rect, node.error.empty() ? scene.palette.field : scene.palette.tint(scene.palette.bad),
               control_radius);
    scene.outline(rect, node.error.empty() ? scene.palette.frame : scene.palette.bad, control_radius);
}

void draw_button(SceneBuilder& scene, const Node& node, Rect rect) {
    const Palette& palette = scene.palette;
    Colour colour = palette.text;
    if (node.look == Look::Primary) {
        scene.fill(rect, {palette.accent, node.act ? 1 : 0.4F}, control_radius);
        colour = palette.on_accent;
    } else if (node.look == Look::Plain) {
        scene.fill(rect, palette.surface, control_radius);
        scene.outline(rect, mix(palette.line, palette.frame, 0.45F), control_radius);
    } else {
        colour = node.look == Look::Quiet ? palette.accent : palette.muted;
    }
    colour.alpha = node.act ? 1 : 0.4F;
    if (node.look == Look::IconOnly) {
        scene.icon(node.icon, rect, colour);
    } else {
        Rect inside = rect.inset(node.look == Look::Quiet ? space::s : space::m);
        if (node.icon != Icon::None) {
            scene.icon(node.icon, inside.first(icon_width), colour);
            inside = inside.without_first(icon_width + space::control_gap);
        }
        const float height = scene.height_of(caption_of(node), inside.width, scene.metrics.body);
        scene.paragraph(caption_of(node), inside.lowered((rect.height - height) / 2), scene.metrics.body,
                        colour, node.icon == Icon::None ? Align::Centre : Align::Left);
    }
    scene.control(node, rect);
}

void draw_field(SceneBuilder& scene, const Node& node, Rect rect) {
    draw_frame(scene, node, rect);
    // The icon and the unit are hidden when a long value would run into them.
    const float room =
        rect.width - scene.painter.width_of(node.value, scene.metrics.field) - 2 * field_padding;
    if (room > icon_width + space::s) {
        scene.icon(node.icon, rect.inset(field_padding).last(icon_width), scene.palette.muted);
        scene.line(node.unit, rect.inset(field_padding), scene.metrics.body, scene.palette.muted,
                   Align::Right);
    }
    scene.control(node, rect, scene.metrics.field);
}

void draw_picker(SceneBuilder& scene, const Node& node, Rect rect) {
    draw_frame(scene, node, rect);
    const Rect inside = rect.inset(field_padding);
    const bool empty = node.value.empty();
    scene.line(empty ? node.placeholder : node.value, inside.without_last(icon_width), scene.metrics.body,
               empty ? scene.palette.muted : scene.palette.text);
    scene.icon(Icon::Down, inside.last(icon_width - space::xs), scene.palette.muted);
    scene.control(node, rect);
}

void draw_switch(SceneBuilder& scene, const Node& node, Rect rect) {
    const Palette& palette = scene.palette;
    const Rect track =
        rect.last(switch_width).lowered((rect.height - switch_height) / 2).with_height(switch_height);
    scene.fill(track, node.on ? palette.accent : palette.field, switch_height / 2);
    if (!node.on) {
        scene.outline(track, palette.frame, switch_height / 2);
    }
    const Rect knob = (node.on ? track.last(switch_height) : track.first(switch_height)).inset(4, 4);
    scene.fill(knob, node.on ? palette.on_accent : palette.frame, switch_height / 2);
}

float segment_width(const SceneBuilder& scene, const Node& segment) {
    return std::max(scene.metrics.control_height,
                    scene.painter.width_of(segment.label, scene.metrics.strong) + 2 * space::s);
}

void draw_segments(SceneBuilder& scene, const Node& node, Rect rect) {
    const Palette& palette = scene.palette;
    draw_frame(scene, node, rect);
    const float spare = (rect.width - natural_width(scene, node)) / static_cast<float>(node.children.size());
    for (const Node& segment : node.children) {
        const Rect part = rect.first(segment_width(scene, segment) + spare);
        if (segment.on) {
            scene.fill(part.inset(3, 3), palette.accent, control_radius - 2);
        }
        scene.line(segment.label, part, segment.on ? scene.metrics.strong : scene.metrics.body,
                   segment.on ? palette.on_accent : palette.text, Align::Centre);
        scene.control(segment, part);
        rect = rect.without_first(part.width);
    }
}

/// The label goes above a wide control, and beside a narrow one.
float place_label_and_control(SceneBuilder& scene, const Node& node, Rect slot) {
    constexpr float area_height = 200;
    constexpr float max_control_share = 0.62F;
    const Metrics& metrics = scene.metrics;
    const float height = node.role == Role::Area ? area_height : metrics.control_height;
    if (node.look == Look::IconOnly) {
        draw_control(scene, node, slot.with_height(height));
        return height;
    }
    const bool is_switch = node.role == Role::Toggle;
    const float width = is_switch ? switch_width : std::max(natural_width(scene, node), field_width);
    if (node.role == Role::Area || width > slot.width * max_control_share) {
        const float label = scene.paragraph(node.label, slot, metrics.body, scene.palette.text) + space::xs;
        draw_control(scene, node, slot.lowered(label).with_height(height));
        return label + height;
    }
    // The remove button goes at the start of the row, as its cross would look like "times" beside the number.
    const bool removable = node.role == Role::Field && !node.children.empty();
    const float overhang = (height - icon_width) / 2;
    const Rect label = slot.without_last(width + space::m).without_first(removable ? height - overhang : 0);
    const float label_height = scene.height_of(node.label, label.width, metrics.body);
    const float row_height = std::max(height, label_height);
    scene.paragraph(node.label, label.lowered((row_height - label_height) / 2), metrics.body,
                    scene.palette.text);
    const Rect row = slot.lowered((row_height - height) / 2).with_height(height);
    draw_control(scene, node, is_switch ? row : row.last(width));
    if (removable) {
        draw_control(scene, node.children.front(), row.inset(-overhang).first(height));
    }
    return row_height;
}

} // namespace

float natural_width(const SceneBuilder& scene, const Node& node) {
    const Metrics& metrics = scene.metrics;
    float width = 0;
    switch (node.role) {
    case Role::Button:
        if (node.look == Look::IconOnly) {
            return metrics.control_height;
        }
        width = scene.painter.width_of(caption_of(node), metrics.body) +
                (node.icon == Icon::None ? 0 : icon_width + space::control_gap);
        return std::max(metrics.control_height,
                        width + 2 * (node.look == Look::Quiet ? space::s : space::m) + 1);
    case Role::Picker:
        return scene.painter.width_of(node.value.empty() ? node.placeholder : node.value, metrics.body) +
               2 * field_padding + icon_width + space::s;
    case Role::Segments:
        for (const Node& segment : node.children) {
            width += segment_width(scene, segment);
        }
        return width;
    default: // A field has only two widths, so that it does not grow with each letter
        width = scene.painter.width_of(node.value.empty() ? node.placeholder : node.value, metrics.field);
        return width + 2 * field_padding > field_width ? field_width * 1.45F : field_width;
    }
}

void draw_control(SceneBuilder& scene, const Node& node, Rect rect) {
    switch (node.role) {
    case Role::Button: draw_button(scene, node, rect); break;
    case Role::Picker: draw_picker(scene, node, rect); break;
    case Role::Segments: draw_segments(scene, node, rect); break;
    case Role::Toggle:
        draw_switch(scene, node, rect);
        scene.control(node, rect);
        break;
    default: draw_field(scene, node, rect);
    }
    scene.box(node, rect);
}

float place_hint_or_error(SceneBuilder& scene, const Node& node, Rect slot) {
    const std::string& text = node.error.empty() ? node.hint : node.error;
    if (text.empty()) {
        return 0;
    }
    const bool echo = node.echo && node.error.empty();
    return 2 + scene.paragraph(text, slot.lowered(2), scene.metrics.small,
                               node.error.empty() ? scene.palette.muted : scene.palette.bad,
                               echo ? Align::Right : Align::Left);
}

float place_labelled(SceneBuilder& scene, const Node& node, Rect slot) {
    const float height = place_label_and_control(scene, node, slot);
    return height + place_hint_or_error(scene, node, slot.lowered(height));
}

float place_link(SceneBuilder& scene, const Node& node, Rect slot) {
    const Metrics& metrics = scene.metrics;
    const Palette& palette = scene.palette;
    const Font font = node.on ? metrics.strong : metrics.body;
    const Rect target = slot.without_last(node.children.empty() ? 0 : metrics.control_height);
    const Rect inside = target.inset(field_padding);
    const float text_height = scene.height_of(node.label, inside.width, font) +
                              scene.height_of(node.hint, inside.width, metrics.small);
    const float height = std::max(metrics.touch ? metrics.control_height : 0, text_height + space::s);
    if (node.on) {
        scene.fill(slot.with_height(height), palette.tint(palette.accent), control_radius);
    }
    Rect rest = inside.lowered((height - text_height) / 2);
    rest.y += scene.paragraph(node.label, rest, font, node.on ? palette.accent : palette.text);
    scene.paragraph(node.hint, rest, metrics.small, palette.muted);
    scene.control(node, target.with_height(height));
    for (const Node& extra : node.children) {
        draw_control(scene, extra, slot.last(metrics.control_height).with_height(height));
    }
    return height;
}

float place_fold(SceneBuilder& scene, const Node& node, Rect slot) {
    const Metrics& metrics = scene.metrics;
    const Palette& palette = scene.palette;
    const float tag_width =
        node.value.empty() ? 0 : scene.painter.width_of(node.value, metrics.small) + 2 * space::s;
    const Rect label = slot.without_first(icon_width + space::control_gap).without_last(tag_width);
    const float text_height = scene.height_of(node.label, label.width, metrics.strong);
    const Rect row = slot.with_height(std::max(metrics.control_height, text_height));

    scene.icon(node.on ? Icon::Down : Icon::Right, row.first(icon_width), palette.muted);
    scene.paragraph(node.label, label.lowered((row.height - text_height) / 2), metrics.strong, palette.text);
    if (tag_width > 0) {
        const Rect tag = row.last(tag_width).inset(0, (row.height - 20) / 2);
        scene.fill(tag, palette.tint(palette.accent), tag.height / 2);
        scene.line(node.value, tag, metrics.small, palette.accent, Align::Centre);
    }
    // The summary starts right below the label, inside the row's bottom padding.
    const float top = (row.height + text_height) / 2;
    const float summary_height =
        scene.two_lines(node.hint, slot.without_first(icon_width + space::control_gap).lowered(top),
                        metrics.small, palette.muted);
    const float height = std::max(row.height, top + summary_height + space::xs);
    scene.control(node, row.with_height(height).inset(-space::xs));
    return height;
}

} // namespace vzorce::ui
