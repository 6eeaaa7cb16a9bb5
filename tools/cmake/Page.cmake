# The page: the WebAssembly module, and the target `site`, which bundles it with web/ into site/ and vzorce.html.
vzorce_program(vzorce-core SOURCES src/platform/*.cpp src/platform/browser/*.cpp LIBRARIES ui imgui_backends)
if(NOT TARGET vzorce-core)
    return()
endif()

# Link-time optimisation makes the page smaller. The lower layers do without, or every test would link slowly.
foreach(target sdl imgui imgui_backends ui vzorce-core)
    target_compile_options(${target} PRIVATE -flto -fno-exceptions)
endforeach()
target_link_options(vzorce-core PRIVATE
    --no-entry -sINVOKE_RUN=0 -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=web,worker
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0 -sGL_TRACK_ERRORS=0
    -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,HEAPF64,UTF8ToString,stringToNewUTF8)

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS web/* tools/site/*.js)
add_custom_command(OUTPUT vzorce.html COMMENT "Assembling the site"
    DEPENDS vzorce-core ${page_files} index.html LICENSE THIRD_PARTY_NOTICES.md package-lock.json
    COMMAND node "${PROJECT_SOURCE_DIR}/tools/site/assemble.js" "${PROJECT_BINARY_DIR}" VERBATIM)
add_custom_target(site ALL DEPENDS vzorce.html)
