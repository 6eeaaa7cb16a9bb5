# Run by vzorce_embed: writes the source file OUTPUT, which defines NAME() as the contents of FILES.
cmake_minimum_required(VERSION 3.25)

set(literals "\"\"")
foreach(file IN LISTS FILES)
    if(KIND STREQUAL "TEXT")
        file(READ "${file}" text)
        string(APPEND literals "\nR\"vzorce_text(${text}\n)vzorce_text\"")
    else()
        file(READ "${file}" bytes HEX)
        string(REGEX REPLACE "(..)" "\\\\x\\1" bytes "${bytes}")
        string(APPEND literals "\n\"${bytes}\"")
    endif()
endforeach()

file(WRITE "${OUTPUT}" "#include <string_view>
namespace vzorce::embedded {
std::string_view ${NAME}() {
    static const char data[] = ${literals};
    return {data, sizeof(data) - 1};
}
}
")
