# The engine as WebAssembly: engine.wasm, and engine.js to load it. build.mjs makes the pages from them.
set(imports ${PROJECT_SOURCE_DIR}/engine/platform/web/wasm_imports.js)
set(exports _malloc _app_init _app_frame _app_quit _web_drop_file _web_lose_focus _web_hold_action _web_mouse_button)
list(JOIN exports , exports)

# The page calls app_init, app_frame and app_quit itself, so there is no main.
file(CONFIGURE OUTPUT no_main.c CONTENT "")
add_executable(picket no_main.c)
target_link_libraries(picket PRIVATE engine)
set_target_properties(picket PROPERTIES OUTPUT_NAME engine LINK_DEPENDS ${imports})
target_link_options(picket PRIVATE -Os --no-entry --js-library=${imports}
  -sMODULARIZE -sENVIRONMENT=web,worker -sDYNAMIC_EXECUTION=0
  -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=32MB -sTOTAL_STACK=8MB
  -sEXPORTED_FUNCTIONS=${exports} -sEXPORTED_RUNTIME_METHODS=FS,ENV,allocateUTF8)

file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/version.txt ${PROJECT_VERSION})

# Most of Debian's file is about Emscripten's tests, so this takes only the runtime's holder and licence.
file(READ /usr/share/doc/emscripten/copyright debian)
string(REGEX MATCH "\nFiles:[ \n]*\\*\n(Copyright:[^\n]*\n( [^\n]*\n)*)" holder "${debian}")
set(holder "${CMAKE_MATCH_1}")
string(REGEX MATCH "\n\nLicense: Expat\n( [^\n]*\n)+" licence "${debian}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/emscripten_licence.txt "${holder}${licence}")
add_notice(Emscripten ${CMAKE_CURRENT_BINARY_DIR}/emscripten_licence.txt)
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/xz_licence.txt
  "Copyright: Tim Perry, Steve Sanderson and Igalia, S.L. Its xz-embedded is in the public domain.${licence}")
add_notice(xz-decompress ${CMAKE_CURRENT_BINARY_DIR}/xz_licence.txt)
add_notice(musl ${EMSCRIPTEN_ROOT_PATH}/system/lib/libc/musl/COPYRIGHT)
