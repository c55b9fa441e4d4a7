# A native build links the libraries that the system has installed.
find_package(PkgConfig REQUIRED)
pkg_check_modules(SDL2 REQUIRED IMPORTED_TARGET sdl2)
pkg_search_module(LUA REQUIRED IMPORTED_TARGET lua5.4 lua-5.4 lua54 lua)
if(NOT LUA_VERSION MATCHES "^5\\.4(\\.|$)")
  unset(LUA_FOUND CACHE) # so that the next run searches again
  message(FATAL_ERROR "Picket needs Lua 5.4, but pkg-config found Lua ${LUA_VERSION}. Install Lua 5.4's "
    "development files, or add the folder of its .pc file to PKG_CONFIG_PATH.")
endif()
pkg_check_modules(CJSON REQUIRED IMPORTED_TARGET libcjson)
pkg_check_modules(PHYSFS REQUIRED IMPORTED_TARGET physfs)
pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)
pkg_check_modules(UTF8PROC REQUIRED IMPORTED_TARGET libutf8proc)
pkg_check_modules(ZLIB REQUIRED IMPORTED_TARGET zlib)
find_package(Iconv REQUIRED)
pkg_check_modules(CMOCKA QUIET IMPORTED_TARGET cmocka)
pkg_check_modules(ADPLUG QUIET IMPORTED_TARGET adplug)

set(PICKET_PUBLIC_LIBRARIES PkgConfig::CJSON PkgConfig::LUA)
set(PICKET_PRIVATE_LIBRARIES
  PkgConfig::PHYSFS PkgConfig::PNG PkgConfig::SDL2 PkgConfig::UTF8PROC Iconv::Iconv PkgConfig::ZLIB)
