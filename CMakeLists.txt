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

# A port is a cross build, with its own folder in tools/packaging/.
if(EMSCRIPTEN)
  set(PICKET_PORT web)
elseif(WIN32)
  set(PICKET_PORT windows)
endif()

if(EMSCRIPTEN)
  add_compile_options(-msimd128)
endif()

if(PICKET_PORT)
  include(tools/packaging/libraries.cmake)
else()
  include(tools/packaging/system_libraries.cmake)
endif()

# Under an installation's prefix. With a prefix of ~/.local, share/picket is the player's own folder.
set(PICKET_INSTALLED_DATA share/games/picket)
set(PICKET_RELATIVE_DATA ../${PICKET_INSTALLED_DATA}) # from the executable's folder
if(APPLE)
  set(PICKET_INSTALLED_DATA Picket.app/Contents/Resources)
  set(PICKET_RELATIVE_DATA Contents/Resources) # PhysicsFS starts from the bundle's folder
  add_compile_definitions(PICKET_PLAIN_C) # some of Apple's compilers cannot choose AVX code at run time
endif()

# A program made of the engine and the C files in the calling folder.
function(add_tool name)
  file(GLOB sources CONFIGURE_DEPENDS *.c)
  add_executable(${name} ${ARGN} ${sources})
  target_link_libraries(${name} PRIVATE engine)
  target_compile_options(${name} PRIVATE ${PICKET_WARNINGS})
  target_compile_definitions(${name} PRIVATE PICKET_DATA="${PROJECT_SOURCE_DIR}")
endfunction()

add_subdirectory(engine)
if(PICKET_PORT)
  add_subdirectory(tools/packaging/${PICKET_PORT})
  return()
endif()

if(APPLE)
  add_subdirectory(tools/packaging/macos)
else()
  add_subdirectory(tools/packaging)
endif()
add_subdirectory(tools/paint_cockpit)
add_subdirectory(tools/reference)
if(ADPLUG_FOUND)
  add_subdirectory(tools/benchmark)
endif()

if(CMOCKA_FOUND)
  enable_testing()
  add_subdirectory(tests)
endif()
