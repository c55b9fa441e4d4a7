add_compile_options(${PICKET_WARNINGS})

# Everything but main.c is one library, which the tests and tools link too.
# tests/app/test_layers.lua checks which folder may include which.
file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/app/main\\.c$")

# A name's suffix says which systems a file is for. Emscripten has most of POSIX.
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "(_windows|_desktop|/(clock|code_page|workers)_posix)\\.c$")
elseif(WIN32)
  list(FILTER sources EXCLUDE REGEX "_(posix|web)\\.c$")
else()
  list(FILTER sources EXCLUDE REGEX "_(windows|web)\\.c$")
endif()

add_library(engine STATIC ${sources})
target_include_directories(engine PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(engine PUBLIC ${PICKET_PUBLIC_LIBRARIES} m PRIVATE ${PICKET_PRIVATE_LIBRARIES})

# The two executables differ only in where they look for their data.
function(add_game name folder data)
  add_executable(${name} app/main.c)
  target_link_libraries(${name} PRIVATE engine)
  target_compile_definitions(${name} PRIVATE PICKET_DATA="${data}" PICKET_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES OUTPUT_NAME picket RUNTIME_OUTPUT_DIRECTORY ${folder})
endfunction()

if(NOT PICKET_PORT)
  add_game(picket ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
  add_game(picket_to_install ${PROJECT_BINARY_DIR}/tools/packaging ${PICKET_RELATIVE_DATA})
endif()

function(add_folder_option option)
  foreach(folder ${ARGN})
    file(GLOB folder_sources ${folder}/*.c)
    set_property(SOURCE ${folder_sources} APPEND PROPERTY COMPILE_OPTIONS ${option})
  endforeach()
endfunction()

# The packages must stay small, so only the folders that take most of a frame get all of -O3.
add_folder_option($<$<CONFIG:Release>:-O2> base causeway/render causeway/sim picket/ai picket/film picket/hud picket/sim)
add_folder_option($<$<CONFIG:Release>:-Os>
  app authoring causeway/bindings input lua os picket/bindings picket/flight picket/map picket/sound platform)
# These only read or write files, or do little in any frame.
file(GLOB rarely_run base/mod*.c base/overwrite_guard.c causeway/render/backdrop_read.c geom/solids.c
  picket/film/film.c picket/film/film_body.c picket/render/environment.c picket/sim/hull*.c synth/patch.c synth/sound_bank.c synth/sound_effect.c synth/tune*.c
  picket/ai/tug_pilot.c picket/ai/wing.c picket/render/effects.c picket/render/turntable.c picket/sim/debug_loss.c
  picket/sim/docking.c picket/sim/orders.c picket/sim/ship_systems.c picket/sim/spawn_*.c picket/sim/warp_rings.c)
set_property(SOURCE ${rarely_run} APPEND PROPERTY COMPILE_OPTIONS $<$<CONFIG:Release>:-Os>)
add_folder_option($<$<C_COMPILER_ID:GNU>:--param=vect-epilogues-nomask=0> gfx picket/hud picket/render synth)
