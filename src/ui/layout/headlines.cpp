// The headline results on one line, for a phone's header. Those that do not fit are left to the answer below.
#include "ui/layout/layout.h"

#include <numeric>

namespace vzorce::ui {
namespace {

constexpr float headline_gap = 20;
constexpr Font largest_headline{22, true};
constexpr Font smallest_headline{13, true};
constexpr Font smallest_headline_label{11};

/// The width that each result needs at least: for its value, for its label's longest word and for a finger.
std::vector<float> min_headline_widths(const SceneBuilder& scene, std::span<const Node> results, Font font) {
    std::vector<float> widths;
    for (const Node& result : results) {
        widths.push_back(std::max({scene.painter.width_of(result.value, font),
                                   scene.painter.longest_word(result.label, smallest_headline_label),
                                   scene.metrics.control_height}));
    }
    return widths;
}

float total_width(std::span<const float> widths) {
    return std::accumulate(widths.begin(), widths.end(),
                           headline_gap * (static_cast<float>(widths.size()) - 1));
}

/// Fills the width: first by widening the results whose labels would wrap, and then all equally.
void widen_headlines(const SceneBuilder& scene, std::span<const Node> results, std::span<float> widths,
                     float width) {
    std::vector<float> lacking;
    lacking.reserve(results.size());
    for (std::size_t i = 0; i < results.size(); ++i) {
        lacking.push_back(
            std::max(0.F, scene.painter.width_of(results[i].label, scene.metrics.small) - widths[i]));
    }
    const float spare = width - total_width(widths);
    const float all_lacking = std::accumulate(lacking.begin(), lacking.end(), 0.F);
    const float granted = std::clamp(spare, 0.F, all_lacking);
    for (std::size_t i = 0; i < results.size(); ++i) {
        widths[i] += (granted > 0 ? granted * lacking[i] / all_lacking : 0) +
                     (spare - granted) / static_cast<float>(results.size());
    }
}

} // namespace

float place_headlines(SceneBuilder& scene, const Node& node, Rect slot) {
    std::span<const Node> results = node.children;
    const auto fits = [&](Font font) {
        return total_width(min_headline_widths(scene, results, font)) <= slot.width;
    };
    while (results.size() > 1 && !fits(smallest_headline)) {
        results = results.first(results.size() - 1);
    }
    Font font = largest_headline;
    while (font.size > smallest_headline.size && !fits(font)) {
        font.size -= 3;
    }
    std::vector<float> widths = min_headline_widths(scene, results, font);
    widen_headlines(scene, results, widths, slot.width);

    Font label_font = scene.metrics.small;
    bool wraps = false;
    for (std::size_t i = 0; i < results.size(); ++i) {
        label_font = scene.painter.font_to_fit(results[i].label, label_font, widths[i]);
        wraps = wraps || scene.painter.wrap(results[i].label, label_font, widths[i]).size() > 1;
    }
    const float label_height = wraps ? 2 * label_font.line_height() : scene.metrics.small.line_height();
    // The header keeps its height while a value grows, unless that takes a second line.
    const float value_height = fits(font) ? largest_headline.line_height() : 2 * font.line_height();

    const float opacity = std::exchange(scene.opacity, node.stale ? stale_opacity : 1);
    Rect cell = slot.with_height(label_height + value_height);
    for (std::size_t i = 0; i < results.size(); ++i) {
        const Node& result = results[i];
        cell.width = widths[i];

        const float label = std::min(label_height, scene.height_of(result.label, cell.width, label_font));
        const float value = std::min(value_height, scene.height_of(result.value, cell.width, font));
        scene.two_lines(result.label, cell.lowered(label_height - label), label_font, scene.palette.muted);
        scene.two_lines(result.value, cell.lowered(label_height + (value_height - value) / 2), font,
                        headline_colour(scene, result, i == 0));
        scene.control(result, cell.inset(-space::xs));
        if (i > 0) { // Where spaces group the digits, two numbers would read as one
            scene.fill(Rect{cell.x - headline_gap / 2, cell.y, 1, cell.height}.inset(0, space::xs),
                       scene.palette.line);
        }
        cell.x = cell.right() + headline_gap;
    }
    scene.opacity = opacity;
    return cell.height;
}

} // namespace vzorce::ui
