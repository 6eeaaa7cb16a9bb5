// Lays out results, steps, notices and the space for plots.
#include "ui/layout/layout.h"
#include "ui/plots/plots.h"

#include <cmath>

namespace vzorce::ui {
namespace {

Rect label_slot(const Node& result, Rect slot) {
    return slot.without_first(symbol_room(result)).without_last(result.act ? icon_width : 0);
}

/// `label_height` is the height of the row's tallest label, so that the row's values line up.
float place_headline(SceneBuilder& scene, const Node& node, Rect slot, float label_height, Font font,
                     bool first) {
    const Metrics& metrics = scene.metrics;
    const Palette& palette = scene.palette;
    const Font label_font = metrics.body;
    const Rect label = label_slot(node, slot);

    float height = label_height;
    scene.symbol(node, slot.lowered(height - label_font.line_height()).with_height(label_font.line_height()),
                 palette.muted);
    scene.paragraph(node.label, label.lowered(height - scene.height_of(node.label, label.width, label_font)),
                    label_font, palette.muted);
    if (node.act && !node.label.empty()) {
        const float end = scene.painter.width_of(
            scene.painter.wrap(node.label, label_font, label.width).back(), label_font);
        scene.icon(Icon::Down,
                   {label.x + end + 1, slot.y + height - label_font.line_height(), icon_width,
                    label_font.line_height()},
                   {palette.muted, 0.6F});
    }
    height += scene.paragraph(node.value, slot.lowered(height),
                              scene.painter.font_to_fit_words(node.value, font, slot.width),
                              headline_colour(scene, node, first));
    const Rect target =
        slot.with_height(height).inset(-6, std::min(-2.F, (height - metrics.control_height) / 2));
    height += place_hint_or_error(scene, node, slot.lowered(height));
    if (node.act) {
        scene.control(node, target);
    }
    scene.box(node, slot.with_height(height));
    return height;
}

/// The value goes beside the label, or below it if there is no room.
float place_result_line(SceneBuilder& scene, const Node& node, Rect slot) {
    const Metrics& metrics = scene.metrics;
    // A finger needs more room than a line gives.
    const float padding = metrics.touch && node.act
                              ? std::ceil((metrics.control_height - metrics.body.line_height()) / 2)
                              : space::xs;
    const Rect top = slot.lowered(padding).without_first(symbol_room(node));
    const float value_width = scene.painter.width_of(node.value, metrics.strong) + 1;
    const Rect label = top.without_last(value_width + space::m);
    const bool one_row =
        label.width > slot.width / 3 && scene.words_fit(node.label, label.width, metrics.body) &&
        scene.height_of(node.label, label.width, metrics.body) <= 2 * metrics.body.line_height();
    scene.fill(slot.with_height(1), scene.palette.line);
    scene.symbol(node, slot.lowered(padding).with_height(metrics.body.line_height()), scene.palette.muted);
    const float label_height =
        scene.paragraph(node.label, one_row ? label : top, metrics.body, scene.palette.muted);
    const float value_height =
        scene.paragraph(node.value, one_row ? top : top.lowered(label_height),
                        scene.painter.font_to_fit_words(node.value, metrics.strong, top.width),
                        colour_of(scene, node), Align::Right);
    float height = padding + (one_row ? std::max(label_height, value_height) : label_height + value_height);
    height += place_hint_or_error(scene, node, slot.lowered(height)) + padding;
    if (node.act) {
        scene.control(node, slot.with_height(height).inset(-space::xs));
    }
    scene.box(node, slot.with_height(height));
    return height;
}

/// Fills one column after the other, so that results that belong together stay together.
float place_result_list(SceneBuilder& scene, std::span<const Node> results, Rect slot) {
    constexpr float min_column = 260;
    constexpr float gutter = 40;
    const float columns = std::clamp(std::floor((slot.width + gutter) / (min_column + gutter)), 1.F, 3.F);
    const auto rows = static_cast<std::size_t>(std::ceil(static_cast<float>(results.size()) / columns));
    Rect column = slot.first((slot.width + gutter) / columns - gutter);
    float height = 0;
    for (std::size_t index = 0; index < results.size(); ++index) {
        if (index > 0 && index % rows == 0) {
            column = {column.right() + gutter, slot.y, column.width};
        }
        column.y += place_result_line(scene, results[index], column);
        height = std::max(height, column.y - slot.y);
    }
    return height;
}

constexpr float headline_gutter = space::xl;

/// The widths of as many of the first headlines as fit in a row. They are equal unless that leaves one too
/// little.
std::vector<float> headline_widths(const SceneBuilder& scene, std::span<const Node> results, Font font,
                                   float width) {
    constexpr float min_headline_width = 100;
    std::vector<float> widths;
    float spare = width + headline_gutter;
    for (const Node& result : results) {
        const float label =
            scene.painter.longest_word(result.label, scene.metrics.body) + icon_width + symbol_room(result);
        const float needed = std::min(
            width, std::max({min_headline_width, label, scene.painter.width_of(result.value, font) + 1}));
        if (!widths.empty() && needed + headline_gutter > spare) {
            break;
        }
        spare -= needed + headline_gutter;
        widths.push_back(needed);
    }
    const auto count = static_cast<float>(widths.size());
    const float equal = (width + headline_gutter) / count - headline_gutter;
    const bool fit_equally = std::ranges::max(widths) <= equal;
    for (float& each : widths) {
        each = fit_equally ? equal : each + spare / count;
    }
    return widths;
}

/// The largest at which all values share a row, or else at which each fits on a line.
Font headline_font(const SceneBuilder& scene, std::span<const Node> results, float width) {
    const Font largest{width < min_wide_card_width ? 26 : scene.metrics.headline.size, true};
    const auto all_fit = [&](Font font) {
        return std::ranges::all_of(
            results, [&](const Node& result) { return scene.painter.width_of(result.value, font) < width; });
    };
    Font font = largest;
    while (font.size > 20 &&
           (!all_fit(font) || headline_widths(scene, results, font, width).size() < results.size())) {
        font.size -= 3;
    }
    font.size -= all_fit(font) ? 0.F : 3.F;
    return font;
}

} // namespace

std::optional<Rgb> resource_colour(const SceneBuilder& scene, const Node& node) {
    return node.symbol != nullptr && node.symbol->colour != 0
               ? std::optional(scene.palette.legible(node.symbol->colour))
               : std::nullopt;
}

Rgb headline_colour(const SceneBuilder& scene, const Node& node, bool first) {
    if (node.tone != Tone::Plain || node.colour) {
        return colour_of(scene, node);
    }
    return resource_colour(scene, node).value_or(first ? scene.palette.accent : scene.palette.text);
}

Rgb colour_of(const SceneBuilder& scene, const Node& node) {
    return node.colour ? scene.palette.legible(*node.colour) : scene.palette.of(node.tone);
}

float place_results(SceneBuilder& scene, const Node& node, Rect slot) {
    if (!node.children.front().on) {
        return place_result_list(scene, node.children, slot);
    }
    const Font font = headline_font(scene, node.children, slot.width);
    float height = 0;
    for (std::span<const Node> rest = node.children; !rest.empty();) {
        const std::vector<float> widths = headline_widths(scene, rest, font, slot.width);
        float label_height = 0;
        for (std::size_t i = 0; i < widths.size(); ++i) {
            label_height = std::max(
                label_height, scene.height_of(rest[i].label, label_slot(rest[i], slot.first(widths[i])).width,
                                              scene.metrics.body));
        }
        float row = 0;
        Rect left = slot.lowered(height);
        for (std::size_t i = 0; i < widths.size(); ++i) {
            row = std::max(row, place_headline(scene, rest[i], left.first(widths[i]), label_height, font,
                                               &rest[i] == node.children.data()));
            left = left.without_first(widths[i] + headline_gutter);
        }
        rest = rest.subspan(widths.size());
        height += row + (rest.empty() ? 0 : space::m);
    }
    return height;
}

float place_step(SceneBuilder& scene, const Node& node, Rect slot) {
    const Metrics& metrics = scene.metrics;
    const Palette& palette = scene.palette;
    scene.fill(slot.with_height(1), palette.line);
    const bool heading = node.value.empty() && node.children.empty();
    const Rect top = slot.lowered(heading ? space::l : space::s);
    const Font font = heading ? metrics.strong : metrics.body;
    const Rect beside =
        top.last(std::min(scene.painter.width_of(node.value, metrics.strong) + 1, slot.width / 2));
    const Rect label = top.without_last(beside.width + space::m);
    // The value goes below the title if either would be broken within a word beside the other.
    const bool one_row = scene.words_fit(node.label, label.width, font) &&
                         scene.words_fit(node.value, beside.width, metrics.strong);
    const float title =
        scene.paragraph(node.label, one_row ? label : top, font, heading ? palette.accent : palette.text);
    const Rect value_slot = one_row ? beside : top.lowered(title);
    const float value = scene.paragraph(
        node.value, value_slot, scene.painter.font_to_fit_words(node.value, metrics.strong, value_slot.width),
        palette.text, Align::Right);

    Rect rest = top.lowered(one_row ? std::max(title, value) : title + value);
    for (const Node& formula : node.children) {
        rest.y += scene.paragraph(formula.label, rest, metrics.note, colour_of(scene, formula));
    }
    if (!node.hint.empty()) {
        rest.y += space::xs;
        const float height =
            scene.paragraph(node.hint, rest.without_first(field_padding), metrics.small, palette.muted);
        scene.fill(rest.first(2).with_height(height), palette.warning, 1);
        rest.y += height;
    }
    return rest.y + space::s - slot.y;
}

float place_notice(SceneBuilder& scene, const Node& node, Rect slot) {
    const Palette& palette = scene.palette;
    const Font font = scene.metrics.body;
    const Rgb alert_colour = node.tone == Tone::Bad ? palette.bad : palette.warning;
    const Rgb colour = node.tone == Tone::Plain ? palette.accent : alert_colour;
    const std::size_t background = scene.fill(slot, palette.tint(colour), card_radius - 2);
    const std::size_t frame = scene.outline(slot, {colour, 0.35F}, card_radius - 2);

    const Rect inside = slot.inset(space::m).without_first(icon_width + field_padding).lowered(space::s);
    const float buttons = flow_width(scene, node.children);
    const bool beside =
        buttons > 0 &&
        inside.width - buttons > std::min(340.F, scene.painter.width_of(node.label, font) + space::m + 1);
    const Rect label = inside.without_last(beside ? buttons + space::m : 0);
    const float text_height = scene.height_of(node.label, label.width, font);
    float height = std::max(text_height + space::xs, beside ? scene.metrics.control_height : 0);
    const float top = (height - text_height) / 2;
    scene.icon(node.tone == Tone::Plain ? Icon::Info : Icon::Alert,
               {slot.x + space::m, inside.y + top, icon_width, font.line_height()}, colour);
    scene.paragraph(node.label, label.lowered(top), font, palette.text);
    if (beside) {
        place_flow(scene, node.children, inside.lowered((height - scene.metrics.control_height) / 2),
                   Align::Right);
    } else if (buttons > 0) {
        height += space::xs +
                  place_flow(scene, node.children, inside.lowered(height + space::xs), Align::Left) +
                  space::xs;
    }
    height += 2 * space::s;
    scene.set_height(background, height);
    scene.set_height(frame, height);
    return height;
}

float place_plot(SceneBuilder& scene, const Node& node, Rect slot) {
    const float height = height_of(*node.as<app::Drawing>().plot, slot.width);
    scene.control(node, slot.with_height(height));
    return height + place_hint_or_error(scene, node, slot.lowered(height));
}

} // namespace vzorce::ui
