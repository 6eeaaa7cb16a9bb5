// An SDL window with OpenGL ES 3 and a Dear ImGui context. In the browser it is the page's canvas.
#pragma once

#include "ui/overlay.h"
#include "ui/view.h"

#include <SDL.h>

#include <memory>
#include <optional>

namespace vzorce::platform {

class Window {
public:
    /// Null if there is no display or no OpenGL ES 3; SDL_GetError says which.
    static std::unique_ptr<Window> open(int width, int height);

    Window(SDL_Window* window, SDL_GLContext context);
    Window(const Window&) = delete;
    Window(Window&&) = delete;
    Window& operator=(const Window&) = delete;
    Window& operator=(Window&&) = delete;
    ~Window();

    [[nodiscard]] SDL_Window* handle() const { return window_; }

    /// With `pixels`, Dear ImGui works in the screen's own pixels instead of the window's.
    void draw(ui::View& view, const ui::Screen& screen, std::optional<ImVec2> pixels = {});

    /// Whether Dear ImGui has input left for a further frame.
    [[nodiscard]] static bool has_queued_input();

private:
    SDL_Window* window_;
    SDL_GLContext context_;
};

} // namespace vzorce::platform
