// Lays out what floats above the page: a dialog, a toast and a progress bar.
#include "ui/layout/layout.h"

#include <cmath>

namespace vzorce::ui {
namespace {

/// A dialog opens below its anchor, or above it if there is more room there. Without an anchor, or on a
/// phone, it is centred near the top of the window.
Rect dialog_frame(Rect window, Rect anchor, float width, float height, bool one_column) {
    const Rect room = window.inset(space::s, space::s);
    if (one_column || anchor.width == 0) {
        height = std::min(height, room.height);
        return {(window.width - width) / 2,
                one_column ? room.y : std::min(window.height / 5, room.bottom() - height), width, height};
    }
    constexpr float max_height = 560;
    const float below = room.bottom() - anchor.bottom() - space::xs;
    const float above = anchor.y - room.y - space::xs;
    const bool downwards = below >= std::min(height, 320.F) || below >= above;
    height = std::min({height, max_height, std::max(downwards ? below : above, 160.F)});
    const float y = downwards ? anchor.bottom() + space::xs : anchor.y - space::xs - height;
    return {std::max(room.x, std::min(anchor.x, room.right() - width)),
            std::max(room.y, std::min(y, room.bottom() - height)), width, height};
}

/// Dims the window, and draws the dialog's shadow and background.
void draw_backdrop(SceneBuilder& scene, Rect window, Rect dialog, bool one_column) {
    constexpr int shadow_layers = 8;
    scene.fill(window, {0, one_column ? 0.45F : 0.1F});
    for (int layer = 1; layer <= shadow_layers; ++layer) {
        const auto spread = static_cast<float>(layer) * 1.5F;
        scene.fill(dialog.inset(-spread, -spread).lowered(space::xs), {0, 0.018F}, card_radius + spread);
    }
    scene.fill(dialog, scene.palette.surface, card_radius);
    scene.outline(dialog, mix(scene.palette.line, scene.palette.frame, 0.3F), card_radius);
}

} // namespace

void lay_out_dialog(SceneBuilder& scene, const Node& node, Rect window, Rect anchor, bool one_column) {
    const Palette& palette = scene.palette;
    const float width = std::min(window.width - 2 * space::s, one_column ? 480.F : 372.F);
    const std::size_t backdrop = scene.start_pane(nullptr);
    const std::size_t dialog = scene.start_pane(&node);
    const Node& scrolling = *node.child(Role::Section);
    const std::span<const Node> above = before(node, scrolling).subspan(1);
    const std::span<const Node> below = after(node, scrolling);
    const Rect slot{space::m, space::xs, width - 2 * space::m};

    float head = space::xs + place(scene, *node.child(Role::Toolbar), slot.inset(space::xs));
    head += above.empty() ? 0 : place_all(scene, above, slot.lowered(head), space::control_gap) + space::s;
    const float footer = below.empty() ? 1 : scene.metrics.control_height + 2 * space::s;
    lay_out_column(scene, scrolling, {}, slot, space::m);

    Pane& content = scene.pane(dialog + 1);
    const Rect frame = dialog_frame(window, anchor, width,
                                    std::ceil(head + content.content_height + footer) + 1, one_column);
    content.frame = frame.lowered(head).with_height(std::max(1.F, frame.height - head - footer));
    scene.select_pane(dialog);
    if (!below.empty()) {
        scene.fill({0, frame.height - footer, width, 1}, palette.line);
        place_all(scene, below, {slot.x, frame.height - footer + space::s, slot.width}, 0);
    }
    scene.set_pane_frame(dialog, frame, frame.height);
    scene.set_pane_frame(backdrop, window, window.height);

    scene.select_pane(backdrop);
    draw_backdrop(scene, window, frame, one_column);
}

float lay_out_floating(SceneBuilder& scene, const Node& node, Rect window, float bottom) {
    const Palette& palette = scene.palette;
    const Font font = scene.metrics.body;
    const bool toast = node.role == Role::Toast;
    const float buttons = flow_width(scene, node.children);
    const float wanted = toast ? scene.painter.width_of(node.label, font) + 2 * space::l + 2 : 330;
    const float width = std::min(wanted, window.width - 2 * space::m);
    const Rect label{space::l, 0, width - 2 * space::l - buttons};
    const float text_height = scene.height_of(node.label, label.width, font);
    const Rect area{0, 0, width,
                    std::max(text_height + space::s, toast ? 0 : scene.metrics.control_height) + space::l};

    const std::size_t index = scene.start_pane(&node);
    scene.fill(area, toast ? palette.text : palette.surface, card_radius);
    if (!toast) {
        const std::optional<int> percent = node.as<app::Completion>().percent;
        const float done = static_cast<float>(percent.value_or(0)) / 100;
        scene.fill(area.first(std::max(2 * card_radius, width * done)), {palette.accent, percent ? 0.2F : 0},
                   card_radius);
        scene.outline(area, palette.frame, card_radius);
    }
    scene.paragraph(node.label, label.lowered((area.height - text_height) / 2), font,
                    toast ? palette.surface : palette.text);
    place_flow(scene, node.children, area.inset(space::s, (area.height - scene.metrics.control_height) / 2),
               Align::Right);
    const float x = toast ? (window.width - width) / 2
                          : window.width - width - std::min(space::xl, (window.width - width) / 2);
    scene.set_pane_frame(index, {x, bottom - area.height, width, area.height}, area.height);
    return bottom - area.height;
}

} // namespace vzorce::ui
