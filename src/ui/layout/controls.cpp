// Buttons, fields, switches and list entries.
#include "ui/layout/layout.h"

namespace vzorce::ui {
namespace {

constexpr float field_width = 136;
constexpr float long_field_width = 196;
constexpr float switch_width = 38;
constexpr float switch_height = 22;

const std::string& caption_of(const Node& button) {
    return button.value.empty() ? button.label : button.value;
}

/// The width of a button that is not its caption's.
float button_margins(const Node& button) {
    return 2 * (button.look == Look::Quiet ? space::s : space::m) +
           (button.icon == Icon::None ? 0 : icon_width + space::control_gap);
}

const std::string& shown_text(const Node& control) {
    return control.value.empty() ? control.as<app::Entry>().placeholder : control.value;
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
        scene.line(node.as<app::Entry>().unit, rect.inset(field_padding), scene.metrics.body,
                   scene.palette.muted, Align::Right);
    }
    Font font = scene.metrics.field;
    if (node.role == Role::Field) {
        font = scene.painter.font_to_fit(shown_text(node), font, rect.width - field_padding - space::xs);
    }
    scene.control(node, rect, font);
}

float picker_text_width(float width) {
    return width - 2 * field_padding - icon_width;
}

/// A picker shows up to two lines.
float picker_text_height(const SceneBuilder& scene, const Node& node, float width) {
    const Font font = scene.metrics.body;
    return std::min(scene.height_of(shown_text(node), picker_text_width(width), font),
                    2 * font.line_height());
}

void draw_picker(SceneBuilder& scene, const Node& node, Rect rect) {
    draw_frame(scene, node, rect);
    const Rect inside = rect.inset(field_padding);
    const Rect text = inside.first(picker_text_width(rect.width));
    const Rgb colour = node.value.empty() ? scene.palette.muted : scene.palette.text;
    if (const float height = picker_text_height(scene, node, rect.width);
        height + space::s <= rect.height + 1) {
        scene.two_lines(shown_text(node), text.lowered((rect.height - height) / 2), scene.metrics.body,
                        colour);
    } else {
        scene.line(shown_text(node), text,
                   scene.painter.font_to_fit(shown_text(node), scene.metrics.body, text.width), colour);
    }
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

/// Segments that do not fit side by side, even with half of their padding, go one below the other.
bool stacks_segments(const SceneBuilder& scene, const Node& node, float width) {
    return natural_width(scene, node) - space::s * static_cast<float>(node.children.size()) > width;
}

void draw_segments(SceneBuilder& scene, const Node& node, Rect rect) {
    const Palette& palette = scene.palette;
    draw_frame(scene, node, rect);
    const auto count = static_cast<float>(node.children.size());
    const bool stacked = stacks_segments(scene, node, rect.width);
    const float spare = (rect.width - natural_width(scene, node)) / count;
    for (const Node& segment : node.children) {
        const Rect part = stacked ? rect.with_height(rect.height / count)
                                  : rect.first(segment_width(scene, segment) + spare);
        if (segment.on) {
            scene.fill(part.inset(3, 3), palette.accent, control_radius - 2);
        }
        scene.line(segment.label, part, segment.on ? scene.metrics.strong : scene.metrics.body,
                   segment.on ? palette.on_accent : palette.text, Align::Centre);
        scene.control(segment, part);
        rect = stacked ? rect.lowered(part.height) : rect.without_first(part.width);
    }
}

/// The width of a control that has its label beside it. A short number leaves more of a narrow row to the
/// label.
float width_beside_label(const SceneBuilder& scene, const Node& node, float row_width) {
    if (node.role == Role::Toggle) {
        return switch_width;
    }
    const float narrow = std::min(field_width, row_width * 0.42F);
    const float unit = node.as<app::Entry>().unit.empty() ? 0 : icon_width + space::s;
    const bool is_short =
        node.role == Role::Field &&
        scene.painter.width_of(shown_text(node), scene.metrics.field) + 2 * field_padding + unit <= narrow;
    const float natural = natural_width(scene, node);
    if (is_short || natural <= narrow) {
        return narrow;
    }
    // A picker lines up with the long fields where the row has room for that.
    return node.role == Role::Picker && 2 * long_field_width < row_width ? std::max(natural, long_field_width)
                                                                         : natural;
}

/// The label goes beside a narrow control, unless that would break one of its words. Otherwise it goes above.
float place_label_and_control(SceneBuilder& scene, const Node& node, Rect slot) {
    constexpr float max_control_share = 0.62F;
    const Metrics& metrics = scene.metrics;
    const auto place_across = [&](Rect row) {
        row.height = control_height(scene, node, row.width);
        draw_control(scene, node, row);
        return row.height;
    };
    if (node.look == Look::IconOnly) {
        return place_across(slot);
    }
    // The remove button goes at the start of the row, as its cross would look like "times" beside the number.
    const bool removable = node.role == Role::Field && !node.children.empty();
    const float height = metrics.control_height;
    const float overhang = (height - icon_width) / 2;
    const float indent = removable ? height - overhang : 0;
    const auto draw_remove_button = [&](Rect row) {
        if (removable) {
            draw_control(scene, node.children.front(),
                         row.inset(-overhang).first(height).with_height(height));
        }
    };
    const bool is_switch = node.role == Role::Toggle;
    const float width = width_beside_label(scene, node, slot.width);
    const Rect label = slot.without_last(width + space::m).without_first(indent + symbol_room(node));
    const bool beside = node.role != Role::Area && width <= slot.width * max_control_share &&
                        scene.words_fit(node.label, label.width, metrics.body);
    if (!beside && !is_switch) {
        scene.symbol(node, slot.with_height(metrics.body.line_height()), scene.palette.muted);
        const float top = scene.paragraph(node.label, slot.without_first(symbol_room(node)), metrics.body,
                                          scene.palette.text) +
                          space::xs;
        const float control = place_across(slot.lowered(top).without_first(indent));
        draw_remove_button(slot.lowered(top));
        return top + control;
    }
    const float label_height = scene.height_of(node.label, label.width, metrics.body);
    const float row_height = std::max(height, label_height);
    scene.paragraph(node.label, label.lowered((row_height - label_height) / 2), metrics.body,
                    scene.palette.text);
    const Rect row = slot.lowered((row_height - height) / 2).with_height(height);
    scene.symbol(node, row.without_first(indent), scene.palette.muted);
    draw_control(scene, node, is_switch ? row : row.last(width));
    draw_remove_button(row);
    return row_height;
}

/// Cuts a fold's summary after the last entry that fits on two lines, as half a number would mislead.
std::string whole_entries(const SceneBuilder& scene, const std::string& summary, float width) {
    const auto lines = scene.painter.wrap(summary, scene.metrics.small, width - space::l);
    if (lines.size() <= 2) {
        return summary;
    }
    constexpr std::string_view separator = "·";
    const std::size_t end =
        summary.rfind(separator, static_cast<std::size_t>(lines[2].data() - summary.data()));
    return end == std::string::npos ? summary : summary.substr(0, end) + "…";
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
        return std::max(metrics.control_height,
                        scene.painter.width_of(caption_of(node), metrics.body) + button_margins(node) + 1);
    case Role::Picker:
        return scene.painter.width_of(shown_text(node), metrics.body) + 2 * field_padding + icon_width +
               space::s;
    case Role::Segments:
        if (is_tab_bar(node)) {
            return tabs_width(scene, node);
        }
        for (const Node& segment : node.children) {
            width += segment_width(scene, segment);
        }
        return width;
    default: // A field has only two widths, so that it does not grow with each letter
        width = scene.painter.width_of(shown_text(node), metrics.field);
        return width + 2 * field_padding > field_width ? long_field_width : field_width;
    }
}

float control_height(const SceneBuilder& scene, const Node& node, float width) {
    constexpr float area_height = 200;
    const Metrics& metrics = scene.metrics;
    if (node.role == Role::Area) {
        return area_height;
    }
    if (is_tab_bar(node)) {
        return tabs_height(scene, node, width);
    }
    if (node.role == Role::Segments && stacks_segments(scene, node, width)) {
        return metrics.control_height * static_cast<float>(node.children.size());
    }
    float text_height = 0;
    if (node.role == Role::Picker) {
        text_height = picker_text_height(scene, node, width);
    } else if (node.role == Role::Button && node.look != Look::IconOnly) {
        text_height = scene.height_of(caption_of(node), width - button_margins(node), metrics.body);
    }
    return std::max(metrics.control_height, text_height + space::s);
}

void draw_control(SceneBuilder& scene, const Node& node, Rect rect) {
    switch (node.role) {
    case Role::Button: draw_button(scene, node, rect); break;
    case Role::Picker: draw_picker(scene, node, rect); break;
    case Role::Segments:
        if (is_tab_bar(node)) {
            place_tabs(scene, node, rect);
        } else {
            draw_segments(scene, node, rect);
        }
        break;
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
    const bool echo = node.as<app::Entry>().echo && node.error.empty();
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
    const float indent = symbol_room(node) > 0 ? symbol_width + space::xs : 0;
    const Rect inside = target.inset(field_padding).without_first(indent);
    const float text_height = scene.height_of(node.label, inside.width, font) +
                              scene.height_of(node.hint, inside.width, metrics.small);
    const float height =
        std::max(metrics.touch || indent > 0 ? metrics.control_height : 0, text_height + space::s);
    if (node.on) {
        scene.fill(slot.with_height(height), palette.tint(palette.accent), control_radius);
    }
    scene.symbol(node, target.inset(field_padding).with_height(height),
                 node.on ? palette.accent : palette.muted);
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
    const Rect below = slot.without_first(icon_width + space::control_gap).lowered(top);
    const float summary_height =
        scene.two_lines(whole_entries(scene, node.hint, below.width), below, metrics.small, palette.muted);
    const float height = std::max(row.height, top + summary_height + space::xs);
    scene.control(node, row.with_height(height).inset(-space::xs));
    return height;
}

} // namespace vzorce::ui
