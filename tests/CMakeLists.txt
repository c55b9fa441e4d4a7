file(GLOB unit_tests CONFIGURE_DEPENDS unit/test_*.c)
foreach(source ${unit_tests})
  get_filename_component(name ${source} NAME_WE)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE script PkgConfig::CMOCKA PkgConfig::LUA PkgConfig::LUA)
  target_compile_definitions(${name} PRIVATE PICKET_DATA="${PROJECT_SOURCE_DIR}")
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 120)
endforeach()

# The same game built the other way, Debug beside Release, for comparing hashes.
set(twin ${CMAKE_CURRENT_BINARY_DIR}/twin)
add_test(NAME build_twin COMMAND ${CMAKE_CTEST_COMMAND}
  --build-and-test ${PROJECT_SOURCE_DIR} ${twin} --build-generator ${CMAKE_GENERATOR}
  --build-target picket --build-noclean
  --build-options -DCMAKE_BUILD_TYPE=$<IF:$<CONFIG:Debug>,Release,Debug>)
set_tests_properties(build_twin PROPERTIES FIXTURES_SETUP twin)

add_executable(run_lua support/run_lua.c support/machine.c support/virtual_devices.c)
target_link_libraries(run_lua PRIVATE script PkgConfig::LUA PkgConfig::PNG PkgConfig::SDL2)
target_compile_definitions(run_lua PRIVATE PICKET_DATA="${PROJECT_SOURCE_DIR}")

file(GLOB program_tests CONFIGURE_DEPENDS program/test_*.lua)
if(NOT CMAKE_SYSTEM_NAME STREQUAL Linux)
  list(FILTER program_tests EXCLUDE REGEX test_window) # these need Xvfb
endif()
foreach(source ${program_tests})
  get_filename_component(name ${source} NAME_WE)
  add_test(NAME ${name} COMMAND run_lua ${source} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600 ENVIRONMENT
    "PICKET=$<TARGET_FILE:picket>;PICKET_TWIN=${twin}/picket;SCRATCH=${CMAKE_CURRENT_BINARY_DIR}/scratch/${name};LUA_PATH=tests/?.lua")
endforeach()
set_tests_properties(test_determinism PROPERTIES FIXTURES_REQUIRED twin)
