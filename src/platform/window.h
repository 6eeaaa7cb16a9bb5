// An SDL window with OpenGL ES 3, a Dear ImGui context and its renderer. In the browser it is the canvas.
#pragma once

#include "platform/gl_context.h"
#include "ui/paint/palette.h"

#include <SDL.h>
#include <imgui.h>

#include <memory>

namespace vzorce::platform {

class Window {
public:
    /// Null if there is no display or no OpenGL ES 3; SDL_GetError says which. `flags` are SDL_WindowFlags.
    static std::unique_ptr<Window> open(int width, int height, Uint32 flags);

    Window(SDL_Window* window, std::unique_ptr<GlContext> context);
    Window(const Window&) = delete;
    Window(Window&&) = delete;
    Window& operator=(const Window&) = delete;
    Window& operator=(Window&&) = delete;
    ~Window();

    [[nodiscard]] SDL_Window* handle() const { return window_; }

    void present(ImDrawData& frame, ui::Rgb background);

private:
    SDL_Window* window_;
    std::unique_ptr<GlContext> context_;
};

} // namespace vzorce::platform
