# Run by vzorce_layer: fails if one of FILES includes from a folder that comes after its own in ORDER, or is not
# in ORDER at all. Else it creates OUTPUT. The folders are relative to ROOT.
cmake_minimum_required(VERSION 3.25)

foreach(file IN LISTS FILES)
    cmake_path(RELATIVE_PATH file BASE_DIRECTORY "${ROOT}" OUTPUT_VARIABLE relative)
    cmake_path(GET relative PARENT_PATH folder)
    list(FIND ORDER "${folder}" index)
    math(EXPR count "${index} + 1")
    list(SUBLIST ORDER 0 ${count} allowed)
    list(JOIN allowed "|" pattern)

    file(STRINGS "${file}" lines REGEX "^ *# *include")
    foreach(line IN LISTS lines)
        if(line MATCHES "include *(\"|<(core|games|app|ui|platform)/)"
            AND NOT line MATCHES "include *\"(${pattern})/[^/\"]+\"")
            list(JOIN allowed ", " words)
            message(FATAL_ERROR "${file}: ${line}\nThis folder may include only from: ${words}")
        elseif(NOT DRAWS AND line MATCHES "include *<(imgui|SDL|GL|emscripten)")
            message(FATAL_ERROR "${file}: ${line}\nOnly ui and platform may know about the window")
        endif()
    endforeach()
endforeach()
file(WRITE "${OUTPUT}" "")
