# vzorce_provide(NAME): sets NAME_FOLDER to the folder of a pinned dependency, installing it if it is missing.
# To use a copy of your own, configure with -DNAME_FOLDER=PATH.
function(vzorce_provide name)
    if(DEFINED ${name}_FOLDER)
        return()
    endif()
    execute_process(COMMAND "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../provide" ${name}
        OUTPUT_VARIABLE folder OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
    set(${name}_FOLDER "${folder}" PARENT_SCOPE)
endfunction()

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS "${CMAKE_CURRENT_LIST_DIR}/../provide")
