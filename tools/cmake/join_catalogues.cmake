# Run by vzorce_embed_languages: writes the catalogues FILES into OUTPUT, as one JSON object by their codes.
cmake_minimum_required(VERSION 3.25)

set(joined "")
set(separator "")
foreach(file IN LISTS FILES)
    cmake_path(GET file STEM code)
    file(READ "${file}" catalogue)
    string(APPEND joined "${separator}\"${code}\": ${catalogue}")
    set(separator ",")
endforeach()
file(WRITE "${OUTPUT}" "{${joined}}")
