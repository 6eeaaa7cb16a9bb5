// A bar of tabs. Those that do not fit go on another line, except that two share theirs.
#include "ui/layout/layout.h"

namespace vzorce::ui {
namespace {

constexpr float tab_padding = 10;

float tab_width(const SceneBuilder& scene, const Node& tab) {
    return std::max(scene.metrics.control_height,
                    scene.painter.width_of(tab.label, scene.metrics.strong) + 2 * tab_padding + 1);
}

float label_height(const SceneBuilder& scene, const Node& tab, Rect rect) {
    return scene.height_of(tab.label, rect.inset(tab_padding).width, scene.metrics.strong);
}

std::vector<Rect> tab_rects(const SceneBuilder& scene, const Node& bar, Rect slot) {
    const auto fits_half = [&](const Node& tab) {
        return scene.words_fit(tab.label, slot.width / 2 - 2 * tab_padding, scene.metrics.strong);
    };
    const bool shares_line = bar.children.size() == 2 && tabs_width(scene, bar) > slot.width &&
                             std::ranges::all_of(bar.children, fits_half);
    std::vector<Rect> rects;
    Rect next = slot.first(0).with_height(0);
    for (const Node& tab : bar.children) {
        const float width = shares_line ? slot.width / 2 : std::min(tab_width(scene, tab), slot.width);
        next = next.right() + width > slot.right() + 1 ? Rect{slot.x, next.bottom(), width}
                                                       : Rect{next.right(), next.y, width};
        next.height = std::max(scene.metrics.control_height, label_height(scene, tab, next) + space::s);
        rects.push_back(next);
    }
    if (shares_line) {
        rects.front().height = rects.back().height = std::max(rects.front().height, rects.back().height);
    }
    return rects;
}

} // namespace

float tabs_width(const SceneBuilder& scene, const Node& node) {
    float width = 0;
    for (const Node& tab : node.children) {
        width += tab_width(scene, tab);
    }
    return width;
}

float tabs_height(const SceneBuilder& scene, const Node& node, float width) {
    return tab_rects(scene, node, {0, 0, width}).back().bottom();
}

float place_tabs(SceneBuilder& scene, const Node& node, Rect slot) {
    const std::vector<Rect> rects = tab_rects(scene, node, slot);
    for (auto rect = rects.begin(); const Node& tab : node.children) {
        const Rect label =
            rect->inset(tab_padding).lowered((rect->height - label_height(scene, tab, *rect)) / 2);
        scene.paragraph(tab.label, label, scene.metrics.strong,
                        tab.on ? scene.palette.accent : scene.palette.muted, Align::Centre);
        if (tab.on) {
            scene.fill(rect->inset(space::xs).lowered(rect->height - 3).with_height(3), scene.palette.accent,
                       1.5F);
        }
        scene.control(tab, *rect++);
    }
    return rects.back().bottom() - slot.y;
}

} // namespace vzorce::ui
