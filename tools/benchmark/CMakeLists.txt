# The benchmark is built only on request. It is the only user of AdPlug.
add_executable(empty_program EXCLUDE_FROM_ALL subjects/empty_program.c)
target_link_libraries(empty_program PRIVATE PkgConfig::SDL2 PkgConfig::LUA)

add_library(frame_probe MODULE EXCLUDE_FROM_ALL subjects/frame_probe.c)
target_link_libraries(frame_probe PRIVATE PkgConfig::SDL2 ${CMAKE_DL_LIBS})

add_tool(bench EXCLUDE_FROM_ALL)
target_link_libraries(bench PRIVATE PkgConfig::SDL2 PkgConfig::ADPLUG)
target_compile_definitions(bench PRIVATE
  PICKET="$<TARGET_FILE:picket>" EMPTY_PROGRAM="$<TARGET_FILE:empty_program>"
  FRAME_PROBE="$<TARGET_FILE:frame_probe>" SCRATCH="${CMAKE_CURRENT_BINARY_DIR}")
add_dependencies(bench picket empty_program frame_probe)
