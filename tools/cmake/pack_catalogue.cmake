# Run by vzorce_embed_catalogue: packs the texts/*.ini FILES into OUTPUT, which src/core/locale/catalogue.cpp reads.
cmake_minimum_required(VERSION 3.25)

set(texts "")
foreach(file IN LISTS FILES)
    file(READ "${file}" text)
    string(APPEND texts "\n${text}\n")
endforeach()

# One line for each text: its key, and then for each field a control character and the value.
string(REGEX REPLACE "\n[#;][^\n]*" "" texts "${texts}")
string(REGEX REPLACE "[ \r\n]*\n" "\n" texts "${texts}")
string(REGEX REPLACE "\n\\[([^\n]*)\\]" "\n\\1" texts "${texts}")
set(code 1)
foreach(field en sk cs de also)
    string(ASCII ${code} mark)
    string(REPLACE "\n${field} = " "${mark}" texts "${texts}")
    math(EXPR code "${code} + 1")
endforeach()
if(texts MATCHES "\n([a-z]+ *=[^\n]*)")
    message(FATAL_ERROR "A text has the fields en, sk, cs, de and also, each as `name = value`:\n${CMAKE_MATCH_1}")
endif()
file(WRITE "${OUTPUT}" "${texts}")
