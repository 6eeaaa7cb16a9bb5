# The page: the main WebAssembly module, the modules that it loads later, and the target `site`, which bundles
# them with web/ into site/ and vzorce.html.
vzorce_program(vzorce-core SOURCES src/platform/*.cpp src/platform/browser/*.cpp LIBRARIES ui imgui_backends)
target_compile_options(vzorce-core PRIVATE -fno-exceptions)
target_precompile_headers(vzorce-core REUSE_FROM layer_headers)
# Only the main module links these. Optimising at link time also generates no code for their unused functions.
foreach(target vzorce-core ui app imgui imgui_backends sdl)
    target_compile_options(${target} PRIVATE -flto)
endforeach()
target_link_options(vzorce-core PRIVATE
    -sMAIN_MODULE=2 -sAUTOLOAD_DYLIBS=0
    --no-entry -sINVOKE_RUN=0 -sMODULARIZE -sEXPORT_NAME=createCore -sENVIRONMENT=web,worker
    -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2
    -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_TRACK_ERRORS=0 -sGL_ENABLE_GET_PROC_ADDRESS=0
    -sEXPORTED_FUNCTIONS=_malloc,_free
    -sEXPORTED_RUNTIME_METHODS=HEAPU8,stringToNewUTF8,loadWebAssemblyModule,mergeLibSymbols)

execute_process(COMMAND "${EMSCRIPTEN_ROOT_PATH}/em-config" BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

# vzorce_shrink(TARGET SCRIPT FILE...): runs a script of tools/site that rewrites the linked module with Binaryen.
function(vzorce_shrink target script)
    set(features bulk-memory multivalue mutable-globals nontrapping-float-to-int reference-types sign-ext simd)
    list(TRANSFORM features PREPEND --enable-)
    add_custom_command(TARGET ${target} POST_BUILD VERBATIM
        COMMAND node "${PROJECT_SOURCE_DIR}/tools/site/${script}" ${ARGN} "${binaryen}/bin/wasm-opt" ${features})
endfunction()
vzorce_shrink(vzorce-core fix_addresses.js vzorce-core.wasm vzorce-core.js)
vzorce_shrink(vzorce-core order_functions.js vzorce-core.wasm)

# vzorce_module(NAME ARCHIVE [LIBRARY...]): modules/NAME.wasm, a shared library of src/platform/browser/modules/NAME.cpp and all
# that it uses of the ARCHIVE. The core and the C++ library stay in the main module, which exports what is needed.
function(vzorce_module name archive)
    set(target module_${name})
    add_executable(${target} src/platform/browser/modules/${name}.cpp)
    set_target_properties(${target} PROPERTIES
        OUTPUT_NAME ${name} SUFFIX .wasm RUNTIME_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/modules")
    target_include_directories(${target} PRIVATE src)
    target_compile_options(${target} PRIVATE -fno-exceptions)
    target_precompile_headers(${target} REUSE_FROM layer_headers)
    target_link_libraries(${target} PRIVATE $<TARGET_FILE:${archive}> expected nlohmann_json warnings)
    target_link_libraries(${target} PRIVATE ${ARGN})
    target_link_options(${target} PRIVATE -sSIDE_MODULE=2)
    vzorce_shrink(${target} order_functions.js modules/${name}.wasm)
    add_dependencies(${target} ${archive})
    target_link_libraries(vzorce-core PRIVATE $<TARGET_FILE:${target}>)
    add_dependencies(vzorce-core ${target})
endfunction()

# vzorce_late_parts(GAME NAME...): a module GAME_NAME for each. There must be only one account and one set of items, so
# the parts import those folders from the game's module, which exports just what they ask for.
function(vzorce_late_parts game)
    set(shared "/games/${game}/(data|rules/economy|account|calculators/shared)\\.")
    add_library(${game}_unshared STATIC $<FILTER:$<TARGET_OBJECTS:${game}>,EXCLUDE,${shared}>)
    set_target_properties(${game}_unshared PROPERTIES LINKER_LANGUAGE CXX)
    list(TRANSFORM ARGN PREPEND ${game}_ OUTPUT_VARIABLE parts)
    foreach(part IN LISTS parts)
        vzorce_module(${part} ${game}_unshared)
    endforeach()

    set(exports "${PROJECT_BINARY_DIR}/generated/${game}_exports.txt")
    set(script "${PROJECT_SOURCE_DIR}/tools/site/list_imports.js")
    list(TRANSFORM parts PREPEND module_ OUTPUT_VARIABLE targets)
    list(TRANSFORM parts REPLACE ".+" "modules/\\0.wasm" OUTPUT_VARIABLE files)
    add_custom_command(OUTPUT "${exports}" DEPENDS ${targets} "${script}" COMMAND node "${script}" "${exports}" ${files} VERBATIM)
    target_sources(module_${game} PRIVATE "${exports}")
    target_link_options(module_${game} PRIVATE "@${exports}")
    set_target_properties(module_${game} PROPERTIES LINK_DEPENDS "${exports}")
endfunction()

foreach(game IN LISTS game_names)
    vzorce_module(${game} ${game})
endforeach()
vzorce_late_parts(ogame planners reports fleet combat)
vzorce_late_parts(grepolis targets attack timing city world map)
vzorce_module(ogame_reader ogame_reader gumbo pugixml)
vzorce_module(grepolis_reader grepolis_reader $<TARGET_FILE:grepolis> zlib)
add_dependencies(module_grepolis_reader grepolis)

file(GLOB_RECURSE page_files CONFIGURE_DEPENDS locales/* web/* tools/site/*.js)
add_custom_command(OUTPUT vzorce.html COMMENT "Assembling the site"
    DEPENDS vzorce-core ${page_files} index.html LICENSE THIRD_PARTY_NOTICES.md package-lock.json
    COMMAND node "${PROJECT_SOURCE_DIR}/tools/site/assemble.js" "${PROJECT_BINARY_DIR}" VERBATIM)
add_custom_target(site ALL DEPENDS vzorce.html)
