# `cmake --install`, and the desktop packages that `cpack` makes of it.
include(GNUInstallDirs)

set(notices LICENSE THIRD_PARTY_NOTICES.md)
install(FILES ${notices} DESTINATION "${CMAKE_INSTALL_DATADIR}/doc/vzorce")
install(TARGETS vzorce-eval)
if(NOT TARGET vzorce)
    return()
endif()

install(TARGETS vzorce)
install(FILES tools/desktop/vzorce.desktop DESTINATION "${CMAKE_INSTALL_DATADIR}/applications")
set(icons "${CMAKE_INSTALL_DATADIR}/icons/hicolor")
install(FILES web/icon.svg DESTINATION "${icons}/scalable/apps" RENAME vzorce.svg)
foreach(size 192 512)
    install(FILES web/icon-${size}.png DESTINATION "${icons}/${size}x${size}/apps" RENAME vzorce.png)
endforeach()

set(CPACK_PACKAGE_NAME vzorce)
set(CPACK_PACKAGE_VENDOR "The Vzorce authors")
set(CPACK_PACKAGE_CONTACT "${CPACK_PACKAGE_VENDOR}")
set(CPACK_PACKAGE_DESCRIPTION "Works offline, in English, Slovak and Czech.")
set(CPACK_PACKAGE_DIRECTORY "${PROJECT_BINARY_DIR}/packages")
string(TOLOWER "vzorce-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR}" CPACK_PACKAGE_FILE_NAME)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)

find_program(VZORCE_SHLIBDEPS dpkg-shlibdeps)
find_program(VZORCE_FILE file)
if(VZORCE_SHLIBDEPS AND VZORCE_FILE)
    list(APPEND CPACK_GENERATOR DEB)
    set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
    set(CPACK_DEBIAN_PACKAGE_SECTION games)
    set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
    # SDL opens this one at run time, where dpkg-shlibdeps cannot see it.
    set(CPACK_DEBIAN_PACKAGE_DEPENDS libegl1)
endif()
include(CPack)

# CPack's own target, `package`, builds every test first and packs anew each time.
file(GLOB artwork web/icon*)
add_custom_command(OUTPUT packages/complete COMMENT "Packing the desktop app"
    DEPENDS vzorce vzorce-eval ${notices} ${artwork} tools/desktop/vzorce.desktop
        "${PROJECT_BINARY_DIR}/CPackConfig.cmake" "${CMAKE_CURRENT_LIST_FILE}"
    COMMAND "${CMAKE_COMMAND}" -E rm -rf packages
    COMMAND "${CMAKE_CPACK_COMMAND}"
    COMMAND "${CMAKE_COMMAND}" -E touch packages/complete VERBATIM)
add_custom_target(desktop_packages DEPENDS packages/complete)
