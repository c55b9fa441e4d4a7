# A port has no system libraries to link, so it compiles Debian's sources of them. `fetch_sources`
# in tools/common.sh unpacks those into PICKET_SOURCES. Each port's own sdl.cmake makes the target `sdl`.
set(PICKET_SOURCES "" CACHE PATH "The folder with the libraries' sources")
set(generated ${PROJECT_BINARY_DIR}/generated)

# A static build must carry its libraries' licences. They are collected in this file.
set(PICKET_NOTICES ${PROJECT_BINARY_DIR}/NOTICES.txt)
file(WRITE ${PICKET_NOTICES} "This program includes the following libraries.\n")
function(add_notice title licence_file)
  file(READ ${licence_file} text)
  file(APPEND ${PICKET_NOTICES} "\n\n=== ${title} ===\n\n${text}")
endfunction()

# The remaining arguments are patterns for C files in the folder, which also holds the headers.
function(add_source_library name folder)
  list(TRANSFORM ARGN PREPEND ${PICKET_SOURCES}/${folder}/)
  file(GLOB sources ${ARGN})
  add_library(${name} STATIC ${sources})
  target_include_directories(${name} SYSTEM PUBLIC ${PICKET_SOURCES}/${folder} ${generated})
  target_compile_options(${name} PRIVATE -w -Os)
  set_target_properties(${name} PROPERTIES C_EXTENSIONS ON)
endfunction()

add_source_library(lua lua5.4/src l[a-t]*.c lundump.c lutf8lib.c l[v-z]*.c)
target_compile_options(lua PRIVATE -O2)
# As in Debian's build, which gives scripts math.pow and its like.
target_compile_definitions(lua PUBLIC LUA_COMPAT_5_3)
file(CONFIGURE OUTPUT ${generated}/lua5.4-deb-multiarch.h CONTENT "#define DEB_HOST_MULTIARCH \"\"\n")
add_notice(Lua ${PICKET_SOURCES}/lua5.4/debian/copyright)

add_source_library(cjson cjson cJSON.c)
target_compile_definitions(cjson PUBLIC CJSON_HIDE_SYMBOLS)
add_notice(cJSON ${PICKET_SOURCES}/cjson/LICENSE)

add_source_library(physfs libphysfs/src *.c)
foreach(format 7Z GRP HOG ISO9660 MVL QPAK SLB VDF WAD)
  target_compile_definitions(physfs PRIVATE PHYSFS_SUPPORTS_${format}=0)
endforeach()
target_compile_definitions(physfs PUBLIC PHYSFS_DECL=)
add_notice(PhysicsFS ${PICKET_SOURCES}/libphysfs/LICENSE.txt)

add_source_library(zlib zlib adler32.c compress.c crc32.c deflate.c inf*.c trees.c uncompr.c zutil.c)
add_notice(zlib ${PICKET_SOURCES}/zlib/LICENSE)

add_source_library(png libpng1.6 png.c pngerror.c pngget.c pngmem.c pngr*.c pngset.c pngtrans.c pngw*.c)
configure_file(${PICKET_SOURCES}/libpng1.6/scripts/pnglibconf.h.prebuilt ${generated}/pnglibconf.h COPYONLY)
target_link_libraries(png PRIVATE zlib)
add_notice(libpng ${PICKET_SOURCES}/libpng1.6/LICENSE)

add_source_library(utf8proc utf8proc utf8proc.c)
target_compile_definitions(utf8proc PUBLIC UTF8PROC_STATIC)
add_notice(utf8proc ${PICKET_SOURCES}/utf8proc/LICENSE.md)

include(${CMAKE_CURRENT_LIST_DIR}/${PICKET_PORT}/sdl.cmake)
add_notice(SDL ${PICKET_SOURCES}/libsdl2/LICENSE.txt)

set(PICKET_PUBLIC_LIBRARIES cjson lua)
set(PICKET_PRIVATE_LIBRARIES physfs png sdl utf8proc zlib)
