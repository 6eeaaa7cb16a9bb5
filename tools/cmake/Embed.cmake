# Files compiled into the program. Each becomes `std::string_view vzorce::embedded::NAME()`, which its user
# declares. A zero byte follows the view, so a shader can go straight to OpenGL.

# vzorce_embed(TARGET NAME TEXT|BYTES FILE...): the files one after another.
function(vzorce_embed target name kind)
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake")
    set(output "${PROJECT_BINARY_DIR}/generated/${name}.cpp")
    add_custom_command(OUTPUT "${output}" DEPENDS ${ARGN} "${script}" COMMENT "Embedding ${name}"
        COMMAND "${CMAKE_COMMAND}" -DNAME=${name} -DKIND=${kind} "-DFILES=${ARGN}" "-DOUTPUT=${output}"
            -P "${script}" VERBATIM)
    target_sources(${target} PRIVATE "${output}")
endfunction()

# vzorce_embed_catalogue(TARGET): every texts/*.ini under src/, packed, as catalogue().
function(vzorce_embed_catalogue target)
    file(GLOB_RECURSE texts CONFIGURE_DEPENDS src/*.ini)
    list(FILTER texts INCLUDE REGEX "/texts/[^/]+$")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/pack_catalogue.cmake")
    set(packed "${PROJECT_BINARY_DIR}/generated/catalogue.txt")
    add_custom_command(OUTPUT "${packed}" DEPENDS ${texts} "${script}" COMMENT "Packing the catalogue"
        COMMAND "${CMAKE_COMMAND}" "-DFILES=${texts}" "-DOUTPUT=${packed}" -P "${script}" VERBATIM)
    vzorce_embed(${target} catalogue TEXT "${packed}")
endfunction()

# vzorce_embed_shaders(TARGET): each shaders/NAME.EXT as NAME_EXT().
function(vzorce_embed_shaders target)
    file(GLOB shaders CONFIGURE_DEPENDS shaders/*)
    foreach(shader IN LISTS shaders)
        cmake_path(GET shader FILENAME name)
        string(MAKE_C_IDENTIFIER "${name}" name)
        vzorce_embed(${target} ${name} TEXT "${shader}")
    endforeach()
endfunction()

# vzorce_embed_font(TARGET WEIGHT FILE): a face of Inter, as font_WEIGHT() and font_wide_WEIGHT().
function(vzorce_embed_font target weight file)
    vzorce_provide(inter)
    vzorce_provide(fonttools)
    set(script "${PROJECT_SOURCE_DIR}/tools/subset_font.py")
    set(prefix "${PROJECT_BINARY_DIR}/generated/font_${weight}")
    add_custom_command(OUTPUT "${prefix}_basic.otf" "${prefix}_wide.otf" "${prefix}.json" DEPENDS "${script}"
        COMMAND "${fonttools_FOLDER}/bin/python" "${script}" "${inter_FOLDER}/${file}" "${prefix}"
        COMMENT "Subsetting ${file}" VERBATIM)
    vzorce_embed(${target} font_${weight} BYTES "${prefix}_basic.otf")
    if(NOT EMSCRIPTEN) # The page fetches it when a text needs it
        vzorce_embed(${target} font_wide_${weight} BYTES "${prefix}_wide.otf")
    endif()
endfunction()
