#include "platform/gl_context.h"

namespace vzorce::platform {
namespace {

class SdlContext final : public GlContext {
public:
    SdlContext(SDL_Window* window, SDL_GLContext context) : window_(window), context_(context) {}
    ~SdlContext() override { SDL_GL_DeleteContext(context_); }

    void swap_buffers() override { SDL_GL_SwapWindow(window_); }

private:
    SDL_Window* window_;
    SDL_GLContext context_;
};

} // namespace

Uint32 GlContext::request() {
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_ES);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 0);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    return SDL_WINDOW_OPENGL;
}

std::unique_ptr<GlContext> GlContext::create(SDL_Window* window) {
    SDL_GLContext context = SDL_GL_CreateContext(window);
    return context != nullptr ? std::make_unique<SdlContext>(window, context) : nullptr;
}

} // namespace vzorce::platform
