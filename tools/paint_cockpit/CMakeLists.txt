file(GLOB painter_sources CONFIGURE_DEPENDS *.c)
add_executable(paint_cockpit ${painter_sources})
target_link_libraries(paint_cockpit PRIVATE engine)
target_compile_options(paint_cockpit PRIVATE ${PICKET_WARNINGS})
target_compile_definitions(paint_cockpit PRIVATE PICKET_DATA="${PROJECT_SOURCE_DIR}")

add_custom_target(repaint_cockpit
  COMMAND paint_cockpit ahead source.png
  COMMAND picket key-plate source.png plate.png
  COMMAND paint_cockpit side side_source.png
  COMMAND picket key-plate side_source.png side.png
  COMMAND paint_cockpit astern astern_source.png
  COMMAND picket key-plate astern_source.png astern.png
  COMMAND paint_cockpit racer ${CMAKE_CURRENT_BINARY_DIR}/racer_source.png
  COMMAND picket key-plate ${CMAKE_CURRENT_BINARY_DIR}/racer_source.png racer.png
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/assets/cockpit)
