# The Windows programs, and the zip and the installer that are made of them.
enable_language(RC)
set(top ${PROJECT_SOURCE_DIR})
set(PICKET_INSTALLED_DATA data)

# Lua calls longjmp at each yield. Without this macro, it does not unwind every frame on the way.
target_compile_options(lua PRIVATE -U__SEH__)

add_notice("The MinGW-w64 runtime" /usr/share/doc/mingw-w64-common/copyright)

foreach(icon picket picket-causeway)
  file(GLOB pictures ${top}/assets/icons/*/${icon}.png)
  list(TRANSFORM pictures PREPEND --raw= OUTPUT_VARIABLE arguments)
  add_custom_command(OUTPUT ${icon}.ico COMMAND icotool --create --output ${icon}.ico ${arguments}
    DEPENDS ${pictures} VERBATIM)
endforeach()
add_custom_target(icons DEPENDS picket.ico picket-causeway.ico)

# The remaining arguments go to add_executable, where WIN32 means that the program has no console.
function(add_program file title icon)
  set(icon_file ${CMAKE_CURRENT_BINARY_DIR}/${icon}.ico)
  string(REPLACE . , numbers ${PROJECT_VERSION}.0)
  configure_file(program.rc.in ${file}.rc @ONLY)
  set_source_files_properties(${CMAKE_CURRENT_BINARY_DIR}/${file}.rc PROPERTIES
    OBJECT_DEPENDS "${icon_file};${CMAKE_CURRENT_SOURCE_DIR}/program.manifest")
  add_executable(${file} ${ARGN} ${file}.rc)
  add_dependencies(${file} icons)
  set_target_properties(${file} PROPERTIES SUFFIX "")
  target_compile_options(${file} PRIVATE $<$<COMPILE_LANGUAGE:C>:${PICKET_WARNINGS}>)
  install(TARGETS ${file} DESTINATION .)
endfunction()

# A shell waits only for a console program, and a double click on one opens a console. So there is
# one of each kind. A shell that is given "picket" finds the .com first.
add_program(picket.exe Picket picket WIN32 ${top}/engine/app/main.c)
add_program(picket.com Picket picket ${top}/engine/app/main.c)
foreach(program picket.exe picket.com)
  target_link_libraries(${program} PRIVATE engine)
  target_compile_definitions(${program} PRIVATE
    PICKET_DATA="${PICKET_INSTALLED_DATA}" PICKET_VERSION="${PROJECT_VERSION}")
endforeach()

add_program(causeway.exe Causeway picket-causeway WIN32 causeway.c)
target_link_libraries(causeway.exe PRIVATE shlwapi)

include(../data.cmake)
install(FILES ${PICKET_NOTICES} DESTINATION .)
