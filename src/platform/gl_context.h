#pragma once

#include <SDL.h>

#include <memory>

namespace vzorce::platform {

/// A window's OpenGL ES 3 context, which is current while it lives. The desktop and the browser each define
/// the two static functions.
class GlContext {
public:
    /// Call it before creating the window. Returns the flags that the window needs.
    static Uint32 request();
    /// Null if the device has no OpenGL ES 3.
    static std::unique_ptr<GlContext> create(SDL_Window* window);

    GlContext() = default;
    GlContext(const GlContext&) = delete;
    GlContext(GlContext&&) = delete;
    GlContext& operator=(const GlContext&) = delete;
    GlContext& operator=(GlContext&&) = delete;
    virtual ~GlContext() = default;

    virtual void swap_buffers() = 0;
};

} // namespace vzorce::platform
