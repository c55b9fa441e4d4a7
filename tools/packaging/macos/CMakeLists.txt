# On a Mac, an installation is Picket.app.
set_target_properties(picket_to_install PROPERTIES OUTPUT_NAME Picket
  MACOSX_BUNDLE ON MACOSX_BUNDLE_INFO_PLIST ${CMAKE_CURRENT_LIST_DIR}/Info.plist.in)
install(TARGETS picket_to_install BUNDLE DESTINATION .)
include(../data.cmake)

foreach(size 16 32 128 256)
  set(icon ${CMAKE_CURRENT_BINARY_DIR}/Picket.iconset/icon_${size}x${size}.png)
  configure_file(${PROJECT_SOURCE_DIR}/assets/icons/${size}x${size}/picket.png ${icon} COPYONLY)
  list(APPEND icons ${icon})
endforeach()
add_custom_command(OUTPUT Picket.icns COMMAND iconutil --convert icns Picket.iconset DEPENDS ${icons})
add_custom_target(installable ALL DEPENDS picket_to_install Picket.icns)
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/Picket.icns DESTINATION ${PICKET_INSTALLED_DATA})

# Homebrew's SDL2 is a layer that loads SDL3 by name, which BundleUtilities cannot see.
find_library(SDL3_LIBRARY SDL3 HINTS ${SDL2_LIBRARY_DIRS})
set(PICKET_SIGNING_IDENTITY - CACHE STRING "The identity that signs Picket.app; - is ad hoc")
configure_file(finish_bundle.cmake.in finish_bundle.cmake @ONLY)
install(SCRIPT ${CMAKE_CURRENT_BINARY_DIR}/finish_bundle.cmake)
