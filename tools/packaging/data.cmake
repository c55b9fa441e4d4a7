# Installs the game's data and manual in PICKET_INSTALLED_DATA.
set(top ${PROJECT_SOURCE_DIR})

# The plates' source paintings and the manual's pictures are left out: each set is larger than all
# the rest. So are the pages about the source. The game itself reads only the 64x64 icons.
install(DIRECTORY ${top}/assets ${top}/docs ${top}/hulls ${top}/locations ${top}/missions ${top}/scripts
  DESTINATION ${PICKET_INSTALLED_DATA}
  PATTERN "*source.png" EXCLUDE
  PATTERN "docs/gallery" EXCLUDE
  PATTERN "docs/developing" EXCLUDE
  PATTERN "assets/icons" EXCLUDE)
install(DIRECTORY ${top}/assets/icons/64x64 DESTINATION ${PICKET_INSTALLED_DATA}/assets/icons)
install(FILES ${top}/README.md ${top}/CHANGELOG.md DESTINATION ${PICKET_INSTALLED_DATA})
