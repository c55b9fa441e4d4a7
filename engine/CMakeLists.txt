add_compile_options(${PICKET_WARNINGS})

# One library for each folder. The arguments after its name go to target_link_libraries.
function(add_layer name)
  file(GLOB sources CONFIGURE_DEPENDS ${name}/*.c)
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
  target_link_libraries(${name} ${ARGN})
endfunction()

add_layer(base PUBLIC PkgConfig::CJSON m PRIVATE PkgConfig::PHYSFS)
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
add_executable(picket ${app_sources})
target_link_libraries(picket PRIVATE script)
target_compile_definitions(picket PRIVATE
  PICKET_DATA="${PROJECT_SOURCE_DIR}" PICKET_VERSION="${PROJECT_VERSION}")
set_target_properties(picket PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
