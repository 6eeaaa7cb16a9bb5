#pragma once

#include <SDL.h>

#include <string>

namespace vzorce::platform {

/// Empty if the variable is not set.
inline std::string environment(const char* name) {
    const char* value = SDL_getenv(name);
    return value != nullptr ? value : "";
}

} // namespace vzorce::platform
