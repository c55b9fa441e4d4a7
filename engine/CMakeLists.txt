add_compile_options(${PICKET_WARNINGS})

# One library for each folder. The arguments after its name go to target_link_libraries.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} ${ARGN})
endfunction()

add_layer(base PUBLIC PkgConfig::CJSON m PRIVATE PkgConfig::PHYSFS PkgConfig::UTF8PROC Iconv::Iconv)
add_layer(geom PUBLIC base)
add_layer(gfx PUBLIC base geom PRIVATE PkgConfig::PNG)
add_layer(synth PUBLIC base)
add_layer(input PUBLIC base)
add_layer(platform PUBLIC base input PRIVATE PkgConfig::SDL2)
add_layer(sim PUBLIC base geom)
add_layer(view PUBLIC base geom gfx sim)
add_layer(sound PUBLIC base synth sim)
add_layer(road PUBLIC base geom gfx)
add_layer(script PUBLIC platform view sound road PRIVATE PkgConfig::LUA)

file(GLOB app_sources CONFIGURE_DEPENDS app/*.c)
list(FILTER app_sources EXCLUDE REGEX "/main\\.c$")
add_library(app OBJECT ${app_sources})
target_link_libraries(app PUBLIC script)

# The two executables differ only in where they look for their data.
function(add_game name folder data)
  add_executable(${name} app/main.c)
  target_link_libraries(${name} PRIVATE app)
  target_compile_definitions(${name} PRIVATE PICKET_DATA="${data}" PICKET_VERSION="${PROJECT_VERSION}")
  set_target_properties(${name} PROPERTIES OUTPUT_NAME picket RUNTIME_OUTPUT_DIRECTORY ${folder})
endfunction()

add_game(picket ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR})
add_game(picket_to_install ${PROJECT_BINARY_DIR}/tools/packaging ../${PICKET_INSTALLED_DATA})

# The packages must stay small, so only the layers that take most of a frame get all of -O3.
foreach(layer base road)
  target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-O2>)
endforeach()
foreach(layer app input platform script sound)
  target_compile_options(${layer} PRIVATE $<$<CONFIG:Release>:-Os>)
endforeach()
foreach(layer gfx view synth)
  target_compile_options(${layer} PRIVATE $<$<C_COMPILER_ID:GNU>:--param=vect-epilogues-nomask=0>)
endforeach()
