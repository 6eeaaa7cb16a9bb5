// Asks the browser for WebGL 2 directly. SDL would go through EGL, which links every function of OpenGL.
#include "platform/gl_context.h"

#include <emscripten/html5.h>

namespace vzorce::platform {
namespace {

class WebGlContext final : public GlContext {
public:
    explicit WebGlContext(EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context) : context_(context) {
        emscripten_webgl_make_context_current(context);
    }
    ~WebGlContext() override { emscripten_webgl_destroy_context(context_); }

    /// The browser shows the frame by itself once the call into the core returns.
    void swap_buffers() override {}

private:
    EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context_;
};

} // namespace

Uint32 GlContext::request() {
    return 0;
}

std::unique_ptr<GlContext> GlContext::create(SDL_Window* /*window*/) {
    EmscriptenWebGLContextAttributes attributes;
    emscripten_webgl_init_context_attributes(&attributes);
    attributes.majorVersion = 2; // web/canvas.js has made the context, and has chosen the rest
    const EMSCRIPTEN_WEBGL_CONTEXT_HANDLE context = emscripten_webgl_create_context("#canvas", &attributes);
    return context != 0 ? std::make_unique<WebGlContext>(context) : nullptr;
}

} // namespace vzorce::platform
