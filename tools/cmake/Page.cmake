# The page: the WebAssembly module, and the target `site`, which bundles it with web/ into site/ and vzorce.html.
vzorce_program(vzorce-core SOURCES src/platform/*.cpp src/platform/browser/*.cpp
    LIBRARIES ui games imgui_backends)

# The first definition wins, so these replace functions of the two libraries.
add_library(left_out OBJECT tools/cmake/imgui_left_out.cpp tools/cmake/sdl_left_out.c)
target_link_libraries(left_out PUBLIC imgui sdl)
target_link_options(left_out INTERFACE -Wl,--allow-multiple-definition)
target_link_libraries(vzorce-core PRIVATE left_out)

# Link-time optimisation makes the page smaller. The lower layers do without, or every test would link slowly.
foreach(target left_out sdl imgui imgui_backends ui vzorce-core)
    target_compile_options(${target} PRIVATE -flto -fno-exceptions)
endforeach()
target_link_options(vzorce-core PRIVATE
    --no-entry -sINVOKE_RUN=0 -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=web,worker
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0
    -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPF64,stringToNewUTF8)

# Binaryen would inline every function that has one caller, and small functions gzip better than huge ones.
target_link_options(vzorce-core PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20)

execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
set(features bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd)
list(TRANSFORM features PREPEND --enable-)
set(order_functions "${PROJECT_SOURCE_DIR}/tools/site/order_functions.js")
set_property(TARGET vzorce-core APPEND PROPERTY LINK_DEPENDS "${order_functions}")
add_custom_command(TARGET vzorce-core POST_BUILD VERBATIM
    COMMAND node "${order_functions}" vzorce-core.wasm "${binaryen}/bin/wasm-opt" ${features})

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS web/* tools/site/*.js)
add_custom_command(OUTPUT vzorce.html COMMENT "Assembling the site"
    DEPENDS vzorce-core ${page_files} index.html LICENSE THIRD_PARTY_NOTICES.md package-lock.json
    COMMAND node "${PROJECT_SOURCE_DIR}/tools/site/assemble.js" "${PROJECT_BINARY_DIR}" VERBATIM)
add_custom_target(site ALL DEPENDS vzorce.html)
