// Stands in for the parts of SDL that the page does without, but that SDL's video code or Dear ImGui's
// backend still call. Each answers that there is no such thing.
#include <SDL.h>

#include <stdbool.h>

// Events. HTML controls lie over the canvas and take all input.
void Emscripten_RegisterEventHandlers(void* window) {}
void Emscripten_UnregisterEventHandlers(void* window) {}
bool Emscripten_HandleCanvasResize(int type, const void* reserved, void* window) {
    return false;
}
int SDL_PushEvent(SDL_Event* event) {
    return 0;
}
void SDL_SetKeyboardFocus(SDL_Window* window) {}
void SDL_SetMouseFocus(SDL_Window* window) {}
void SDL_ResetKeyboard(void) {}
int SDL_KeyboardInit(void) {
    return 0;
}

// The mouse and its cursors.
void Emscripten_InitMouse(void) {}
void Emscripten_FiniMouse(void) {}
int SDL_MousePreInit(void) {
    return 0;
}
void SDL_MousePostInit(void) {}
void SDL_MouseQuit(void) {}
void SDL_WarpMouseInWindow(SDL_Window* window, int x, int y) {}

// Full screen.
int emscripten_request_fullscreen_strategy(const char* target, bool defer, const void* strategy) {
    return -1;
}
int emscripten_exit_fullscreen(void) {
    return -1;
}

// The environment and the log.
char* SDL_getenv(const char* name) {
    return NULL;
}
void SDL_LogMessageV(int category, SDL_LogPriority priority, const char* format, va_list arguments) {}
SDL_LogPriority SDL_LogGetPriority(int category) {
    return SDL_LOG_PRIORITY_CRITICAL;
}

// Game controllers.
int SDL_NumJoysticks(void) {
    return 0;
}
SDL_bool SDL_IsGameController(int index) {
    return SDL_FALSE;
}
SDL_GameController* SDL_GameControllerOpen(int index) {
    return NULL;
}
void SDL_GameControllerClose(SDL_GameController* controller) {}
Uint8 SDL_GameControllerGetButton(SDL_GameController* controller, SDL_GameControllerButton button) {
    return 0;
}
Sint16 SDL_GameControllerGetAxis(SDL_GameController* controller, SDL_GameControllerAxis axis) {
    return 0;
}

// The renderer.
SDL_Renderer* SDL_GetRenderer(SDL_Window* window) {
    return NULL;
}
int SDL_GetRendererOutputSize(SDL_Renderer* renderer, int* width, int* height) {
    return SDL_Unsupported();
}
void SDL_DestroyRendererWithoutFreeing(SDL_Renderer* renderer) {}

// Surfaces, which are pictures in main memory.
SDL_Surface* SDL_ConvertSurfaceFormat(SDL_Surface* surface, Uint32 format, Uint32 flags) {
    return NULL;
}
void SDL_FreeSurface(SDL_Surface* surface) {}
int Emscripten_CreateWindowFramebuffer(void* device, SDL_Window* window, Uint32* format, void** pixels,
                                       int* pitch) {
    return SDL_Unsupported();
}
int Emscripten_UpdateWindowFramebuffer(void* device, SDL_Window* window, const SDL_Rect* rects, int count) {
    return SDL_Unsupported();
}
void Emscripten_DestroyWindowFramebuffer(void* device, SDL_Window* window) {}

// Gesture recognition.
int SDL_GestureAddTouch(SDL_TouchID touch) {
    return 0;
}
int SDL_GestureDelTouch(SDL_TouchID touch) {
    return 0;
}
void SDL_GestureProcessEvent(SDL_Event* event) {}
void SDL_GestureQuit(void) {}

// Looking OpenGL functions up by name, which would keep every one of them in the page.
void* eglGetProcAddress(const char* name) {
    return NULL;
}
