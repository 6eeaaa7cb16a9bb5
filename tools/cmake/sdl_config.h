// SDL's configuration for Emscripten, less what the page does not use. It is included ahead of each SDL file.
#include <SDL_config.h>

#define SDL_LEAN_AND_MEAN 1
#define SDL_AUDIO_DISABLED 1
#define SDL_JOYSTICK_DISABLED 1
#define SDL_LOADSO_DISABLED 1
#define SDL_RENDER_DISABLED 1
#define SDL_SENSOR_DISABLED 1

#undef SDL_VIDEO_OPENGL_EGL
#undef SDL_VIDEO_OPENGL_ES2
#undef SDL_LOADSO_DLOPEN
#undef HAVE_SIGACTION
#undef HAVE_SIGNAL_H
