#include "platform/window.h"

#include "ui/paint/painter.h"

#include <GLES3/gl3.h>
#include <imgui_impl_opengl3.h>

namespace vzorce::platform {

std::unique_ptr<Window> Window::open(int width, int height, Uint32 flags) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return nullptr;
    }
    flags |= GlContext::request();
    SDL_Window* window =
        SDL_CreateWindow("Vzorce", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height, flags);
    std::unique_ptr<GlContext> context = window != nullptr ? GlContext::create(window) : nullptr;
    return context ? std::make_unique<Window>(window, std::move(context)) : nullptr;
}

Window::Window(SDL_Window* window, std::unique_ptr<GlContext> context)
    : window_(window), context_(std::move(context)) {
    ImGui::CreateContext();
    ImGui_ImplOpenGL3_Init("#version 300 es");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
    context_.reset();
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

void Window::present(ImDrawData& frame, ui::Rgb background) {
    ImGui_ImplOpenGL3_NewFrame();
    const ImVec4 colour = ui::Colour(background).vector();
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(&frame);
    context_->swap_buffers();
}

} // namespace vzorce::platform
