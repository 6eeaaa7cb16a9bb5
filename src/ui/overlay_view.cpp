#include "ui/overlay_view.h"

#include "ui/layout/layout.h"
#include "ui/placements.h"

#include <imgui_internal.h>

#include <utility>

namespace vzorce::ui {

OverlayView::OverlayView(app::Session& session, Overlay& overlay)
    : session_(&session), overlay_(&overlay), renderer_(session), list_(ImGui::GetDrawListSharedData()) {
    ImDrawListSharedData& shared = *ImGui::GetDrawListSharedData();
    shared.FontAtlas = ImGui::GetIO().Fonts;
    shared.SetCircleTessellationMaxError(ImGui::GetStyle().CircleTessellationMaxError);
    shared.InitialFlags = ImDrawListFlags_AntiAliasedLines | ImDrawListFlags_AntiAliasedLinesUseTex |
                          ImDrawListFlags_AntiAliasedFill;
}

void OverlayView::point(ImVec2 pixel, bool click) {
    pointer_ = pixel;
    if (click) {
        click_ = pixel;
    }
}

ImDrawData& OverlayView::frame(const Screen& screen, ImVec2 size) {
    ImFontAtlas& atlas = *ImGui::GetIO().Fonts;
    ImFontAtlasUpdateNewFrame(&atlas, ++frames_, true);
    ImFontAtlasUpdateDrawListsSharedData(&atlas); // Shapes take their colour from a white pixel of the atlas
    if (renderer_.start_frame(screen, size)) {
        const Node& page = session_->page();
        const float field_text_size = renderer_.metrics().field.size * renderer_.zoom();
        overlay_->show(page, placements_of(page, renderer_.scene(), renderer_.zoom()),
                       {renderer_.palette().accent, field_text_size, renderer_.zoom()});
    }

    ImGui::GetDrawListSharedData()->ClipRectFullscreen = {0, 0, size.x, size.y};
    list_._ResetForNewFrame();
    list_.PushTexture(atlas.TexRef);
    list_.PushClipRectFullScreen();
    const std::string editing = overlay_->editing();
    for (const Pane& pane : renderer_.scene().panes) {
        paint_pane(pane, editing);
    }
    click_.reset();
    gestures_.clear();
    if (const auto pick = std::exchange(pick_, std::nullopt)) {
        session_->pick(pick->plot, pick->point);
    }

    // The renderer finds here what it must upload, and what it must make anew after a lost context.
    ImVector<ImTextureData*>& textures = ImGui::GetPlatformIO().Textures;
    textures = atlas.TexList;
    for (ImTextureData* texture : textures) {
        texture->RefCount = 1;
    }
    draw_data_.Clear();
    draw_data_.Valid = true;
    draw_data_.DisplaySize = size;
    draw_data_.FramebufferScale = {1, 1};
    draw_data_.Textures = &textures;
    draw_data_.AddDrawList(&list_);
    return draw_data_;
}

void OverlayView::paint_pane(const Pane& pane, std::string_view editing) {
    const auto [corner, end] = renderer_.corners_of(pane);
    const Offset scroll = pane.node != nullptr ? overlay_->scroll_of(pane.node->id) : Offset();
    list_.PushClipRect(corner, end, true);
    renderer_.start_pane(pane, list_, {scroll.x / renderer_.zoom(), scroll.y / renderer_.zoom()});
    for (const Mark& mark : pane.marks) {
        if (!renderer_.painter().sees(mark.rect)) {
            continue;
        }
        if (mark.shape != Mark::Shape::Control) {
            renderer_.paint(mark);
        } else if (mark.node->role == Role::Plot) {
            paint_plot(mark, renderer_.is_inert(pane));
        } else if (mark.font.size > 0 && mark.node->id != editing) {
            renderer_.paint_field_text(mark);
        }
    }
    list_.PopClipRect();
}

void OverlayView::paint_plot(const Mark& mark, bool inert) {
    const Painter& painter = renderer_.painter();
    ImRect visible(painter.pixel(mark.rect.x, mark.rect.y),
                   painter.pixel(mark.rect.right(), mark.rect.bottom()));
    visible.ClipWithFull({list_.GetClipRectMin(), list_.GetClipRectMax()});
    const ImVec2 pointer = click_.value_or(pointer_);
    const bool pointed_at = !inert && visible.Contains(pointer);
    const auto point =
        renderer_.paint_plot(mark, pointed_at ? std::optional(pointer) : std::nullopt, gestures_);
    if (point && pointed_at && click_) {
        pick_ = {mark.node->id, *point};
    }
}

} // namespace vzorce::ui
