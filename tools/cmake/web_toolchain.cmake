# The pinned Emscripten.
include("${CMAKE_CURRENT_LIST_DIR}/Provide.cmake")
vzorce_provide(emscripten)
list(APPEND CMAKE_TRY_COMPILE_PLATFORM_VARIABLES emscripten_FOLDER)
include("${emscripten_FOLDER}/emscripten/cmake/Modules/Platform/Emscripten.cmake")
