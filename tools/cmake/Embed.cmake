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

# vzorce_embed_languages(TARGET): all of locales/, as locales() and catalogues().
function(vzorce_embed_languages target)
    set(records "${PROJECT_SOURCE_DIR}/locales/locales.json")
    file(GLOB catalogues CONFIGURE_DEPENDS locales/*.json)
    list(REMOVE_ITEM catalogues "${records}")
    set(script "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/join_catalogues.cmake")
    set(joined "${PROJECT_BINARY_DIR}/generated/catalogues.json")
    add_custom_command(OUTPUT "${joined}" DEPENDS ${catalogues} "${script}" COMMENT "Joining the catalogues"
        COMMAND "${CMAKE_COMMAND}" "-DFILES=${catalogues}" "-DOUTPUT=${joined}" -P "${script}" VERBATIM)
    vzorce_embed(${target} locales TEXT "${records}")
    vzorce_embed(${target} catalogues TEXT "${joined}")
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
