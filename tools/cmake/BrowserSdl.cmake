# SDL2 for the page: the window on the canvas. Emscripten's own port would also link audio,
# game controllers, two renderers and every pixel format's blitter, as SDL_Init can reach them all.
vzorce_provide(libsdl2)

set(patterns *.c atomic/*.c cpuinfo/*.c events/*.c stdlib/*.c thread/*.c thread/generic/*.c
    timer/*.c timer/unix/*.c video/*.c video/emscripten/*.c misc/*.c misc/emscripten/*.c
    locale/*.c locale/emscripten/*.c loadso/dummy/*.c render/SDL_render.c)
list(TRANSFORM patterns PREPEND "${libsdl2_FOLDER}/src/")
file(GLOB parts ${patterns})
list(FILTER parts EXCLUDE REGEX "/SDL_(gesture|surface)\\.c$")
list(APPEND parts "${PROJECT_SOURCE_DIR}/tools/cmake/sdl_left_out.c")

vzorce_library(sdl INCLUDE "${libsdl2_FOLDER}/include" SOURCES ${parts})
# SDL 2.32 lets pointers wrap, as Emscripten's port notes.
target_compile_options(sdl PRIVATE -fwrapv-pointer "SHELL:-include \"${PROJECT_SOURCE_DIR}/tools/cmake/sdl_config.h\"")
add_library(SDL2::SDL2 ALIAS sdl)
