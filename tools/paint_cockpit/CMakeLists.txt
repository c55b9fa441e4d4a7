add_tool(paint_cockpit)
target_link_libraries(paint_cockpit PRIVATE PkgConfig::PNG)

foreach(ship lancer bomber)
  foreach(view plate side astern)
    list(APPEND ship_plates COMMAND paint_cockpit ${ship}_${view} ${ship}_${view}.png --keyed)
  endforeach()
endforeach()

add_custom_target(repaint_cockpit
  COMMAND paint_cockpit ahead source.png
  COMMAND picket key-plate source.png plate.png
  COMMAND paint_cockpit side side_source.png
  COMMAND picket key-plate side_source.png side.png
  COMMAND paint_cockpit astern astern_source.png
  COMMAND picket key-plate astern_source.png astern.png
  COMMAND paint_cockpit racer ${CMAKE_CURRENT_BINARY_DIR}/racer_source.png
  COMMAND picket key-plate ${CMAKE_CURRENT_BINARY_DIR}/racer_source.png racer.png
  ${ship_plates}
  WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}/assets/cockpit)
