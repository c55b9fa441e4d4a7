option(PICKET_SANITIZE "Compile the second build with sanitizers" OFF)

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

# The second build is the same game in the other build type (Debug or Release), with no vector
# code. Tests compare its output with this build's. The short soak runs in it if it has sanitizers.
set(second_folder ${CMAKE_CURRENT_BINARY_DIR}/second_build)
set(second_flags -DPICKET_PLAIN_C)
set(second_target picket)
set(soak_folder ${PROJECT_BINARY_DIR})
if(PICKET_SANITIZE)
  set(second_folder ${CMAKE_CURRENT_BINARY_DIR}/sanitized)
  string(APPEND second_flags
    " -Og -fsanitize=address,undefined,float-cast-overflow -fno-sanitize-recover=all")
  set(second_target soak_programs)
  set(soak_folder ${second_folder})
endif()
add_custom_target(soak_programs)
add_dependencies(soak_programs picket run_lua soak_flights)
add_test(NAME second_build COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${PROJECT_SOURCE_DIR} ${second_folder} --build-generator ${CMAKE_GENERATOR}
  --build-target ${second_target} --build-noclean
  --build-options -DCMAKE_BUILD_TYPE=$<IF:$<CONFIG:Debug>,Release,Debug>
    -DCMAKE_C_FLAGS=${second_flags} -DCMAKE_C_FLAGS_DEBUG=-g1)
add_test(NAME soak COMMAND ${PROJECT_SOURCE_DIR}/tests/soak/run ${soak_folder} 0.1 2000 1)

file(GLOB lua_tests CONFIGURE_DEPENDS */test_*.lua)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(FILTER lua_tests EXCLUDE REGEX test_window) # these need Xvfb
endif()
foreach(source ${lua_tests})
  get_filename_component(name ${source} NAME_WE)
  set(environment PICKET=$<TARGET_FILE:picket> PICKET_SECOND=${second_folder}/picket
    SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch/${name} LUA_PATH=tests/?.lua)
  if(name MATCHES ^test_window_) # Xvfb's OpenGL is slow, and test_window already covers it
    list(APPEND environment SDL_RENDER_DRIVER=software SDL_FRAMEBUFFER_ACCELERATION=0)
  endif()
  add_test(NAME ${name} COMMAND run_lua ${source} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT "${environment}")
  # A fresh build has no timings, so COST makes ctest start the longest suites first.
  if(name MATCHES "^test_(window(_campaign|_failures|_saves)?|docs|traffic)$")
    set_tests_properties(${name} PROPERTIES COST 50)
  endif()
endforeach()
set_tests_properties(test_traffic PROPERTIES TIMEOUT 3600) # for its full run of 500 seeds

set(second_build_tests test_second_build test_fuzz_regressions soak)
set_tests_properties(second_build PROPERTIES FIXTURES_SETUP second_build)
set_tests_properties(${second_build_tests} PROPERTIES FIXTURES_REQUIRED second_build)

# tools/test skips the slow suites unless it is given --all or -R.
set_tests_properties(second_build ${second_build_tests}
  test_campaign_balance test_patrol_balance test_fight_balance test_rosters test_depth_sort test_sweep
  PROPERTIES LABELS slow COST 100 TIMEOUT 1200)
