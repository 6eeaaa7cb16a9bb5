# Run by vzorce_layer: fails if one of FILES includes what its layer may not see, and else creates OUTPUT.
cmake_minimum_required(VERSION 3.25)

list(JOIN VISIBLE "|" allowed)
list(JOIN VISIBLE ", " allowed_in_words)
foreach(file IN LISTS FILES)
    file(STRINGS "${file}" lines REGEX "^ *# *include")
    foreach(line IN LISTS lines)
        if(line MATCHES "include *(\"|<(core|games|app|ui|platform)/)"
            AND (line MATCHES "\\.\\./" OR NOT line MATCHES "include *\"(${allowed})"))
            message(FATAL_ERROR "${file}: ${line}\nThis layer may include only: ${allowed_in_words}")
        elseif(NOT DRAWS AND line MATCHES "include *<(imgui|SDL|GL|emscripten)")
            message(FATAL_ERROR "${file}: ${line}\nOnly ui and platform may know about the window")
        endif()
    endforeach()
endforeach()
file(WRITE "${OUTPUT}" "")
