#include "ui/placements.h"

namespace vzorce::ui {
namespace {

/// `parent` is the nearest box round the node, in the same pane. A node without a box of its own shares it.
void add_placements(const app::Node& node, Rect parent, const Scene& scene, float zoom,
                    std::vector<Placement>& all) {
    Placement& placement = all.emplace_back();
    if (const Pane* pane = scene.pane_of(node)) {
        const Rect frame = pane->frame;
        placement = {frame.x * zoom, frame.y * zoom, frame.width * zoom, frame.height * zoom};
        placement.content_height = std::max(1.F, pane->content_height * zoom);
        placement.content_width = pane->content_width * zoom;
        parent = {};
    } else if (const auto found = scene.boxes.find(&node); found != scene.boxes.end()) {
        const auto& [rect, control] = found->second;
        placement = {(rect.x - parent.x) * zoom, (rect.y - parent.y) * zoom,  rect.width * zoom,
                     rect.height * zoom,         (control.x - rect.x) * zoom, (control.y - rect.y) * zoom,
                     control.width * zoom,       control.height * zoom};
        parent = rect;
    }
    for (const app::Node& child : node.children) {
        add_placements(child, parent, scene, zoom, all);
    }
}

} // namespace

std::vector<Placement> placements_of(const app::Node& page, const Scene& scene, float zoom) {
    std::vector<Placement> all;
    add_placements(page, {}, scene, zoom, all);
    return all;
}

} // namespace vzorce::ui
