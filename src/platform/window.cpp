#include "platform/window.h"

#include <GLES3/gl3.h>
#include <imgui_impl_opengl3.h>
#include <imgui_impl_sdl2.h>
#include <imgui_internal.h>

namespace vzorce::platform {

std::unique_ptr<Window> Window::open(int width, int height) {
    SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
    if (SDL_Init(SDL_INIT_VIDEO) != 0) {
        return nullptr;
    }
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    SDL_Window* window =
        SDL_CreateWindow("Vzorce", SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED, width, height,
                         SDL_WINDOW_OPENGL | SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI);
    SDL_GLContext context = window != nullptr ? SDL_GL_CreateContext(window) : nullptr;
    return context != nullptr ? std::make_unique<Window>(window, context) : nullptr;
}

Window::Window(SDL_Window* window, SDL_GLContext context) : window_(window), context_(context) {
    ImGui::CreateContext();
    ImGui_ImplSDL2_InitForOpenGL(window, context);
    ImGui_ImplOpenGL3_Init("#version 300 es");
}

Window::~Window() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplSDL2_Shutdown();
    ImGui::DestroyContext();
    SDL_GL_DeleteContext(context_);
    SDL_DestroyWindow(window_);
    SDL_Quit();
}

void Window::draw(ui::View& view, const ui::Screen& screen, std::optional<ImVec2> pixels) {
    ImGui_ImplOpenGL3_NewFrame();
    // The backend adds the pointer's place as SDL has it cached, which on X11 is stale after the pointer was
    // warped. A click would then land where the pointer used to be.
    ImVector<ImGuiInputEvent>& events = ImGui::GetCurrentContext()->InputEventsQueue;
    const int real_events = events.size();
    ImGui_ImplSDL2_NewFrame();
    events.shrink(real_events);
    if (pixels) {
        ImGui::GetIO().DisplaySize = *pixels;
        ImGui::GetIO().DisplayFramebufferScale = {1, 1};
    }
    ImGui::NewFrame();
    view.frame(screen);
    ImGui::Render();

    const ImVec4 page = ui::Colour(view.palette().page).vector();
    glClearColor(page.x, page.y, page.z, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
    SDL_GL_SwapWindow(window_);
}

bool Window::has_queued_input() {
    return !ImGui::GetCurrentContext()->InputEventsQueue.empty();
}

} // namespace vzorce::platform
