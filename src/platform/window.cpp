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
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Window* window = SDL_CreateWindow("Vzorce", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width,
                                          height, SDL_WINDOW_OPENGL | flags);
    SDL_GLContext context = window != nullptr ? SDL_GL_CreateContext(window) : nullptr;
    return context != nullptr ? std::make_unique<Window>(window, context) : nullptr;
}

Window::Window(SDL_Window* window, SDL_GLContext context) : window_(window), context_(context) {
    ImGui::CreateContext();
    ImGui_ImplOpenGL3_Init("#version 300 es");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui::DestroyContext();
    SDL_GL_DeleteContext(context_);
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

void Window::present(ImDrawData& frame, ui::Rgb background) {
    ImGui_ImplOpenGL3_NewFrame();
    const ImVec4 colour = ui::Colour(background).vector();
    glClearColor(colour.x, colour.y, colour.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(&frame);
    SDL_GL_SwapWindow(window_);
}

} // namespace vzorce::platform
