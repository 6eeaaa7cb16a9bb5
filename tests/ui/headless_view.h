// The real view on a Dear ImGui context without a window. Its assertions abort.
#pragma once

#include "app/pages/page.h"
#include "games/registry.h"
#include "support/fake_host.h"
#include "ui/view.h"

#include <imgui.h>

namespace vzorce::test {

struct Context {
    Context() {
        ImGui::CreateContext();
        ImGui::GetIO().BackendFlags |=
            ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
    }
    Context(const Context&) = delete;
    Context(Context&&) = delete;
    Context& operator=(const Context&) = delete;
    Context& operator=(Context&&) = delete;
    ~Context() { ImGui::DestroyContext(); }
};

struct HeadlessView {
    explicit HeadlessView(ImVec2 size) { ImGui::GetIO().DisplaySize = size; }

    void frames(int count) {
        for (; count > 0; --count) {
            ImGui::NewFrame();
            view.frame({});
            ImGui::Render();
            for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
                texture->SetStatus(texture->Status == ImTextureStatus_WantDestroy ? ImTextureStatus_Destroyed
                                                                                  : ImTextureStatus_OK);
            }
        }
    }

    void click(ImVec2 place) {
        ImGuiIO& io = ImGui::GetIO();
        io.AddMousePosEvent(place.x, place.y);
        io.AddMouseButtonEvent(ImGuiMouseButton_Left, true);
        io.AddMouseButtonEvent(ImGuiMouseButton_Left, false);
        frames(4);
    }

    void press(ImGuiKey key) {
        ImGui::GetIO().AddKeyEvent(key, true);
        ImGui::GetIO().AddKeyEvent(key, false);
        frames(3);
    }

    void type(const char* text) {
        ImGui::GetIO().AddInputCharactersUTF8(text);
        frames(2);
    }

    Context context;
    MemoryStorage storage;
    FakeHost host{storage};
    app::Session session{registry(), host, app::build_page};
    ui::View view{session};
};

} // namespace vzorce::test
