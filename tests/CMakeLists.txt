option(PICKET_SANITIZE "Build the twin with sanitizers, and play both games in it" OFF)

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
target_link_libraries(run_lua PRIVATE engine PkgConfig::PNG PkgConfig::SDL2)
target_compile_definitions(run_lua PRIVATE PICKET_DATA="${PROJECT_SOURCE_DIR}")

add_executable(soak_flights soak/flights.c support/nan_check.c support/heap_usage.c)
target_link_libraries(soak_flights PRIVATE engine)
target_compile_definitions(soak_flights PRIVATE PICKET_DATA="${PROJECT_SOURCE_DIR}")

add_subdirectory(fuzz)

file(GLOB pages CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/docs/*/*.md)
add_test(NAME docs_are_up_to_date COMMAND reference --check ${pages} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})

# The twin is the same game built another way, Debug beside Release and with no vector code, for
# comparing what the two give.
set(twin ${CMAKE_CURRENT_BINARY_DIR}/twin)
set(twin_flags -DPICKET_PLAIN_C)
set(twin_target picket)
set(soaked ${PROJECT_BINARY_DIR})
if(PICKET_SANITIZE)
  set(twin ${CMAKE_CURRENT_BINARY_DIR}/sanitized)
  string(APPEND twin_flags
    " -Og -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all")
  set(twin_target soakers)
  set(soaked ${twin})
endif()
add_custom_target(soakers)
add_dependencies(soakers picket run_lua soak_flights)
add_test(NAME build_twin COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${PROJECT_SOURCE_DIR} ${twin} --build-generator ${CMAKE_GENERATOR}
  --build-target ${twin_target} --build-noclean
  --build-options -DCMAKE_BUILD_TYPE=$<IF:$<CONFIG:Debug>,Release,Debug>
    -DCMAKE_C_FLAGS=${twin_flags} -DCMAKE_C_FLAGS_DEBUG=-g1)
set_tests_properties(build_twin PROPERTIES FIXTURES_SETUP twin)

file(GLOB program_tests CONFIGURE_DEPENDS */test_*.lua)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(FILTER program_tests EXCLUDE REGEX test_window) # these need Xvfb
endif()
foreach(source ${program_tests})
  get_filename_component(name ${source} NAME_WE)
  set(environment PICKET=$<TARGET_FILE:picket> PICKET_TWIN=${twin}/picket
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

set_tests_properties(test_determinism test_twin test_fuzz_findings soak
  PROPERTIES FIXTURES_REQUIRED twin)
# A fresh build has no timings to go by, and the longest must not start last.
set_tests_properties(build_twin test_twin soak PROPERTIES COST 100)
