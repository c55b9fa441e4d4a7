option(PICKET_SANITIZE "Build the second_build with sanitizers, and play both games in it" OFF)

include_directories(${CMAKE_CURRENT_SOURCE_DIR})

file(GLOB unit_tests CONFIGURE_DEPENDS */test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE engine PkgConfig::CMOCKA)
  target_compile_definitions(${name} PRIVATE PICKET_DATA="${PROJECT_SOURCE_DIR}")
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 120)
endforeach()

add_executable(run_lua support/run_lua.c support/game_runtime.c support/virtual_devices.c support/heap_usage.c)
target_link_libraries(run_lua PRIVATE engine PkgConfig::PNG PkgConfig::SDL2 PkgConfig::ZLIB)
target_compile_definitions(run_lua PRIVATE PICKET_DATA="${PROJECT_SOURCE_DIR}")

add_executable(soak_flights soak/flights.c support/nan_check.c support/heap_usage.c)
target_link_libraries(soak_flights PRIVATE engine)
target_compile_definitions(soak_flights PRIVATE PICKET_DATA="${PROJECT_SOURCE_DIR}")

add_subdirectory(fuzz)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*/*.md)
add_test(NAME docs_are_up_to_date COMMAND reference --check ${pages} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# The second_build is the same game built another way, Debug beside Release and with no vector code, for
# comparing what the two give.
set(second_build ${CMAKE_CURRENT_BINARY_DIR}/second_build)
set(second_build_flags -DPICKET_PLAIN_C)
set(second_build_target picket)
set(soaked ${PROJECT_BINARY_DIR})
if(PICKET_SANITIZE)
  set(second_build ${CMAKE_CURRENT_BINARY_DIR}/sanitized)
  string(APPEND second_build_flags
    " -Og -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all")
  set(second_build_target soakers)
  set(soaked ${second_build})
endif()
add_custom_target(soakers)
add_dependencies(soakers picket run_lua soak_flights)
add_test(NAME second_build COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${PROJECT_SOURCE_DIR} ${second_build} --build-generator ${CMAKE_GENERATOR}
  --build-target ${second_build_target} --build-noclean
  --build-options -DCMAKE_BUILD_TYPE=$<IF:$<CONFIG:Debug>,Release,Debug>
    -DCMAKE_C_FLAGS=${second_build_flags} -DCMAKE_C_FLAGS_DEBUG=-g1)
set_tests_properties(second_build PROPERTIES FIXTURES_SETUP second_build)

file(GLOB program_tests CONFIGURE_DEPENDS */test_*.lua)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(FILTER program_tests EXCLUDE REGEX test_window) # these need Xvfb
endif()
foreach(source ${program_tests})
  get_filename_component(name ${source} NAME_WE)
  set(environment PICKET=$<TARGET_FILE:picket> PICKET_SECOND=${second_build}/picket
    SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch/${name} LUA_PATH=tests/?.lua)
  if(name MATCHES ^test_window_) # Xvfb's OpenGL is slow, and test_window has already tried it
    list(APPEND environment SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0)
  endif()
  add_test(NAME ${name} COMMAND run_lua ${source} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
endforeach()

set_tests_properties(test_traffic PROPERTIES TIMEOUT 3600) # for its full run of 500 seeds

# The least of a soak: under the sanitizers if they are on, and otherwise so that it stays in repair.
add_test(NAME soak COMMAND ${PROJECT_SOURCE_DIR}/tests/soak/run ${soaked} 0.1 2000 1)
set_tests_properties(soak PROPERTIES TIMEOUT 600)

set_tests_properties(test_determinism test_second_build test_fuzz_regressions soak
  PROPERTIES FIXTURES_REQUIRED second_build)
# A fresh build has no timings to go by, and the longest must not start last.
set_tests_properties(second_build test_second_build soak PROPERTIES COST 100)
