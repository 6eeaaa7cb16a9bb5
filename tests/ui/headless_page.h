// The browser's view without a browser: the real layout and painting, and the places of the unseen HTML.
#pragma once

#include "ui/headless_view.h"
#include "ui/overlay_view.h"

namespace vzorce::test {

struct RecordingOverlay final : ui::Overlay {
    void show(const app::Node& /*page*/, std::span<const ui::Placement> shown,
              const ui::Styling& /*styling*/) override {
        placements.assign(shown.begin(), shown.end());
    }
    ui::Offset scroll_of(std::string_view /*pane*/) override { return {}; }
    std::string editing() override { return {}; }

    std::vector<ui::Placement> placements;
};

struct HeadlessPage {
    HeadlessPage(ImVec2 css_pixels, float density)
        : size(css_pixels), screen{.density = density, .touch = true} {}

    ImDrawData& frame() {
        ImDrawData& drawing = view.frame(screen, size * screen.density);
        for (ImTextureData* texture : *drawing.Textures) {
            texture->SetStatus(texture->Status == ImTextureStatus_WantDestroy ? ImTextureStatus_Destroyed
                                                                              : ImTextureStatus_OK);
        }
        return drawing;
    }

    ImVec2 size;
    ui::Screen screen;
    Context context;
    MemoryStorage storage;
    FakeHost host{storage};
    app::Session session{registry(), host, app::build_page};
    RecordingOverlay overlay;
    ui::OverlayView view{session, overlay};
};

} // namespace vzorce::test
