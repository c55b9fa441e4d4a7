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

# The plates' source paintings and the manual's pictures are left out: each set is larger than all
# the rest. So are the pages about the source. The game itself reads only the 64x64 icons.
install(DIRECTORY ${top}/assets ${top}/docs ${top}/hulls ${top}/locations ${top}/missions ${top}/scripts
  DESTINATION ${PICKET_INSTALLED_DATA}
  PATTERN "*source.png" EXCLUDE
  PATTERN "docs/gallery" EXCLUDE
  REGEX "docs/developing/(architecture|recipes|testing)\\.md$" EXCLUDE
  PATTERN "assets/icons" EXCLUDE)
install(DIRECTORY ${top}/assets/icons/64x64 DESTINATION ${PICKET_INSTALLED_DATA}/assets/icons)
install(FILES ${top}/README.md ${top}/CHANGELOG.md DESTINATION ${PICKET_INSTALLED_DATA})

file(GLOB icon_sizes RELATIVE ${top}/assets/icons ${top}/assets/icons/*)
foreach(size ${icon_sizes})
  install(DIRECTORY ${top}/assets/icons/${size}/ DESTINATION share/icons/hicolor/${size}/apps)
endforeach()

include(packages.cmake)
