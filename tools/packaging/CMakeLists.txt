# What `cmake --install` puts where. The layout under the prefix is fixed, because the executable
# finds its data relative to its own path.
set(top ${PROJECT_SOURCE_DIR})
set(man_page ${CMAKE_CURRENT_BINARY_DIR}/picket.6)

add_custom_command(OUTPUT ${man_page}.gz
  COMMAND ${top}/tools/man-page $<TARGET_FILE:picket_to_install> > picket.6
  COMMAND gzip -9nf picket.6
  DEPENDS picket_to_install ${top}/tools/man-page
  VERBATIM)
add_custom_target(installable ALL DEPENDS ${man_page}.gz)

install(TARGETS picket_to_install DESTINATION bin)
install(FILES ${man_page}.gz DESTINATION share/man/man6)
install(FILES picket.desktop picket-causeway.desktop DESTINATION share/applications)

include(data.cmake)

file(GLOB icon_sizes RELATIVE ${top}/assets/icons ${top}/assets/icons/*)
foreach(size ${icon_sizes})
  install(DIRECTORY ${top}/assets/icons/${size}/ DESTINATION share/icons/hicolor/${size}/apps)
endforeach()

include(packages.cmake)
