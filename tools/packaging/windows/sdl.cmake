# Compiling the files directly skips the minute of tests in SDL's own CMake project.
set(folders . atomic audio audio/directsound audio/disk audio/dummy audio/wasapi core/windows cpuinfo
  events file haptic haptic/windows hidapi joystick joystick/hidapi joystick/windows loadso/windows locale
  locale/windows misc misc/windows render render/direct3d render/direct3d11 render/software sensor sensor/dummy
  stdlib thread thread/windows timer timer/windows video video/dummy video/windows libm)
list(TRANSFORM folders APPEND /*.c)
add_source_library(sdl libsdl2/src ${folders} thread/generic/SDL_syscond.c)
target_include_directories(sdl SYSTEM PUBLIC ${PICKET_SOURCES}/libsdl2/include)
target_compile_options(sdl PRIVATE -include ${CMAKE_CURRENT_LIST_DIR}/sdl_config.h)
target_compile_definitions(sdl PUBLIC DECLSPEC= SDL_MAIN_HANDLED)
target_link_libraries(sdl PRIVATE imm32 setupapi version winmm)
add_notice(HIDAPI ${PICKET_SOURCES}/libsdl2/src/hidapi/LICENSE-orig.txt)
