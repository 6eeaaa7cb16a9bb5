// Takes the place of SDL's software surfaces and gesture recognition, which its window code can reach but the page
// never uses.
#include <SDL.h>

void SDL_GestureProcessEvent(SDL_Event* event) {}
void SDL_GestureQuit(void) {}
void SDL_FreeSurface(SDL_Surface* surface) {}

int SDL_GestureAddTouch(SDL_TouchID touch) {
    return 0;
}

int SDL_GestureDelTouch(SDL_TouchID touch) {
    return 0;
}

SDL_Surface* SDL_CreateRGBSurface(Uint32 flags, int width, int height, int depth, Uint32 red, Uint32 green, Uint32 blue,
                                  Uint32 alpha) {
    SDL_Unsupported();
    return NULL;
}

SDL_Surface* SDL_ConvertSurfaceFormat(SDL_Surface* surface, Uint32 format, Uint32 flags) {
    SDL_Unsupported();
    return NULL;
}
