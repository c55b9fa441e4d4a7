cmake_minimum_required(VERSION 3.18)
project(picket VERSION 0.1.0 LANGUAGES C)

option(PICKET_WERROR "Treat warnings in the engine as errors" OFF)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Debug or Release" FORCE)
endif()

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
# Fused multiply-add rounds differently, which would change a flight's hash between builds.
# Assertions stay on in every build.
add_compile_options(-ffp-contract=off -fno-math-errno -fno-trapping-math -fopenmp-simd -UNDEBUG)
# An assertion names its file from the top of the checkout, wherever that was.
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/=)
set(PICKET_WARNINGS -Wall -Wextra -Wshadow -Wformat=2 $<$<BOOL:${PICKET_WERROR}>:-Werror>)

find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua)
if(NOT LUA_VERSION MATCHES "^5\\.4(\\.|$)")
  unset(LUA_FOUND CACHE) # so that the next run searches again
  message(FATAL_ERROR "Picket needs Lua 5.4, but pkg-config found Lua ${LUA_VERSION}. Install Lua 5.4's "
    "development files, or add the folder of its .pc file to PKG_CONFIG_PATH.")
endif()
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(PHYSFS REQUIRED IMPORTED_TARGET physfs)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
find_package(Iconv REQUIRED)
pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
pkg_check_modules(ADPLUG QUIET IMPORTED_TARGET adplug)

# Under an installation's prefix. With a prefix of ~/.local, share/picket is the player's own folder.
set(PICKET_INSTALLED_DATA share/games/picket)

# A program made of the engine and the C files in the calling folder.
function(add_tool name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_executable(${name} ${ARGN} ${sources})
  target_link_libraries(${name} PRIVATE engine)
  target_compile_options(${name} PRIVATE ${PICKET_WARNINGS})
  target_compile_definitions(${name} PRIVATE PICKET_DATA="${PROJECT_SOURCE_DIR}")
endfunction()

add_subdirectory(engine)
add_subdirectory(tools/packaging)
add_subdirectory(tools/paint_cockpit)
add_subdirectory(tools/reference)
if(ADPLUG_FOUND)
  add_subdirectory(tools/benchmark)
endif()

if(CMOCKA_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
