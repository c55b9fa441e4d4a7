# The .deb and the tarball, which CPack makes of an installation.
set(CPACK_GENERATOR DEB TXZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_PRE_BUILD_SCRIPTS ${CMAKE_CURRENT_LIST_DIR}/strip_comments.cmake)
set(CPACK_PACKAGE_FILE_NAME picket-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
string(TOLOWER ${CPACK_PACKAGE_FILE_NAME} CPACK_PACKAGE_FILE_NAME)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "space fighter game and road racer in the style of 1993")
set(CPACK_PACKAGE_DESCRIPTION
"Picket is a first-person space fighter game at 320x200, with flat polygons
and FM sound. Its twelve missions are Lua scripts, and it has the tools to
write more. Causeway, on the same engine, is a racer with thirty roads and
a road editor.")

# With a Make generator, CPack would first build everything, including the tests.
set(CPACK_CMAKE_GENERATOR Ninja)

set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_MAINTAINER "Picket <picket@picket.invalid>") # required, and the project has no address
set(CPACK_PROJECT_CONFIG_FILE ${CMAKE_CURRENT_LIST_DIR}/debian/extras.cmake)

include(CPack)
